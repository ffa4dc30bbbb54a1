#include "editor/viewport/ways.h"

namespace throng {

void Ways::startFrame(std::shared_ptr<const NavMesh> navMesh) {
  constexpr std::size_t mostKnown = 20000;
  navMesh_ = std::move(navMesh);
  spent_ = {};
  isBehind_ = false;
  if (known_.size() > mostKnown) {
    known_.clear();
  }
}

const Way& Ways::between(Vec3 from, Vec3 to) {
  constexpr std::chrono::milliseconds allowance(4);
  auto& [way, navMeshHash] = known_[{from.x, from.y, from.z, to.x, to.y, to.z}];
  if (way.corners.empty() || !navMesh_) {
    way = {{from, to}};
    navMeshHash = 0;
  }
  if (navMesh_ && navMeshHash != navMesh_->contentHash()) {
    if (spent_ > allowance) {
      isBehind_ = true;
      return way;
    }
    const auto start = std::chrono::steady_clock::now();
    way = findWay(*navMesh_, from, to);
    navMeshHash = navMesh_->contentHash();
    spent_ += std::chrono::steady_clock::now() - start;
  }
  return way;
}

}  // namespace throng
