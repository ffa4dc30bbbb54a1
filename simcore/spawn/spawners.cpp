#include "simcore/spawn/spawners.h"

#include "simcore/spawn/intake.h"
#include "simcore/spawn/start_fill.h"

namespace throng {
namespace {

Vec2 drawOffset(const SpawnSite& site, Random& random) {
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

bool isOpen(const Simulation& sim, const SpawnSite& site) {
  return site.destination == noIndex || sim.enabled.destinations[site.destination];
}

/// The points may be in any order.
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

/// One spawner, during one tick.
class Spawning {
 public:
  Spawning(Simulation& sim, Index index, Newcomers& newcomers)
      : sim_(sim),
        index_(index),
        spawner_(sim.pack.spawners[index]),
        source_(sim.spawners[index]),
        newcomers_(newcomers) {}

  void run() {
    const std::int32_t& counted = spawner_.respawnDeadAgents ? source_.alive : source_.spawned;
    const int target = targetOf(sim_, spawner_);
    const float rate = spawner_.spawnRate * sim_.tickSeconds *
                       rateFactorOf(spawner_, static_cast<float>(source_.age) * sim_.tickSeconds);
    if (source_.age++ == 0 && !spawner_.rateCurve.empty()) {
      source_.credit = std::min(source_.credit, rate > 0 ? std::max(1.0F, rate) : 0);
    }
    if (counted >= target) {
      source_.isFilling = false;
    } else if (source_.credit >= 1) {
      Entries entries(sim_.scratch.memory());
      addEntries(sim_.pack, spawner_.agentList.index, entries);
      takeIn(source_, entries, counted, target,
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
      if (!isOpen(sim_, site)) {
        ++source_.turn;
        continue;
      }
      const NavPoint point = site.disc.at(sim_.navMesh, drawOffset(site, source_.random));
      if (sim_.graph().connects(site.disc.centre(), point) &&
          newcomers_.findRoom(entry, point, spawner_.onlySpawnHidden, source_.random)) {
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
    const Party party = newcomers_.create(
        {.spawner = index_, .lastStop = site.destination, .warmupTime = spawner_.agentWarmupTime},
        source_);
    const Choice choice = chooseDestination(sim_, party);
    if (spawner_.warmupPosition && choice.destination != noIndex) {
      moveAlongTheWay(entry, party, choice.destination);
    }
    newcomers_.letGo(party, choice);
  }

  void moveAlongTheWay(const AgentListEntry& entry, const Party& party, Index destination) {
    const NavPoint start = sim_.agents.body[party.leader()].point;
    if (!sim_.graph().connects(start, sim_.layout.goals[destination])) {
      return;
    }
    const Path& path = sim_.network.pathTo(destination, start);
    constexpr int attempts = 12;
    for (int attempt = 0; attempt < attempts; ++attempt) {
      if (newcomers_.findRoom(entry, path.at(sim_.navMesh, source_.random.unit()), true,
                              source_.random)) {
        newcomers_.move(party);
        return;
      }
    }
  }

  Simulation& sim_;
  Index index_;
  const Spawner& spawner_;
  SourceState& source_;
  Newcomers& newcomers_;
};

}  // namespace

void prepareSpawners(Simulation& sim) {
  sim.guests.random = Random(Hasher().add(sim.seed).value());
  for (const Spawner& spawner : sim.pack.spawners) {
    sim.spawners.push_back({Random(Hasher().add(sim.seed).addText(spawner.id).value())});
    if (spawner.autoStart) {
      startSource(sim.spawners.back(), spawner.spawnRate * sim.tickSeconds);
    }
  }
}

void runSpawners(Simulation& sim, Newcomers& newcomers) {
  if (sim.tick == 0) {
    fillDestinations(sim, newcomers);
  }
  for (const Guest& guest : sim.invited) {
    newcomers.admit(guest);
  }
  for (Index index = 0; index < std::ssize(sim.spawners); ++index) {
    if (sim.spawners[index].isRunning) {
      Spawning(sim, index, newcomers).run();
    }
  }
}

int targetOf(const Simulation& sim, const Spawner& spawner) {
  const double share = sim.players.size() > 1 ? 1 - spawner.splitScreenNumReduction : 1;
  return static_cast<int>(std::floor(spawner.spawnNum * share + 0.5));
}

}  // namespace throng
