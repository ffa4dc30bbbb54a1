#include "editor/viewport/path_cache.h"

namespace throng::inline editor {

void PathCache::startFrame(const Compilation& build) {
  constexpr std::size_t mostKnown = 20000;
  navMesh_ = build.navMesh;
  linkLanes_ = build.linkLanes;
  Hasher hasher;
  for (const LinkLane& linkLane : linkLanes_) {
    hasher.add(linkLane.from).add(linkLane.to);
  }
  hash_ = hasher.add(navMesh_ ? navMesh_->contentHash() : 0).value();
  spent_ = {};
  isBehind_ = false;
  if (known_.size() > mostKnown) {
    known_.clear();
  }
}

const PreviewPath& PathCache::between(Vec3 from, Vec3 to) {
  constexpr std::chrono::milliseconds allowance(4);
  auto& [way, hash] = known_[{from.x, from.y, from.z, to.x, to.y, to.z}];
  if (way.corners.empty() || !navMesh_) {
    way = {{from, to}};
    hash = 0;
  }
  if (navMesh_ && hash != hash_) {
    if (spent_ > allowance) {
      isBehind_ = true;
      return way;
    }
    const auto start = std::chrono::steady_clock::now();
    way = findPreviewPath(*navMesh_, linkLanes_, from, to);
    hash = hash_;
    spent_ += std::chrono::steady_clock::now() - start;
  }
  return way;
}

}  // namespace throng::inline editor
