#include "simcore/anim/agent_mix.h"
#include "simcore/crowd/animation/internal.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/script/script.h"
#include "simcore/types/objects/on_marker.h"

namespace throng {
namespace {

/// Finds the markers that one agent's clips have passed in a tick.
class MarkerSearch {
 public:
  MarkerSearch(Simulation& sim, AgentIndex agent)
      : sim_(sim), agent_(agent), rig_(sim.rigOf(agent)) {}

  void run() {
    AnimatedAgent view;
    viewAnimation(sim_, agent_, view);
    // These count from their first tick, while they are still fading in.
    for (const ClipTime& clip : {view.clips.playing, view.namedClip, view.rideClips.playing}) {
      searchByTime(clip);
    }
    view.fadingClips = {};
    const Mix mix = mixOf(sim_.pack.animAssets, view);
    for (const Layer& layer : mix.layers()) {
      const ClipTime main = std::ranges::max(layer.clips, {}, &ClipTime::weight);
      if (main.clip == noIndex || mix.shareOf(layer) <= 0.5F || wasSearched(main.clip)) {
        continue;
      }
      if (const Clip& clip = rig_.clips[main.clip]; layer.isLocomotion && clip.travels()) {
        searchInStep(main, view.locomotionState.cadence * sim_.tickSeconds * clip.cycleSeconds());
      } else {
        searchByTime(main);
      }
    }
  }

 private:
  bool wasSearched(Index clip) const {
    return std::ranges::any_of(
        searched_, [&](Index other) { return &rig_.originalOf(other) == &rig_.originalOf(clip); });
  }

  /// A marker in the clip's last tick is reported a little early, in case the clip loops or ends.
  void searchByTime(const ClipTime& playing) {
    if (playing.clip == noIndex) {
      return;
    }
    searched_.push_back(playing.clip);
    const Clip& clip = rig_.clips[playing.clip];
    const float tick = sim_.tickSeconds;
    // The margin keeps rounding from putting a marker that is on a tick into two, or into none.
    const float now = playing.time + 0.01F * tick;
    const float until = now + tick < clip.duration ? now : clip.duration;
    const float since = isFirstTick(playing) ? -1 : now - tick;
    for (const ClipMarker& marker : clip.markers) {
      if (marker.time > since && marker.time <= until && now < clip.duration) {
        report(playing.clip, marker);
      }
    }
  }

  /// A clip that starts within a step is first seen one tick in.
  bool isFirstTick(const ClipTime& playing) const {
    const Tick last = sim_.tick - 1;
    return std::abs(playing.time - sim_.tickSeconds) < 0.01F * sim_.tickSeconds &&
           (actionOf(sim_, agent_).start == last ||
            sim_.animation->extraClips[agent_].namedSince == last ||
            vitalsOf(sim_, agent_).diedAt == last || glideOf(sim_, agent_).start == last);
  }

  void searchInStep(const ClipTime& playing, float advance) {
    const Clip& clip = rig_.clips[playing.clip];
    for (const ClipMarker& marker : clip.markers) {
      if (wrapped(playing.time - marker.time, clip.duration) < advance) {
        report(playing.clip, marker);
      }
    }
  }

  void report(Index clip, const ClipMarker& marker) {
    if (!marker.isFootstep() || sim_.archetypeOf(agent_).reportsFootsteps) {
      Event& event = sim_.report(EventKind::Marker, agent_);
      event.clip = clip;
      event.marker = static_cast<Index>(&marker - rig_.clips[clip].markers.data());
    }
    for (const Index node : sim_.layout.markerNodes) {
      if (sim_.pack.nodes[node].as<OnMarker>()->marker == marker.name) {
        sendSignal(sim_, node, "fired", agent_);
      }
    }
  }

  Simulation& sim_;
  AgentIndex agent_;
  const Rig& rig_;
  std::vector<Index> searched_;
};

}  // namespace

void reportMarkers(Simulation& sim) {
  const bool isScriptListening = !sim.layout.markerNodes.empty();
  const auto isHeard = [&](const AnimSet& animSet) {
    return isScriptListening || animSet.hasMarkers || animSet.appearance->reportsFootsteps;
  };
  if (std::ranges::none_of(sim.pack.animSets, isHeard)) {
    return;
  }
  for (const std::span<const AgentIndex> agents : {sim.agents.living(), sim.agents.dead()}) {
    for (const AgentIndex agent : agents) {
      if (sim.agents.exists(agent) && isHeard(sim.animSetOf(agent))) {
        MarkerSearch(sim, agent).run();
      }
    }
  }
}

}  // namespace throng
