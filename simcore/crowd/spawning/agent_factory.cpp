#include "simcore/crowd/spawning/agent_factory.h"

#include "simcore/crowd/animation/animation.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/groups/groups.h"
#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/orders/orders.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/script/script.h"
#include "simcore/crowd/seats/seats.h"
#include "simcore/crowd/spawning/internal.h"
#include "simcore/crowd/stimuli/stimuli.h"
#include "simcore/crowd/vehicles/vehicles.h"

namespace throng {

bool AgentFactory::findRoom(const AgentListEntry& entry, const NavPoint& point, bool mustBeHidden,
                            Random& random) {
  places_.clear();
  if (!sim_.agents.hasRoomFor(entry.headcount()) || isTooFrighteningToSpawn(sim_, point.position)) {
    return false;
  }
  for (const Index archetype : entry.archetypes()) {
    const int attempts = places_.empty() ? 1 : 8;
    const float spread = (0.5F + 2 * sim_.pack.archetypes[archetype].avoidOtherRadius) *
                         std::sqrt(static_cast<float>(places_.size()));
    bool isPlaced = false;
    for (int attempt = 0; attempt < attempts && !isPlaced; ++attempt) {
      Place place{archetype, point};
      if (!places_.empty()) {
        const float distance = spread * random.between(0.6F, 1);
        place.point = walkFrom(sim_, sim_.navigation.waysOf(archetype).graph(), point,
                               random.direction() * distance);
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

Party AgentFactory::create(const SpawnSettings& settings) {
  SpawnSource& source = sourceOf(sim_, settings.origin);
  std::pmr::vector<AgentIndex> members(sim_.scratch.memory());
  for (const Place& place : places_) {
    members.push_back(createAgent(place, settings, Random(source.random.bits())));
    ++source.spawned;
    ++source.alive;
  }
  formGroup(sim_, members);
  return partyOf(sim_, members.front());
}

void AgentFactory::move(const Party& party) {
  auto place = places_.begin();
  for (const AgentIndex agent : party) {
    placeBody(sim_, agent, place++->point);
  }
}

void AgentFactory::release(const Party& party, const Choice& choice) {
  for (const AgentIndex agent : party) {
    announce(agent);
    if (const Index spawner = originOf(sim_, agent).spawner; spawner != noIndex) {
      sendSignal(sim_, sim_.layout.spawnerNodes[spawner], "agentSpawned", agent);
    }
  }
  setOff(sim_, party, choice);
  for (const AgentIndex agent : party) {
    drawBehavior(sim_, agent, sim_.archetypeOf(agent).spawnBehaviors,
                 {.trigger = Trigger::Spawn, .focus = focusOnNearestPlayer(sim_, agent)});
  }
}

void AgentFactory::spawnRequested(const SpawnRequest& request) {
  if (!sim_.agents.hasRoomFor(1)) {
    return;
  }
  places_.clear();
  places_.push_back(
      makeRoom({request.archetype, request.point}, ownSpawning(sim_).gameSource.random));
  const Party party =
      create({.firstStop = request.destination, .look = request.look, .health = request.health});
  setUserData(sim_, party.leader(), request.userData);
  setFacing(sim_, party.leader(), directionOfYaw(request.yaw));
  const std::size_t spawnEvent = sim_.events.size();
  release(party, chooseDestination(sim_, party));
  sim_.events[spawnEvent].tag = request.tag;
}

void AgentFactory::spawnPerson(Index person) {
  const Person& placed = sim_.pack.persons[person];
  const NavPoint& post = sim_.layout.routeGoals[sim_.layout.routeGoalOfPost(person)];
  const Vec2 facing = directionOfYaw(placed.yaw());
  Random& random = ownSpawning(sim_).persons[person].random;
  places_.clear();
  places_.push_back(makeRoom({placed.archetype.index, post}, random));
  for (const Reference& companion : placed.companions) {
    if (companion.index != noIndex) {
      const NavPoint beside = walkFrom(sim_, sim_.navigation.waysOf(companion.index).graph(), post,
                                       placeInParty(static_cast<int>(places_.size()), facing));
      places_.push_back(makeRoom({companion.index, beside.isValid() ? beside : post}, random));
    }
  }
  const Party party = create({.origin = {.person = person}});
  for (const AgentIndex agent : party) {
    ownSpawning(sim_).origins[agent].isCompanion = agent != party.leader();
    setFacing(sim_, agent, facing);
  }
  release(party, {});
}

void AgentFactory::spawnAtDestination(const AgentListEntry& entry, Index destination) {
  places_.clear();
  for (const Index archetype : entry.archetypes()) {
    places_.push_back({archetype, sim_.layout.routeGoals[destination]});
  }
  const Party party = create({});
  for (const AgentIndex agent : party) {
    givePlace(sim_, agent, destination);
    if (hasSeat(sim_, agent)) {
      seatAtOnce(sim_, agent);
    } else {
      const NavPoint& spot = targetOf(sim_, agent).spot;
      constexpr int attempts = 12;
      int attempt = 0;
      do {
        headForDestination(sim_, agent);
      } while (++attempt < attempts && !space_.isFree(spot.position, bodyOf(sim_, agent).radius));
      placeBody(sim_, agent, spot);
    }
    announce(agent);
  }
  for (const AgentIndex agent : party) {
    arrive(sim_, agent);
  }
}

bool AgentFactory::fits(const Place& place, std::span<const Place> companions,
                        bool mustBeHidden) const {
  const Archetype& archetype = sim_.pack.archetypes[place.archetype];
  const Vec3 position = place.point.position;
  const auto isClearOf = [&](Vec3 other, float radius) {
    return glm::distance(position, other) > archetype.avoidOtherRadius + radius + 0.1F;
  };
  const auto isClearOfCompanion = [&](const Place& other) {
    return isClearOf(other.point.position, sim_.pack.archetypes[other.archetype].avoidOtherRadius);
  };
  const auto isClearOfPlayer = [&](const PlayerState& player) {
    return isClearOf(player.position, 0.5F);
  };
  const float height =
      headHeight * std::max(archetype.meshMinScale3D.y, archetype.meshMaxScale3D.y) +
      archetype.groundOffset;
  return place.point.isValid() &&
         !sim_.navigation.waysOf(place.archetype).graph().polygons[place.point.polygon].isClosed &&
         !isNearVehicle(sim_, position, archetype.avoidOtherRadius + 0.5F) &&
         !sim_.obstacleGrid.touches(position, archetype.avoidOtherRadius) &&
         space_.isFree(position, archetype.avoidOtherRadius) &&
         std::ranges::all_of(companions, isClearOfCompanion) &&
         std::ranges::all_of(playersOf(sim_), isClearOfPlayer) &&
         (!mustBeHidden || isSafelyHidden(sim_, position, height));
}

AgentFactory::Place AgentFactory::makeRoom(const Place& place, Random& random) const {
  const NavGraph& graph = sim_.navigation.waysOf(place.archetype).graph();
  Place found = place;
  // Two who stood on the very same spot would have no direction to part in.
  constexpr int attempts = 16;
  for (int attempt = 1;
       !fits(found, places_, false) &&
       attempt <= (isNearVehicle(sim_, found.point.position, 0.3F) ? 10 : 1) * attempts;
       ++attempt) {
    const Vec2 offset = random.inDisc(0.4F + 0.1F * static_cast<float>(attempt));
    if (const NavPoint nearby = walkFrom(sim_, graph, place.point, offset); nearby.isValid()) {
      found.point = nearby;
    }
  }
  return found;
}

AgentIndex AgentFactory::createAgent(const Place& place, const SpawnSettings& settings,
                                     Random random) {
  const Archetype& archetype = sim_.pack.archetypes[place.archetype];
  Identity identity{.archetype = place.archetype,
                    .size = random.unit(),
                    .briskness = 1 + archetype.speedVariation * random.bell(),
                    .lane = random.unit(),
                    .look = static_cast<std::uint32_t>(random.bits()),
                    .spawnedAt = sim_.tick};
  identity.look = settings.look
                      ? *settings.look
                      : dealLook(sim_, place.archetype, place.point.position, identity.look);
  // The size follows from the look, so that a game which spawns a look again gets the same person.
  identity.size = sim_.pack.animSets[place.archetype].wardrobe.sizeFor(
      identity.look, Random(scramble(identity.look)).unit());
  const std::uint64_t fingerprint =
      Hasher().add(random).add(sim_.tick).add(place.point.position).addText(archetype.id).value();
  const AgentIndex agent = sim_.agents.add(sim_.tables, identity, fingerprint);

  ownSpawning(sim_).origins[agent] = settings.origin;
  startBody(sim_, agent, place.point);
  setFacing(sim_, agent, directionOfYaw(random.between(-180, 180)));
  startGoal(sim_, agent, settings.lastStop, settings.firstStop);
  warmUp(sim_, agent, sim_.after(settings.warmupTime * random.between(0.5F, 1.5F)));
  startLife(sim_, agent, settings.health);
  startAnimation(sim_, agent);
  sim_.randomOf(agent) = random;
  return agent;
}

void AgentFactory::announce(AgentIndex agent) {
  space_.occupy(positionOf(sim_, agent), bodyOf(sim_, agent).radius);
  traceGround(sim_, agent);
  updateExposure(sim_, agent);
  sim_.report(EventKind::Spawned, agent);
}

}  // namespace throng
