#include "model/analysis/detectors.h"

#include <numeric>

#include "model/analysis/sentences.h"
#include "simcore/crowd/eligibility.h"
#include "simcore/players/sight.h"

namespace throng {
namespace {

using Kind = Finding::Kind;

constexpr float samePlace = 6;     // Metres.
constexpr double forgetting = 20;  // Seconds, as are the next five.
constexpr float heldUpFor = 3;
constexpr float stuckFor = 20;
constexpr float strandedFor = 10;
constexpr float turnedAwayFor = 45;
constexpr float fullFor = 45;
constexpr std::size_t smallestJam = 8;
constexpr float jamRadius = 2.5F;
constexpr float starvedAfter = 10;  // Choices.

Vec3 meanOf(const std::vector<Vec3>& points) {
  return std::accumulate(points.begin(), points.end(), Vec3(0)) / static_cast<float>(points.size());
}

std::vector<Vec3> near(const auto& points, Vec3 centre, float radius) {
  std::vector<Vec3> found;
  std::ranges::copy_if(points, std::back_inserter(found), [&](Vec3 point) {
    return glm::distance(point, centre) < radius && isOnSameFloor(point, centre);
  });
  return found;
}

}  // namespace

void Detectors::consider(const Event& event) {
  if (event.kind == EventKind::DestinationChosen) {
    findStarved(event);
  } else if (event.kind == EventKind::Spawned && world_.tick() > 1) {
    findSpawnInView(event);
  }
}

void Detectors::lookRound(float seconds) {
  std::erase_if(watch_.open, [&](const Finding& finding) {
    return finding.kind != Kind::Starved && finding.time < world_.seconds() - forgetting;
  });
  findJams();
  findStrays();
  findFullQueues(seconds);
}

void Detectors::findJams() {
  std::map<std::uint64_t, std::vector<Vec3>> cells;
  for (const Slot slot : agents_.living) {
    if (const Track& track = watch_.tracks[slot]; track.slowFor >= heldUpFor) {
      cells[cellKeyOf(track.trail[0], jamRadius)].push_back(track.trail[0]);
    }
  }
  for (const auto& [key, own] : cells) {
    const Vec3 centre = meanOf(own);
    std::vector<Vec3> held;
    for (int index = 0; index < 9; ++index) {
      const auto cell = cells.find(
          cellKeyOf(centre + Vec3(index % 3 - 1, 0, index / 3 - 1) * jamRadius, jamRadius));
      if (cell != cells.end()) {
        std::ranges::copy(near(cell->second, centre, jamRadius), std::back_inserter(held));
      }
    }
    if (held.size() >= smallestJam) {
      // Its cause is where people get free of it.
      const std::vector<Vec3> heads = near(watch_.escapes, meanOf(held), 2 * jamRadius);
      raise(Kind::Jam, meanOf(heads.empty() ? held : heads), {}, [&] {
        return "A jam: " + std::to_string(held.size()) +
               " people are held up. More come this way than can get through.";
      });
    }
  }
}

void Detectors::findStrays() {
  for (const Slot slot : agents_.living) {
    const Track& track = watch_.tracks[slot];
    const Errand& errand = agents_.errand[slot];
    if (track.stillFor >= stuckFor && findOpen(Kind::Jam, track.anchor, {}) == nullptr) {
      raise(Kind::Stuck, track.anchor, {}, [&] {
        return "Person " + std::to_string(agents_.identity[slot].number) +
               " is stuck, and has got no nearer to " +
               (errand.destination != noIndex ? titleOf(pack_.destinations[errand.destination])
                                              : "its goal") +
               " for 20 s.";
      });
    }
    if (track.waitingFor >= strandedFor &&
        (track.waitingFor >= turnedAwayFor || !mayWaitEnd(slot))) {
      raise(Kind::NowhereToGo, track.anchor, {},
            [&] { return "People have nowhere to go. " + whyNowhere(slot); });
    }
  }
}

void Detectors::findFullQueues(float seconds) {
  for (std::size_t index = 0; index < pack_.destinations.size(); ++index) {
    const Destination& destination = pack_.destinations[index];
    const int length = world_.queuePlacesOf(static_cast<Index>(index));
    const bool isFull = length > 0 && 4 * std::ssize(world_.state().queues[index]) >= 3 * length;
    Visits& visits = watch_.visits[index];
    visits.fullFor = std::clamp(visits.fullFor + (isFull ? seconds : -2 * seconds), 0.0F, fullFor);
    if (visits.fullFor == fullFor) {
      raise(Kind::QueueFull, destination.position, destination.id, [&] {
        return "The queue for " + titleOf(destination) +
               " is always full. More come than it can serve.";
      });
    }
  }
}

void Detectors::findStarved(const Event& choice) {
  const Index stop = agents_.errand[choice.handle.slot].lastStop;
  if (stop == noIndex) {
    return;
  }
  for (const Reference& way : pack_.destinations[stop].nextDestinations) {
    if (way.index == noIndex || watch_.visits[way.index].chosen > 0 ||
        watch_.visits[way.index].passedOver < starvedAfter) {
      continue;
    }
    const Destination& destination = pack_.destinations[way.index];
    raise(Kind::Starved, destination.position, destination.id, [&] {
      const Refusal obstacle = obstacleTo(choice.handle.slot, way.index);
      return "Nobody chooses " + titleOf(destination) + ". " +
             (obstacle == Refusal::None
                  ? "Other places always win."
                  : explain(obstacle, titleOf(destination), pack_.archetypes[choice.archetype]));
    });
  }
}

void Detectors::findSpawnInView(const Event& spawn) {
  const Vec3 head = spawn.position + Vec3(0, headHeight, 0);
  const auto sees = [&](const PlayerState& player) {
    return isInCone(player, head) &&
           !pack_.scenery->blocks(player.position + Vec3(0, player.eyeHeight, 0), head);
  };
  const Identity& identity = agents_.identity[spawn.handle.slot];
  const bool isTheLevels = identity.spawner != noIndex || identity.manager != noIndex;
  if (isTheLevels && std::ranges::any_of(world_.state().players, sees)) {
    const Object& source = identity.spawner != noIndex
                               ? static_cast<const Object&>(pack_.spawners[identity.spawner])
                               : pack_.managers[identity.manager];
    raise(Kind::SpawnInView, spawn.position, source.id,
          [&] { return titleOf(source) + " spawned someone in plain view of a player."; });
  }
}

Refusal Detectors::obstacleTo(Slot slot, Index destination) const {
  const Destination& place = pack_.destinations[destination];
  const NavPoint goal = pack_.navMesh->snap(place.position);
  if (!world_.state().enabled.destinations[destination]) {
    return Refusal::Disabled;
  }
  if (!admits(pack_, place, agents_.identity[slot].archetype)) {
    return Refusal::NotAdmitted;
  }
  if (!goal.isValid() || (!agents_.passesThroughWalls(slot) &&
                          !world_.connections().connects(agents_.body[slot].point, goal))) {
    return Refusal::Unreachable;
  }
  return place.frequency > 0 ? Refusal::None : Refusal::NoWeight;
}

std::span<const Reference> Detectors::waysOn(Slot slot) const {
  const Errand& errand = agents_.errand[slot];
  const Identity& identity = agents_.identity[slot];
  std::span<const Reference> ways;
  if (!errand.hasArrivedAnywhere && identity.spawner != noIndex) {
    ways = pack_.spawners[identity.spawner].destinations;
  }
  if (ways.empty() && errand.lastStop != noIndex) {
    ways = pack_.destinations[errand.lastStop].nextDestinations;
  }
  return ways;
}

bool Detectors::mayWaitEnd(Slot slot) const {
  const auto isSwitched = [&](const Reference& way) {
    return std::ranges::any_of(pack_.nodes, [&](const ScriptNode& node) {
      const auto* toggle = std::get_if<SetEnabled>(&node.object);
      return toggle != nullptr && std::ranges::count(toggle->targets, way.id, &Reference::id) > 0;
    });
  };
  const Refusal reason = agents_.errand[slot].waitReason;
  return reason >= Refusal::DoneRecently ||
         (reason == Refusal::Disabled && std::ranges::any_of(waysOn(slot), isSwitched));
}

std::string Detectors::whyNowhere(Slot slot) const {
  const Errand& errand = agents_.errand[slot];
  const Identity& identity = agents_.identity[slot];
  std::string why;
  const std::span<const Reference> ways = waysOn(slot);
  for (const Reference& way : ways.first(std::min<std::size_t>(ways.size(), 3))) {
    const Refusal obstacle = way.index != noIndex ? obstacleTo(slot, way.index) : Refusal::None;
    if (const Refusal refusal = obstacle == Refusal::None ? errand.waitReason : obstacle;
        way.index != noIndex && refusal != Refusal::None) {
      why.append(why.empty() ? "" : " ")
          .append(explain(refusal, titleOf(pack_.destinations[way.index]),
                          pack_.archetypes[identity.archetype]));
    }
  }
  return why.empty() ? "No link leads on from here." : why;
}

Finding* Detectors::findOpen(Kind kind, Vec3 position, const Id& object) {
  const auto found = std::ranges::find_if(watch_.open, [&](const Finding& finding) {
    return finding.kind == kind && finding.object == object &&
           (!object.empty() || (glm::distance(finding.position, position) < samePlace &&
                                isOnSameFloor(finding.position, position)));
  });
  return found != watch_.open.end() ? &*found : nullptr;
}

void Detectors::raise(Kind kind, Vec3 position, const Id& object,
                      const std::function<std::string()>& message) {
  constexpr std::size_t mostOpen = 200;
  if (Finding* open = findOpen(kind, position, object)) {
    open->time = world_.seconds();
    sightings_.ongoing.push_back({kind, open->time, position, object, open->message});
  } else if (watch_.open.size() < mostOpen && world_.tick() > 0) {
    watch_.open.push_back({kind, world_.seconds(), position, object, message()});
    sightings_.raised.push_back(watch_.open.back());
  }
}

}  // namespace throng
