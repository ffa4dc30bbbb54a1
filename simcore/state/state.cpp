#include "simcore/state/state.h"

namespace throng {

std::uint64_t WorldState::hash() const {
  return Hasher().add(*this).value();
}

}  // namespace throng
