#pragma once

#include <array>
#include <chrono>
#include <map>
#include <memory>

#include "exporters/compiler.h"
#include "model/geometry/way.h"

namespace throng {

/// The routes that people walk between places, with every gate open, for drawing. It remembers
/// them, and works out only a few in each frame.
class Ways {
 public:
  void startFrame(const Compilation& build);
  /// A straight line stands for one that is not yet known.
  const Way& between(Vec3 from, Vec3 to);
  /// Whether any that this frame asked for had to wait.
  bool isBehind() const { return isBehind_; }

 private:
  std::shared_ptr<const NavMesh> navMesh_;
  std::vector<Transit> transits_;
  std::uint64_t hash_ = 0;  ///< Of those two.
  /// By their ends, each with the hash that it was found under.
  std::map<std::array<float, 6>, std::pair<Way, std::uint64_t>> known_;
  std::chrono::steady_clock::duration spent_{};
  bool isBehind_ = false;
};

}  // namespace throng
