#pragma once

#include "model/import/worker/scene/source_scene.h"

namespace throng::inline model {

/// Returns the smallest convex mesh around some points. It has no triangles if they lie in a plane.
SourceMesh convexHullOf(std::span<const Vec3> points);

}  // namespace throng::inline model
