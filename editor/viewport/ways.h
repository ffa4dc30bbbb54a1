#pragma once

#include <array>
#include <chrono>
#include <map>
#include <memory>

#include "simcore/nav/nav_mesh.h"

namespace throng {

/// The routes that people walk between places, with every gate open, for drawing. It remembers
/// them, and works out only a few in each frame.
class Ways {
 public:
  struct Way {
    std::vector<Vec3> corners;  ///< At least two. A straight line stands for one not yet known.
    bool isBlocked = false;
    std::uint64_t navMeshHash = 0;
  };

  /// The navmesh may be null.
  void startFrame(std::shared_ptr<const NavMesh> navMesh);
  const Way& between(Vec3 from, Vec3 to);
  /// Whether any that this frame asked for had to wait.
  bool isBehind() const { return isBehind_; }

 private:
  std::shared_ptr<const NavMesh> navMesh_;
  std::map<std::array<float, 6>, Way> known_;
  std::chrono::steady_clock::duration spent_{};
  bool isBehind_ = false;
};

}  // namespace throng
