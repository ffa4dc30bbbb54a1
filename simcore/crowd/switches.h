#pragma once

#include <vector>

#include "simcore/base/plain.h"

namespace throng {

/// Which objects are enabled, in the order of the pack's arrays.
struct Switches {
  std::vector<Bool> destinations;
  std::vector<Bool> queuePoints;
  std::vector<Bool> volumes;
  std::vector<Bool> links;
};

}  // namespace throng
