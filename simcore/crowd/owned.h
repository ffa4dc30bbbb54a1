#pragma once

namespace throng {

/// One system's state. Anyone may read it, and only that system may write it: writing takes a
/// `State::Key`, which is defined in the system's `internal.h`, and `.ci/layers.py` keeps other
/// folders from including that file.
template <class State>
class Owned {
 public:
  const State* operator->() const { return &state_; }
  State& edit(const typename State::Key& /*key*/) { return state_; }

 private:
  State state_;
};

}  // namespace throng
