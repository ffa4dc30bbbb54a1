#include "simcore/crowd/scenes/internal.h"

namespace throng {

const Performance* performanceOf(const Simulation& sim, AgentIndex agent) {
  const std::uint32_t number = scenePartOf(sim, agent).performance;
  const std::vector<Performance>& all = sim.scenes->performances;
  // They are in the order of their numbers.
  const auto found = std::ranges::lower_bound(all, number, {}, &Performance::number);
  return found != all.end() && found->number == number ? &*found : nullptr;
}

const SceneRole* roleOf(const Simulation& sim, AgentIndex agent) {
  const ScenePart& part = scenePartOf(sim, agent);
  return part.performance != 0
             ? &sim.pack.behaviors[actionOf(sim, agent).behavior]->scene()->cast[part.role]
             : nullptr;
}

ClipMix sceneClipsOf(const Simulation& sim, AgentIndex agent) {
  const Performance* performance = performanceOf(sim, agent);
  if (performance == nullptr) {
    return {};
  }
  const SceneRole& part = *roleOf(sim, agent);
  const float elapsed = sim.secondsSince(scenePartOf(sim, agent).since) - part.delay;
  // Only those in a conversation are out of step, so that listeners do not nod as one.
  const float phase = sceneOf(sim, *performance).conversation() != nullptr
                          ? actionOf(sim, agent).variation.loopPhase
                          : 0;
  return elapsed < 0 ? ClipMix()
                     : playlistAt(sim.rigOf(agent), part, {-1, phase}, elapsed,
                                  -sim.secondsSince(performance->until));
}

HandTarget contactOf(const Simulation& sim, AgentIndex agent) {
  const Performance* performance = performanceOf(sim, agent);
  if (performance == nullptr || !performance->isPlaying) {
    return {};
  }
  const SceneRole& own = *roleOf(sim, agent);
  const float seconds = sim.secondsSince(performance->since);
  if (own.reachWith == Hands::None || seconds < own.reachTime.low || seconds > own.reachTime.high) {
    return {};
  }
  // Hands meet nearer to whoever has the shorter arm, at a height that suits all.
  const SceneBehavior& scene = sceneOf(sim, *performance);
  const bool reachesAlone =
      std::ranges::count(scene.cast, Hands::None, &SceneRole::reachWith) + 1 ==
      std::ssize(scene.cast);
  Vec3 sum(0);
  float weights = 0;
  for (const AgentHandle handle : std::span(performance->cast).first(performance->count)) {
    const AgentIndex member = sim.agents.findLiving(handle);
    const SceneRole* part = member != noIndex ? roleOf(sim, member) : nullptr;
    if (part != nullptr && (reachesAlone || part->reachWith != Hands::None)) {
      const float size = std::max(meanSizeOf(sim, {&member, 1}), 0.01F);
      sum += (feetOf(sim, member) + Vec3(0, scene.contactHeight * size, 0)) / size;
      weights += 1 / size;
    }
  }
  const Vec3 meeting = sum / weights;
  // Across a wide counter, each only holds its hand out.
  const Vec2 here = flat(positionOf(sim, agent));
  const Vec2 offset = limitLength(flat(meeting) - here, 0.75F * meanSizeOf(sim, {&agent, 1}));
  const Vec2 aside = perpendicular(unitOr(offset, {0, 0})) * 0.012F;
  return {own.reachWith, atHeight(here + offset + aside, meeting.y)};
}

}  // namespace throng
