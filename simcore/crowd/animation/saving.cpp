#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/animation/internal.h"
#include "simcore/crowd/tables/restore.h"

namespace throng {
namespace {

void describeLocomotion(RowLayout& row, const LocomotionState& gait) {
  row.number("phase", gait.phase, 0, LocomotionState::phaseLimit);
  row.amount("cadence", gait.cadence);
  row.derived(gait.perMetre);
  row.amount("response", gait.response);
  row.amount("speed", gait.speed);
  row.amount("predictedSpeed", gait.predictedSpeed);
  row.amount("pace", gait.pace);
  row.number("running", gait.running, 0, 1);
  row.number("panic", gait.panic, 0, 1);
  row.object("style", gait.style, IdList::Behaviors);
  row.number("course", gait.course, -1.01, 1.01);
}

void describeMaskStart(RowLayout& row, const MaskStart& start) {
  row.object("mask", start.mask, IdList::Masks);
  row.object("bone", start.bone, IdList::Bones);
}

void describeMaskStarts(RowLayout& row, const MaskStarts& starts) {
  for (std::size_t index = 0; index < starts.size(); ++index) {
    row.nested("start" + std::to_string(index), starts[index], describeMaskStart);
  }
}

void describeClipTime(RowLayout& row, const ClipTime& clip) {
  row.object("clip", clip.clip, IdList::Clips);
  row.amount("time", clip.time);
  row.unit("weight", clip.weight);
}

void describeFading(RowLayout& row, const FadingClips& fading) {
  row.object("behavior", fading.behavior, IdList::Behaviors);
  row.nested("playing", fading.clips.playing, describeClipTime);
  row.nested("fading", fading.clips.fading, describeClipTime);
  row.time("since", fading.since);
}

void describeExtraClips(RowLayout& row, const ExtraClips& extra) {
  row.object("named", extra.named, IdList::Clips);
  row.time("namedSince", extra.namedSince);
  row.object("death", extra.death, IdList::Clips);
  row.nested("older", extra.fading[0], describeFading);
  row.nested("newer", extra.fading[1], describeFading);
}

void describeStackEntry(RowLayout& row, const StackEntry& entry) {
  row.object("clip", entry.clip, IdList::Clips);
  row.amount("time", entry.time);
  row.unit("weight", entry.weight);
  row.flag("loops", entry.loops);
}

void describeGraph(RowLayout& row, const GraphState& graph) {
  constexpr double largest = std::numeric_limits<float>::max();
  row.rate("layers", graph.layers);
  row.number("parameters", graph.parameters, -largest, largest);
  row.amount("acceleration", graph.acceleration);
  row.object("state", graph.machine.state, IdList::AnimStates);
  row.amount("stateSeconds", graph.machine.seconds);
  row.amount("chance", graph.machine.chance);
  for (std::size_t index = 0; index < graph.machine.stack.size(); ++index) {
    row.nested("stack" + std::to_string(index), graph.machine.stack[index], describeStackEntry);
  }
}

/// A parameter keeps its value by name, and a new one has its default.
void mendGraph(Simulation& sim, const RestoreContext& restore, AgentIndex agent) {
  GraphState& state = ownAnimation(sim).graphs[agent];
  const AnimSet& animSet = sim.animSetOf(agent);
  if (!animSet.keepsState()) {
    state = {};
    return;
  }
  const auto saved = std::exchange(state.parameters, {});
  for (Index index = 0; animSet.graph != nullptr && index < std::ssize(animSet.graph->parameters);
       ++index) {
    const Index before =
        restore.savedIndexOf(IdList::Parameters, index, sim.identityOf(agent).archetype);
    state.parameters[index] =
        isIndexOf(before, saved) ? saved[before] : animSet.graph->parameters[index].value;
  }
}

void mendAgentAnimation(Simulation& sim, const RestoreContext& restore, AgentIndex agent) {
  AnimationState& own = ownAnimation(sim);
  LocomotionState& gait = own.locomotion[agent];
  gait.perMetre = 1 / sim.scaleOf(agent).z;
  if (restore.isLost(gait.style) ||
      (gait.style != noIndex && locomotionStyleOf(sim, agent) == nullptr)) {
    gait.style = sim.animSetOf(agent).locomotion;
  }
  for (FadingClips& fading : own.extraClips[agent].fading) {
    if (restore.isLost(fading.behavior) || restore.isLost(fading.clips.playing.clip) ||
        restore.isLost(fading.clips.fading.clip)) {
      fading = {};
    }
  }
  gait.course = sim.animSetOf(agent).sidesteps && lengthSquared(gait.course) > 0.5F ? gait.course
                                                                                    : Vec2(0, 1);
  if (!own.maskStarts.empty()) {
    for (MaskStart& start : own.maskStarts[agent]) {
      if (start.mask < 0 || start.bone < 0 || sim.pack.masks[start.mask].blendTargets.empty()) {
        start = {};
      }
    }
  }
  if (!own.graphs.empty()) {
    mendGraph(sim, restore, agent);
  }
}

}  // namespace

void declareAnimation(Simulation& sim) {
  AnimationState& own = ownAnimation(sim);
  sim.tables.beginSystem("animation", 1);
  sim.tables.perAgent("locomotion", own.locomotion, describeLocomotion);
  sim.tables.perAgent("extraClips", own.extraClips, describeExtraClips);
  if (std::ranges::any_of(sim.pack.animSets, &AnimSet::keepsState)) {
    sim.tables.perAgent("graphs", own.graphs, describeGraph);
  }
  if (std::ranges::any_of(sim.pack.masks,
                          [](const AnimMask& mask) { return !mask.blendTargets.empty(); })) {
    sim.tables.perAgent("maskStarts", own.maskStarts, describeMaskStarts);
  }
}

void mendAnimation(Simulation& sim, RestoreContext& restore) {
  forEachAliveOrDead(sim, [&](AgentIndex agent) { mendAgentAnimation(sim, restore, agent); });
}

}  // namespace throng
