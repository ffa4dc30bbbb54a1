#pragma once

#include <span>

#include "model/geometry/geometry_instances.h"
#include "simcore/pack/container.h"

namespace throng::inline model {

/// Builds the collision mesh, which the runtime uses for sight lines. It caches its last result.
/// Only one thread at a time may use it.
class CollisionBaker {
 public:
  SectionPtr bake(std::span<const GeometryInstance> geometryInstances);

 private:
  std::uint64_t lastKey_ = 0;
  SectionPtr last_;
};

}  // namespace throng::inline model
