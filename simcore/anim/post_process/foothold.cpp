#include "simcore/anim/post_process/foothold.h"

namespace throng {
namespace {

// These are fractions of the distance from the heel to the ball.
constexpr float toeLength = 0.35F;
constexpr float archLength = 0.3F;
constexpr float searchStep = 0.14F;

}  // namespace

GroundProbe::GroundProbe(const PostProcessInput& input, const FootTarget& sole) : input_(input) {
  const Vec3 across = input.root.rotation * sole.ankle.rotation * leftward;
  along_ = perpendicular(unitOr(flat(across), {1, 0})) * sole.ballToHeel;
}

Foothold GroundProbe::under(Vec2 spot) const {
  const float raised = input_.archetype.groundOffset;
  const Vec3 root = input_.root.position - upward * raised;
  const float range = 0.3F * input_.legLength() + 0.7F * glm::distance(spot, flat(root));
  const auto face = input_.assets.collisionMesh->firstFace(atHeight(spot, root.y + range),
                                                           atHeight(spot, root.y - range));
  if (!face) {
    return {spot, root.y + raised};
  }
  const bool isWalkable = face->normal.y > 0.65F;
  return {spot, face->point.y + raised,
          isWalkable ? -flat(face->normal) / face->normal.y : Vec2(0)};
}

float GroundProbe::riseAt(const Foothold& foothold, Vec2 offset) const {
  return under(foothold.spot + offset).height - foothold.heightAt(foothold.spot + offset);
}

float GroundProbe::mismatchOf(const Foothold& foothold) const {
  const float toe = riseAt(foothold, along_ * toeLength);
  const float arch = riseAt(foothold, -along_ * archLength);
  const float heel = riseAt(foothold, -along_);
  return std::max({toe, -toe / 2, std::abs(arch), heel});
}

Foothold GroundProbe::bestNear(Vec2 spot, float level) const {
  Foothold best = under(spot);
  const auto costOf = [&](const Foothold& foothold) {
    const float strain = std::abs(foothold.height - level) - 0.45F * input_.legLength();
    return glm::distance(foothold.spot, spot) +
           3 * (mismatchOf(foothold) + std::clamp(strain, 0.0F, 0.1F));
  };
  float least = costOf(best);
  for (int steps = 1; steps <= 8; ++steps) {
    const Vec2 offset = along_ * (searchStep * static_cast<float>(steps));
    for (const Vec2 other : {spot - offset, spot + offset}) {
      if (glm::length(offset) >= least) {
        return best;
      }
      const Foothold foothold = under(other);
      if (const float cost = costOf(foothold); cost < least) {
        least = cost;
        best = foothold;
      }
    }
  }
  return best;
}

}  // namespace throng
