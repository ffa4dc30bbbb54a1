#include "simcore/spawn/newcomers.h"

#include "simcore/behavior/focus.h"
#include "simcore/behavior/triggers.h"
#include "simcore/crowd/claims.h"
#include "simcore/crowd/errands.h"
#include "simcore/crowd/targets.h"
#include "simcore/crowd/visits.h"
#include "simcore/players/players.h"
#include "simcore/players/sight.h"
#include "simcore/rides/sitting.h"
#include "simcore/spawn/intake.h"
#include "simcore/steering/legs.h"
#include "simcore/steering/posture.h"

namespace throng {

bool Newcomers::findRoom(const AgentListEntry& entry, const NavPoint& point, bool mustBeHidden,
                         Random& random) {
  places_.clear();
  if (!sim_.agents.hasRoomFor(headcountOf(entry))) {
    return false;
  }
  for (const Index archetype : archetypesOf(entry)) {
    const int attempts = places_.empty() ? 1 : 8;
    const float spread = (0.5F + 2 * sim_.pack.archetypes[archetype].avoidOtherRadius) *
                         std::sqrt(static_cast<float>(places_.size()));
    bool isPlaced = false;
    for (int attempt = 0; attempt < attempts && !isPlaced; ++attempt) {
      Place place{archetype, point};
      if (!places_.empty()) {
        const float distance = spread * random.between(0.6F, 1);
        place.point = walkFrom(sim_, point, random.direction() * distance);
      }
      isPlaced = fits(place, places_, mustBeHidden);
      if (isPlaced) {
        places_.push_back(place);
      }
    }
    if (!isPlaced) {
      return false;
    }
  }
  return true;
}

Party Newcomers::create(const Origin& origin, SourceState& source) {
  std::pmr::vector<Slot> members(sim_.scratch.memory());
  for (const Place& place : places_) {
    members.push_back(createAgent(place, origin, Random(source.random.bits())));
    ++source.spawned;
    ++source.alive;
  }
  formGroup(sim_.agents, members);
  return sim_.partyOf(members.front());
}

void Newcomers::move(const Party& party) {
  auto place = places_.begin();
  for (const Slot slot : party) {
    sim_.agents.body[slot].point = place++->point;
  }
}

void Newcomers::announce(Slot slot) {
  room_.occupy(sim_.agents.position(slot), sim_.agents.body[slot].radius);
  traceGround(sim_, slot);
  updateExposure(sim_, slot);
  sim_.report(EventKind::Spawned, slot);
}

void Newcomers::letGo(const Party& party, const Choice& choice) {
  for (const Slot slot : party) {
    announce(slot);
    if (const Index spawner = sim_.agents.identity[slot].spawner; spawner != noIndex) {
      sim_.signal(sim_.layout.spawnerNodes[spawner], "agentSpawned", slot);
    }
  }
  setOff(sim_, party, choice);
  for (const Slot slot : party) {
    drawBehavior(sim_, slot, sim_.archetypeOf(slot).spawnBehaviors,
                 {.trigger = Trigger::Spawn, .focus = focusOnNearestPlayer(sim_, slot)});
  }
}

void Newcomers::admit(const Guest& guest) {
  if (!sim_.agents.hasRoomFor(1)) {
    return;
  }
  Place place{guest.archetype, guest.point};
  // Two who stood on the very same spot would have no direction to part in.
  constexpr int attempts = 16;
  for (int attempt = 1; attempt <= attempts && !fits(place, {}, false); ++attempt) {
    const Vec2 offset = sim_.guests.random.inDisc(0.4F + 0.1F * static_cast<float>(attempt));
    if (const NavPoint nearby = walkFrom(sim_, guest.point, offset); nearby.isValid()) {
      place.point = nearby;
    }
  }
  places_.assign(1, place);
  const Party party = create({}, sim_.guests);
  sim_.agents.identity[party.leader()].firstStop = guest.destination;
  sim_.agents.stance[party.leader()].facing = directionOfYaw(guest.yaw);
  const std::size_t spawnEvent = sim_.events.size();
  letGo(party, chooseDestination(sim_, party));
  sim_.events[spawnEvent].tag = guest.tag;
}

void Newcomers::install(const AgentListEntry& entry, Index destination) {
  places_.clear();
  for (const Index archetype : archetypesOf(entry)) {
    places_.push_back({archetype, sim_.layout.goals[destination]});
  }
  const Party party = create({}, sim_.guests);
  for (const Slot slot : party) {
    intend(sim_, slot, destination);
    throng::admit(sim_, slot);
    const Target& target = sim_.agents.target[slot];
    if (sim_.agents.rideOf(slot).ownSeat != noIndex) {
      seatAtOnce(sim_, slot);
    } else {
      constexpr int attempts = 12;
      int attempt = 0;
      do {
        headForDestination(sim_, slot);
      } while (++attempt < attempts &&
               !room_.isFree(target.spot.position, sim_.agents.body[slot].radius));
      sim_.agents.body[slot].point = target.spot;
    }
    announce(slot);
  }
  for (const Slot slot : party) {
    arrive(sim_, slot);
  }
}

bool Newcomers::fits(const Place& place, std::span<const Place> companions,
                     bool mustBeHidden) const {
  const Archetype& archetype = sim_.pack.archetypes[place.archetype];
  const Vec3 position = place.point.position;
  const auto isClearOf = [&](Vec3 other, float radius) {
    return glm::distance(position, other) > archetype.avoidOtherRadius + radius + 0.1F;
  };
  return place.point.isValid() && !sim_.graph().polygons[place.point.polygon].isClosed &&
         room_.isFree(position, archetype.avoidOtherRadius) &&
         std::ranges::all_of(companions,
                             [&](const Place& other) {
                               return isClearOf(
                                   other.point.position,
                                   sim_.pack.archetypes[other.archetype].avoidOtherRadius);
                             }) &&
         std::ranges::all_of(
             sim_.players,
             [&](const PlayerState& player) { return isClearOf(player.position, 0.5F); }) &&
         (!mustBeHidden || isSafelyHidden(sim_, position,
                                          headHeight * std::max(archetype.meshMinScale3D.y,
                                                                archetype.meshMaxScale3D.y) +
                                              archetype.groundOffset));
}

Slot Newcomers::createAgent(const Place& place, const Origin& origin, Random random) {
  Agents& agents = sim_.agents;
  const Archetype& archetype = sim_.pack.archetypes[place.archetype];
  const Spawner* spawner =
      origin.spawner != noIndex ? &sim_.pack.spawners[origin.spawner] : nullptr;
  const bool findsPaths =
      archetype.useNavMeshPathing || (spawner != nullptr && spawner->forceNavMeshPathing);
  const bool isKeptIn =
      archetype.checkForObstacles || (spawner != nullptr && spawner->forceObstacleChecking);
  const Slot slot = agents.add();
  if (sim_.layout.hasRides()) {
    agents.ride.resize(agents.body.size());
    agents.ride[slot] = {};
  }
  agents.identity[slot] = {.number = ++sim_.spawned,
                           .archetype = place.archetype,
                           .spawner = origin.spawner,
                           .manager = origin.manager,
                           .size = random.unit(),
                           .briskness = 1 + archetype.speedVariation * random.bell(),
                           .lane = random.unit(),
                           .look = static_cast<std::uint32_t>(random.bits()),
                           .spawnedAt = sim_.tick,
                           .findsPaths = findsPaths};
  agents.body[slot].point = place.point;
  agents.body[slot].radius = archetype.avoidOtherRadius;
  if (!isKeptIn) {
    agents.body[slot].freedom = findsPaths ? Freedom::Island : Freedom::Anywhere;
  }
  agents.stance[slot].facing = directionOfYaw(random.between(-180, 180));
  agents.errand[slot].lastStop = origin.lastStop;
  agents.exposure[slot].lastSeen = sim_.after(origin.warmupTime * random.between(0.5F, 1.5F));
  agents.vitals[slot].health = archetype.health;
  agents.random[slot] = random;
  startLegs(sim_, slot);
  return slot;
}

}  // namespace throng
