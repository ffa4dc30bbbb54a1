#include "simcore/pack/level_rules.h"

#include "simcore/anim/playlist.h"

namespace throng {
namespace {

bool descendsFrom(std::span<const Archetype> all, Index archetype, Index ancestor) {
  for (std::size_t depth = 0; archetype != noIndex && depth < all.size(); ++depth) {
    if (archetype == ancestor) {
      return true;
    }
    archetype = all[archetype].parent.index;
  }
  return false;
}

bool matchesFilter(std::span<const Archetype> all, Index archetype,
                   const std::vector<std::string>& classes,
                   const std::vector<Reference>& archetypes) {
  const std::string& agentClass = all[archetype].agentClass;
  return std::ranges::any_of(
             classes, [&](const std::string& filter) { return isOfClass(agentClass, filter); }) ||
         std::ranges::any_of(archetypes, [&](const Reference& filter) {
           return descendsFrom(all, archetype, filter.index);
         });
}

/// Returns the seconds that it takes to turn, sit down and get up again.
float timeAtSeat(const Rig& rig, const Seat& seat) {
  float seconds = 1.5F;
  for (const Index clip : {rig.findClip(seat.enterClip), rig.findClip(seat.exitClip)}) {
    seconds += clip != noIndex ? rig.clips[clip].duration : 0;
  }
  return seconds;
}

float meanLengthOfStep(const Rig& rig, const Behavior& behavior) {
  if (behavior.duration > 0) {
    return behavior.duration;
  }
  if (const SceneBehavior* scene = behavior.scene()) {
    float longest = scene->conversation() != nullptr
                        ? (Converse::usualLength.low + Converse::usualLength.high) / 2
                        : 0;
    for (const SceneRole& part : scene->cast) {
      longest = std::max(longest, lengthOfRole(rig, part));
    }
    return longest;
  }
  const Playlist* playlist = behavior.playlist();
  return behavior.plainLength().value_or(
      playlist != nullptr ? playlistLength(rig, *playlist, {playlist->loopTime}) : 0);
}

float meanLengthOf(const Pack& pack, const Rig& rig, const Behavior& behavior) {
  if (behavior.playedSteps().empty()) {
    return meanLengthOfStep(rig, behavior);
  }
  float seconds = 0;
  for (const Index step : behavior.playedSteps()) {
    seconds += meanLengthOfStep(rig, *pack.behaviors[step]);
  }
  return behavior.duration > 0 ? std::min(seconds, behavior.duration) : seconds;
}

}  // namespace

bool isOfClass(std::string_view agentClass, std::string_view filter) {
  return !filter.empty() && agentClass.starts_with(filter) &&
         (agentClass.size() == filter.size() || agentClass[filter.size()] == '.');
}

bool admits(std::span<const Archetype> all, const Admission& admission, Index archetype) {
  const bool isOpenToAll =
      admission.supportedAgentClasses.empty() && admission.supportedArchetypes.empty();
  return (isOpenToAll || matchesFilter(all, archetype, admission.supportedAgentClasses,
                                       admission.supportedArchetypes)) &&
         !matchesFilter(all, archetype, admission.restrictedAgentClasses,
                        admission.restrictedArchetypes);
}

bool isExempt(std::span<const Archetype> all, const Volume& volume, Index archetype) {
  return archetype != noIndex &&
         matchesFilter(all, archetype, volume.exemptAgentClasses, volume.exemptArchetypes);
}

std::vector<ZoneRule> zoneRulesOf(const Pack& pack, std::span<const Bool> enabled,
                                  Index archetype) {
  std::vector<ZoneRule> rules;
  for (std::size_t index = 0; index < pack.volumes.size(); ++index) {
    const Volume& volume = pack.volumes[index];
    if (volume.isZone() && enabled[index] && !isExempt(pack.archetypes, volume, archetype)) {
      const bool isGate = volume.effect == Volume::Effect::Blocker;
      rules.push_back({volume.zoneKey(), isGate, isGate ? 1 : volume.cost});
    }
  }
  for (const Lane& lane : pack.lanes) {
    if (lane.oneWay && lane.points.size() > 1) {
      rules.push_back({.key = lane.zoneKey(), .flow = lane.points});
    }
  }
  return rules;
}

std::span<const StimulusBand> bandsFor(const Pack& pack, Index stimulus, Index archetype) {
  for (const OwnReaction& own : pack.archetypes[archetype].reactions) {
    if (own.stimulus.index == stimulus) {
      return own.bands;
    }
  }
  return pack.stimuli[stimulus].bands;
}

std::vector<Index> flatStepsOf(const Pack& pack, const Sequence& sequence) {
  const std::vector<Sequence>& sequences = pack.all<Sequence>();
  std::vector<Index> steps;
  // Each sequence that is being gone through, and how many of its steps are done.
  std::vector<std::pair<const Sequence*, std::size_t>> open = {{&sequence, 0}};
  for (std::size_t work = 0;
       !open.empty() && steps.size() < Sequence::mostSteps && work < 10 * Sequence::mostSteps;
       ++work) {
    auto& [outer, done] = open.back();
    if (done == outer->steps.size()) {
      open.pop_back();
      continue;
    }
    const Reference& step = outer->steps[done++];
    if (const Index inner = findById(sequences, step.id); inner == noIndex) {
      steps.push_back(step.index);
    } else if (std::ranges::count(open | std::views::keys, &sequences[inner]) == 0) {
      open.emplace_back(&sequences[inner], 0);
    }
  }
  std::erase(steps, noIndex);
  return steps;
}

float lengthOfRole(const Rig& rig, const SceneRole& part) {
  float seconds = part.delay;
  for (const std::string& name : part.animationList) {
    const Index clip = rig.findClip(name);
    seconds += clip != noIndex ? rig.clips[clip].duration : 0;
  }
  return std::max(seconds, part.reachWith != Hands::None ? part.reachTime.high : 0);
}

float meanStayAt(const Pack& pack, const Rig& rig, const Destination& destination) {
  float seconds = 0;
  float weight = 0;
  for (const BehaviorEntry& entry : destination.reachedBehaviors) {
    if (entry.behavior.index != noIndex) {
      const Behavior& behavior = *pack.behaviors[entry.behavior.index];
      const float length = std::min(meanLengthOf(pack, rig, behavior), 86400.0F);
      seconds += behavior.idleBehavior ? length * entry.frequency : 0;
      weight += entry.frequency;
    }
  }
  const float dwell = (destination.dwellTime.low + destination.dwellTime.high) / 2;
  return weight > 0 ? seconds / weight : dwell;
}

float serviceTime(const Pack& pack, const Rig& rig, const Destination& destination) {
  if (destination.isArea && destination.slots.empty() && !destination.mustReachExactly) {
    constexpr float secondsAStroll = 6;
    const float stops = (destination.wanderStops.low + destination.wanderStops.high) / 2;
    return stops * meanStayAt(pack, rig, destination) + (stops - 1) * secondsAStroll;
  }
  return meanStayAt(pack, rig, destination) +
         (destination.slots.empty() ? 0 : timeAtSeat(rig, destination.slots.front()));
}

bool peopleStopAt(const Destination& destination) {
  const bool isDeadEnd = destination.nextDestinations.empty();
  return !destination.killWhenReached &&
         (isDeadEnd || destination.fleeDestination || destination.dwellTime.high > 0 ||
          !destination.reachedBehaviors.empty());
}

}  // namespace throng
