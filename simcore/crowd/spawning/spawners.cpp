#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/script/script.h"
#include "simcore/crowd/spawning/agent_factory.h"
#include "simcore/crowd/spawning/internal.h"

namespace throng {
namespace {

Vec2 drawSiteOffset(const SpawnSite& site, Random& random) {
  const float radius = site.disc.radius();
  switch (site.shape) {
    case SpawnSite::Shape::Line:
      return site.along * random.between(-radius, radius);
    case SpawnSite::Shape::Edge:
      return random.direction() * radius;
    default:
      return random.inDisc(radius);
  }
}

/// Reads a spawner's rate curve, whose points may be in any order.
float rateFactorOf(const Spawner& spawner, float seconds) {
  const std::vector<RatePoint>& curve = spawner.rateCurve;
  if (curve.empty()) {
    return 1;
  }
  RatePoint before = std::ranges::min(curve, {}, &RatePoint::time);
  RatePoint after = std::ranges::max(curve, {}, &RatePoint::time);
  const float time = spawner.repeatCurve && after.time > 0 ? wrapped(seconds, after.time) : seconds;
  for (const RatePoint& point : curve) {
    before = point.time <= time && point.time >= before.time ? point : before;
    after = point.time > time && point.time < after.time ? point : after;
  }
  return time >= before.time && after.time > before.time
             ? glm::mix(before.factor, after.factor,
                        ramp(time - before.time, after.time - before.time))
             : before.factor;
}

/// Runs one spawner for one tick.
class SpawnerTick {
 public:
  SpawnerTick(Simulation& sim, Index index, AgentFactory& factory)
      : sim_(sim),
        index_(index),
        spawner_(sim.pack.spawners[index]),
        source_(ownSpawning(sim).spawners[index]),
        factory_(factory) {}

  void run() {
    const std::int32_t& counted = spawner_.respawnDeadAgents ? source_.alive : source_.spawned;
    const int target = wantedCountOf(sim_, spawner_);
    const float rate = source_.rateOr(spawner_.spawnRate) * sim_.tickSeconds *
                       rateFactorOf(spawner_, static_cast<float>(source_.age) * sim_.tickSeconds);
    if (source_.age++ == 0 && !spawner_.rateCurve.empty()) {
      source_.credit = std::min(source_.credit, rate > 0 ? std::max(1.0F, rate) : 0);
    }
    if (counted >= target) {
      source_.isFilling = false;
    } else if (source_.credit >= 1) {
      Entries entries(sim_.scratch.memory());
      addEntries(sim_.pack, spawner_.agentList.index, entries);
      spawnWhileDue(source_, entries, counted, target,
                    [this](const AgentListEntry& entry) { return trySpawn(entry); });
    }
    earnCredit(source_, rate);
  }

 private:
  bool trySpawn(const AgentListEntry& entry) {
    const std::vector<SpawnSite>& sites = sim_.layout.spawnSites[index_];
    constexpr int attempts = 24;
    for (int attempt = 0; attempt < attempts && !sites.empty(); ++attempt) {
      const SpawnSite& site =
          sites[(spawner_.cycleSpawnLocs ? source_.turn : source_.random.bits()) % sites.size()];
      if (site.destination != noIndex && !switchesOf(sim_).destinations[site.destination]) {
        ++source_.turn;
        continue;
      }
      const NavPoint point = site.disc.at(sim_.navMesh, drawSiteOffset(site, source_.random));
      if (sim_.navigation.waysOf(entry.archetype.index)
              .graph()
              .connects(site.disc.centre(), point) &&
          factory_.findRoom(entry, point, spawner_.onlySpawnHidden, source_.random)) {
        ++source_.turn;
        spawn(entry, site);
        return true;
      }
    }
    // A point that a player keeps in view must not stop the others from taking their turns.
    source_.turn += spawner_.onlySpawnHidden ? 1 : 0;
    return false;
  }

  void spawn(const AgentListEntry& entry, const SpawnSite& site) {
    const Party party = factory_.create({.origin = {.spawner = index_},
                                         .lastStop = site.destination,
                                         .warmupTime = spawner_.agentWarmupTime});
    const Choice choice = chooseDestination(sim_, party);
    if (spawner_.warmupPosition && choice.destination != noIndex) {
      moveAlongTheWay(entry, party, choice.destination);
    }
    factory_.release(party, choice);
  }

  void moveAlongTheWay(const AgentListEntry& entry, const Party& party, Index destination) {
    const NavPoint start = bodyOf(sim_, party.leader()).point;
    if (!sim_.graphOf(party.leader()).connects(start, sim_.layout.routeGoals[destination])) {
      return;
    }
    const Path& path = sim_.waysOf(party.leader()).pathTo(destination, start);
    constexpr int attempts = 12;
    for (int attempt = 0; attempt < attempts; ++attempt) {
      const NavPoint point = path.at(sim_.navMesh, source_.random.unit());
      if (factory_.findRoom(entry, point, true, source_.random)) {
        factory_.move(party);
        return;
      }
    }
  }

  Simulation& sim_;
  Index index_;
  const Spawner& spawner_;
  SpawnSource& source_;
  AgentFactory& factory_;
};

}  // namespace

void startSpawner(Simulation& sim, Index spawner) {
  startSource(ownSpawning(sim).spawners[spawner],
              sim.spawning->spawners[spawner].rateOr(sim.pack.spawners[spawner].spawnRate) *
                  sim.tickSeconds);
}

void stopSpawner(Simulation& sim, Index spawner) {
  ownSpawning(sim).spawners[spawner].isRunning = false;
}

void destroyAgentsOfSpawner(Simulation& sim, Index spawner) {
  forEachAliveOrDead(sim, [&](AgentIndex agent) {
    if (originOf(sim, agent).spawner == spawner) {
      removeAgent(sim, agent, Removal::Destroyed);
    }
  });
}

void runSpawners(Simulation& sim, AgentFactory& factory) {
  for (Index index = 0; index < std::ssize(sim.pack.spawners); ++index) {
    if (sim.spawning->spawners[index].isRunning) {
      SpawnerTick(sim, index, factory).run();
    }
  }
}

int wantedCountOf(const Simulation& sim, const Spawner& spawner) {
  const double share = playersOf(sim).size() > 1 ? 1 - spawner.splitScreenNumReduction : 1;
  return static_cast<int>(
      std::floor(countByHour(sim, sim.spawning->spawners[&spawner - sim.pack.spawners.data()],
                             spawner, spawner.spawnNum) *
                     share +
                 0.5));
}

}  // namespace throng
