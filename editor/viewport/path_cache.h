#pragma once

#include <array>
#include <chrono>
#include <map>
#include <memory>

#include "model/compile/compiler.h"
#include "model/geometry/preview_path.h"

namespace throng::inline editor {

/// Caches the paths that agents walk between places with every gate open, for drawing. It computes
/// only a few in each frame.
class PathCache {
 public:
  void startFrame(const Compilation& build);
  /// Returns the path, or a straight line if it has not been computed yet.
  const PreviewPath& between(Vec3 from, Vec3 to);
  /// Whether any path requested in this frame was deferred.
  bool isBehind() const { return isBehind_; }

 private:
  std::shared_ptr<const NavMesh> navMesh_;
  std::vector<LinkLane> linkLanes_;
  std::uint64_t hash_ = 0;  ///< The hash of `navMesh_` and `linkLanes_`.
  /// Paths by their end points, each with the `hash_` that it was computed for.
  std::map<std::array<float, 6>, std::pair<PreviewPath, std::uint64_t>> known_;
  std::chrono::steady_clock::duration spent_{};
  bool isBehind_ = false;
};

}  // namespace throng::inline editor
