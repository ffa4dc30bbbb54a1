#include "simcore/world/hits.h"

#include "simcore/anim/agent_mix.h"
#include "simcore/anim/pose_blender.h"
#include "simcore/base/axes.h"
#include "simcore/base/rays.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/world/agent_view.h"

namespace throng {
namespace {

/// Returns the radius of a part of the body, for a figure that is 1.8 m tall.
float thicknessOf(BodyPart part) {
  switch (part) {
    case BodyPart::Pelvis:
    case BodyPart::Spine:
      return 0.15F;
    case BodyPart::LeftLeg:
    case BodyPart::RightLeg:
      return 0.075F;
    default:
      return 0.055F;
  }
}

/// Returns about where a line enters a capsule, in lengths of the line.
float distanceToCapsule(Vec3 from, Vec3 line, Vec3 start, Vec3 end, float radius) {
  const float squaredLength = std::max(glm::dot(line, line), 1e-12F);
  const auto across = [&](Vec3 offset) {
    return offset - line * (glm::dot(offset, line) / squaredLength);
  };
  const Vec3 axis = across(end - start);
  const float share = std::clamp(
      glm::dot(across(from - start), axis) / std::max(glm::dot(axis, axis), 1e-12F), 0.0F, 1.0F);
  const Vec3 nearest = glm::mix(start, end, share) - from;
  const float spare = square(radius) - glm::dot(across(nearest), across(nearest));
  const float middle = glm::dot(nearest, line) / squaredLength;
  const float half = std::sqrt(std::max(spare, 0.0F) / squaredLength);
  return spare >= 0 && middle + half >= 0 ? std::max(middle - half, 0.0F) : miss;
}

/// Returns the bone that a line hits first, and where in lengths of the line.
std::pair<float, Index> hitOnBody(const Simulation& sim, AgentIndex agent, Vec3 from, Vec3 line) {
  const AgentView view = viewOf(sim, agent);
  const Rig& rig = sim.rigOf(agent);
  std::vector<BoneMatrix> matrices(rig.bones.size());
  PoseBlender().pose(rig, sim.pack.rigs->hasClipData() ? mixOf(sim.pack.animAssets, view) : Mix(),
                     matrices);
  const Quat turn = rotationOf({view.pitch, view.yaw, 0});
  const auto posed = [&](Index bone, Vec3 point) {
    return view.position + turn * (movedBy(matrices[bone], point) * view.scale);
  };
  const float size = view.scale.y * rig.height / 1.8F;
  std::pair nearest(miss, noIndex);
  const auto test = [&](Index bone, Vec3 start, Vec3 end, float radius) {
    nearest = std::min(
        nearest,
        {distanceToCapsule(from, line, posed(bone, start), posed(bone, end), radius * size), bone});
  };
  for (Index index = 0; index < std::ssize(rig.bones); ++index) {
    const Bone& bone = rig.bones[index];
    const Bone* parent = bone.parent != noIndex ? &rig.bones[bone.parent] : nullptr;
    if (bone.part == BodyPart::Ignore || (parent != nullptr && parent->part == BodyPart::Ignore)) {
      continue;
    }
    // The bones that join a limb or the head to the trunk, or the hips to the ground, have no flesh
    // of their own.
    const bool isJoin = parent == nullptr ||
                        (parent->part <= BodyPart::Spine &&
                         (bone.part > BodyPart::Spine || parent->position.y < 0.05F * rig.height));
    if (!isJoin) {
      test(bone.parent, parent->position, bone.position, thicknessOf(parent->part));
    }
    if (index == sim.animSetOf(agent).humanoid.head) {
      const float radius = std::max((rig.height - bone.position.y) / 2, 0.05F * rig.height);
      const Vec3 middle = bone.position + Vec3(0, radius, 0);
      test(index, middle, middle, radius * 1.8F / rig.height);
    }
  }
  return nearest;
}

}  // namespace

std::optional<AgentHit> firstAgentHit(const Simulation& sim, Vec3 from, Vec3 to) {
  if (!std::isfinite(glm::distance(from, to))) {
    return std::nullopt;
  }
  const Vec3 line = sim.pack.collisionMesh->firstHit(from, to).value_or(to) - from;
  std::optional<AgentHit> hit;
  float nearest = 1;
  for (const AgentIndex agent : sim.agents.living()) {
    constexpr float height = 1.8F;
    const float radius = bodyOf(sim, agent).radius;
    const Vec3 feet = feetOf(sim, agent);
    const Bounds bounds{feet - Vec3(radius, 0, radius),
                        feet + Vec3(radius, height * sim.scaleOf(agent).y, radius)};
    if (const float share = distanceToBounds(bounds, from, line); share <= nearest) {
      nearest = share;
      hit = {sim.agents.handleOf(agent), sim.agents.idOf(agent), from + line * share};
    }
  }
  return hit;
}

std::optional<AgentHit> firstBodyHit(const Simulation& sim, Vec3 from, Vec3 to) {
  const Vec3 line = sim.pack.collisionMesh->firstHit(from, to).value_or(to) - from;
  std::vector<std::pair<float, AgentIndex>> candidates;
  for (const AgentIndex agent : sim.agents.living()) {
    const Rig& rig = sim.rigOf(agent);
    const Vec3 scale = sim.scaleOf(agent);
    const float span =
        1.2F * std::max(rig.height, rig.length) * std::max({scale.x, scale.y, scale.z});
    const Vec3 feet = feetOf(sim, agent);
    if (const float share = distanceToBounds({feet - span, feet + span}, from, line); share <= 1) {
      candidates.emplace_back(share, agent);
    }
  }
  std::ranges::sort(candidates);
  std::optional<AgentHit> hit;
  float nearest = 1;
  for (auto candidate = candidates.begin();
       candidate != candidates.end() && candidate->first <= nearest; ++candidate) {
    const AgentIndex agent = candidate->second;
    if (const auto [share, bone] = hitOnBody(sim, agent, from, line); share <= nearest) {
      nearest = share;
      hit = {sim.agents.handleOf(agent), sim.agents.idOf(agent), from + line * share, bone};
    }
  }
  return hit;
}

}  // namespace throng
