#include "simcore/nav/patrol_path.h"

#include <cmath>

namespace throng {
namespace {

Path legBetween(const NavMesh& navMesh, Vec3 from, Vec3 to) {
  const NavPoint start = navMesh.snapMarker(from);
  const NavPoint end = navMesh.snapMarker(to);
  if (navMesh.graph().connects(start, end)) {
    Path path;
    path.trace(Route(navMesh.clusterGraph(), end), start);
    return path;
  }
  return {{start.isValid() ? start.position : from}, {end.isValid() ? end.position : to}};
}

}  // namespace

PatrolPath::PatrolPath(const NavMesh& navMesh, Vec3 start, std::span<const Vec3> points) {
  legs_.push_back(legBetween(navMesh, start, points.empty() ? start : points.front()));
  for (std::size_t index = 0; index < points.size(); ++index) {
    legs_.push_back(legBetween(navMesh, points[index], points[(index + 1) % points.size()]));
  }
  for (const Path& leg : legs_) {
    ends_.push_back((ends_.empty() ? 0 : ends_.back()) + leg.length());
  }
}

Vec3 PatrolPath::at(const NavMesh& navMesh, double distance) const {
  const auto [leg, share] = locate(distance);
  return leg->at(navMesh, share).position;
}

bool PatrolPath::isOnNavMesh(double distance) const {
  return locate(distance).first->corners().front().isValid();
}

std::pair<const Path*, float> PatrolPath::locate(double distance) const {
  const double loop = ends_.back() - ends_.front();
  if (distance > ends_.front()) {
    distance = ends_.front() + (loop > 0 ? std::fmod(distance - ends_.front(), loop) : 0);
  }
  const auto end = std::ranges::lower_bound(ends_.begin(), ends_.end() - 1, distance);
  const double start = end == ends_.begin() ? 0 : *(end - 1);
  const double share = *end > start ? (distance - start) / (*end - start) : 0;
  return {&legs_[end - ends_.begin()], static_cast<float>(share)};
}

}  // namespace throng
