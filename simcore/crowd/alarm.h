#pragma once

#include "simcore/base/geometry.h"
#include "simcore/base/index.h"
#include "simcore/base/plain.h"

namespace throng {

/// A place that frightens whoever is near.
struct Alarm {
  Vec3 position{0};
  float radius = 0;
  Tick until = never;
  std::uint32_t outbreak = 0;
  Index node = noIndex;  ///< The script node that can call it off.
};

}  // namespace throng
