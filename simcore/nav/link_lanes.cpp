#include "simcore/nav/link_lanes.h"

#include "simcore/base/angles.h"

namespace throng {
namespace {

/// Lanes are numbered from the left. On a two-way link, people keep to the right.
LinkLane linkLaneOf(const Link& link, bool isBack, int lane) {
  const auto lanes = static_cast<float>(lanesOf(link));
  const Vec3 from = isBack ? link.end : link.position;
  const Vec3 to = isBack ? link.position : link.end;
  const bool isUpright = link.isLift() || lengthSquared(flat(to - from)) < square(0.1F);
  const Vec2 ahead = isUpright ? directionOfYaw(link.yaw()) : glm::normalize(flat(to - from));
  const float aside = link.width * ((static_cast<float>(lane) + 0.5F) / lanes - 0.5F);
  const Vec3 offset = atHeight(perpendicular(ahead) * aside, 0);
  return {.isBack = isBack,
          .isShared = link.twoWay && lanes == 1,
          .from = from + offset,
          .to = to + offset,
          .ahead = ahead};
}

}  // namespace

int lanesOf(const Link& link) {
  const int fitting = link.isLift() ? 1 : static_cast<int>(link.width / 0.6F + 0.01F);
  return std::max(1, link.twoWay ? fitting - fitting % 2 : fitting);
}

std::vector<LinkLane> linkLanesOf(const NavMesh& navMesh, std::span<const Link> links) {
  std::vector<LinkLane> linkLanes;
  for (Index index = 0; index < std::ssize(links); ++index) {
    const Link& link = links[index];
    const int lanes = lanesOf(link);
    for (int way = 0; way < (link.twoWay ? 2 : 1); ++way) {
      for (int lane = link.twoWay ? lanes / 2 : 0; lane < lanes; ++lane) {
        LinkLane linkLane = linkLaneOf(link, way == 1, lane);
        linkLane.link = index;
        linkLane.entry = navMesh.snapMarker(linkLane.from);
        linkLane.exit = navMesh.snapMarker(linkLane.to);
        // Both directions of a lane have the same ends, so they are kept or left out together.
        if (linkLane.entry.isValid() && linkLane.exit.isValid()) {
          linkLanes.push_back(linkLane);
        }
      }
    }
  }
  return linkLanes;
}

}  // namespace throng
