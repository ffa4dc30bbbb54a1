#include "simcore/pack/level_rules.h"

#include "simcore/anim/playlist.h"

namespace throng {
namespace {

bool isOfClass(std::string_view agentClass, std::string_view filter) {
  return !filter.empty() && agentClass.starts_with(filter) &&
         (agentClass.size() == filter.size() || agentClass[filter.size()] == '.');
}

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

float meanLengthOf(const Rig& rig, const Behavior& behavior) {
  const Playlist* playlist = behavior.playlist();
  if (behavior.duration > 0 || playlist == nullptr) {
    return behavior.duration;
  }
  return playlistLength(rig, *playlist, {playlist->loopTime});
}

}  // namespace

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

float meanStayAt(const Pack& pack, const Rig& rig, const Destination& destination) {
  float seconds = 0;
  float weight = 0;
  for (const BehaviorEntry& entry : destination.reachedBehaviors) {
    if (entry.behavior.index != noIndex) {
      const Behavior& behavior = *pack.behaviors[entry.behavior.index];
      const float length = std::min(meanLengthOf(rig, behavior), 86400.0F);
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
