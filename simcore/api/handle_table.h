#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "simcore/api/boundary.h"

namespace throng::api {

/// Owns the objects that the host has handles to. A handle is the table's mark and a generation
/// that is never reused, so a stale handle, or one of another kind, finds nothing.
template <class T>
class HandleTable {
 public:
  HandleTable(std::uint8_t mark, const char* noun)
      : last_(std::uint64_t{mark} << 56U), noun_(noun) {}

  std::uint64_t add(std::shared_ptr<T> item) {
    const std::lock_guard lock(mutex_);
    items_.emplace(++last_, std::move(item));
    return last_;
  }

  /// The result keeps the item alive, should a callback or another thread destroy it.
  std::shared_ptr<T> find(std::uint64_t handle) {
    const std::lock_guard lock(mutex_);
    return entryOf(handle)->second;
  }

  std::shared_ptr<T> remove(std::uint64_t handle) {
    const std::lock_guard lock(mutex_);
    return std::move(items_.extract(entryOf(handle)).mapped());
  }

  bool isEmpty() {
    const std::lock_guard lock(mutex_);
    return items_.empty();
  }

 private:
  auto entryOf(std::uint64_t handle) {
    const auto found = items_.find(handle);
    if (found == items_.end()) {
      throw Failure{THRONG_STALE_HANDLE,
                    "that " + std::string(noun_) + " has been destroyed, or never existed"};
    }
    return found;
  }

  std::mutex mutex_;
  std::map<std::uint64_t, std::shared_ptr<T>> items_;
  std::uint64_t last_;
  const char* noun_;
};

}  // namespace throng::api
