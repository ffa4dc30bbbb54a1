#include "simcore/crowd/motion/road_ahead.h"

namespace throng {

RoadAhead::RoadAhead(const Simulation& sim, Index vehicle)
    : own_(footprintOf(sim, vehicle)), drive_(driveOf(sim, vehicle)) {
  // The longer it has been held, the wider the berth that people give it.
  berth_ =
      vehicleGap + std::min(0.25F * static_cast<float>(drive_.blockedFor) * sim.tickSeconds, 1.2F);
  const float reach = drive_.wantedSpeed > 0 ? 1 + drive_.wantedSpeed * givingWayHorizon : 0;
  for (std::size_t index = 0; index < poses_.size(); ++index) {
    poses_[index] =
        index > 0 && reach > 0
            ? footprintAfter(sim, vehicle, reach * static_cast<float>(index) / (poses_.size() - 1))
            : own_;
  }
}

std::pair<Vec3, float> RoadAhead::span() const {
  const Vec3 middle = poses_[poses_.size() / 2].position;
  return {middle, std::max(glm::distance(middle, own_.position),
                           glm::distance(middle, poses_.back().position))};
}

std::optional<Sweep> RoadAhead::sweepBeside(Vec2 point) const {
  const auto distanceTo = [&](std::size_t index) {
    return lengthSquared(point - flat(poses_[index].position));
  };
  const std::size_t index =
      std::ranges::min(std::views::iota(std::size_t{0}, poses_.size()), {}, distanceTo);
  const Footprint& pose = poses_[index];
  const float ahead = pose.localOf(point).y;
  float metres = 0;
  float bend = 0;
  for (std::size_t other = 0; other < poses_.size(); ++other) {
    metres += other > 0 && other <= index
                  ? glm::distance(poses_[other - 1].position, poses_[other].position)
                  : 0;
    // In a bend its ends swing out.
    const Vec2 front =
        pose.localOf(flat(poses_[other].position) + poses_[other].heading * own_.half.y);
    bend = std::abs(front.y - ahead) < 1.5F ? std::max(bend, std::abs(front.x)) : bend;
  }
  if (drive_.wantedSpeed == 0 || metres + ahead < own_.half.y ||
      ahead > own_.half.y + 1 + drive_.wantedSpeed / 2) {
    return std::nullopt;
  }
  // Two that are passing clear one strip between them, so that nobody is sent from one into the
  // other.
  const float inward = drive_.isBackward ? drive_.offset : -drive_.offset;
  const float shared = drive_.wantedOffset != 0 ? inward : 0;
  return Sweep{flat(pose.position) + pose.toLevel({shared, own_.half.y - metres}), pose.heading,
               own_.half.x + std::abs(shared) + bend + berth_, drive_.wantedSpeed};
}

}  // namespace throng
