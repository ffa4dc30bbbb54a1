#include "simcore/crowd/obstacles/obstacles.h"

#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/tables/restore.h"

namespace throng {

struct ObstacleState::Key {};

namespace {

// In seconds.
constexpr float surveyPeriod = 0.25F;
constexpr float preparingTime = 1;
constexpr float noticingTime = 0.5F;
/// An obstacle that strays less than this many metres, as one does that physics holds, stands
/// still.
constexpr float jitter = 0.1F;

ObstacleState& ownObstacles(Simulation& sim) {
  return sim.obstacles.edit({});
}

auto sortKeyOf(const Obstacle& obstacle) {
  return std::tie(obstacle.position.x, obstacle.position.z, obstacle.position.y, obstacle.radius,
                  obstacle.half.x, obstacle.half.y, obstacle.height, obstacle.heading.x,
                  obstacle.heading.y);
}

bool isAlike(const Obstacle& a, const Obstacle& b) {
  const float swing = glm::distance(a.heading, b.heading) * glm::length(a.half);
  return glm::distance(a.position, b.position) + swing + glm::distance(a.half, b.half) +
             std::abs(a.radius - b.radius) + std::abs(a.height - b.height) <
         jitter;
}

/// Returns the one of some obstacles, in order of position, that is all but the same, or null.
const Obstacle* findAlike(std::span<const Obstacle> known, const Obstacle& obstacle) {
  const auto alongX = [](const Obstacle& other) { return other.position.x; };
  const auto first = std::ranges::lower_bound(known, obstacle.position.x - jitter, {}, alongX);
  for (auto other = first; other != known.end() && alongX(*other) < obstacle.position.x + jitter;
       ++other) {
    if (std::abs(other->position.z - obstacle.position.z) < jitter && isAlike(*other, obstacle)) {
      return &*other;
    }
  }
  return nullptr;
}

void putInOrder(std::vector<Obstacle>& obstacles) {
  std::ranges::sort(obstacles, {}, sortKeyOf);
  obstacles.erase(std::ranges::unique(obstacles).begin(), obstacles.end());
}

/// An obstacle is parked once two surveys have found it in the same place.
void survey(Simulation& sim) {
  ObstacleState& own = ownObstacles(sim);
  std::vector<Obstacle> resting;
  std::vector<Obstacle> parked;
  for (Obstacle obstacle : obstaclesOf(sim)) {
    if (obstacle.keepsRoutes ||
        lengthSquared(std::exchange(obstacle.velocity, Vec2(0))) > square(0.2F)) {
      continue;
    }
    const Obstacle* before = findAlike(own.resting, obstacle);
    resting.push_back(before != nullptr ? *before : obstacle);
    if (before != nullptr) {
      parked.push_back(*before);
    }
  }
  putInOrder(resting);
  putInOrder(parked);
  own.timing.needsSurvey = resting != parked;
  own.resting = std::move(resting);
  if (parked != own.parked) {
    own.nextParked = std::move(parked);
    own.timing.switchAt = sim.after(preparingTime);
  }
}

void describeObstacle(RowLayout& row, const Obstacle& obstacle) {
  row.amount("position", obstacle.position);
  row.rate("velocity", obstacle.velocity);
  row.number("radius", obstacle.radius, 0, 100);
  row.rate("height", obstacle.height);
  row.number("half", obstacle.half, 0, 100);
  row.unit("heading", obstacle.heading);
  row.flag("keepsRoutes", obstacle.keepsRoutes);
}

}  // namespace

NavPoint clearOfObstacles(const Simulation& sim, AgentIndex agent, const NavPoint& point) {
  const Detours* detours = sim.waysOf(agent).detours();
  return detours != nullptr && point.isValid() ? detours->uncovered(point) : point;
}

void setObstacles(Simulation& sim, std::span<const Obstacle> obstacles) {
  ObstacleState& own = ownObstacles(sim);
  if (!std::ranges::equal(own.given, obstacles)) {
    // A recording holds only those that differ, so one that has -0 for 0 must not be replaced.
    own.given.resize(obstacles.size());
    std::ranges::transform(
        own.given, obstacles, own.given.begin(),
        [](const Obstacle& known, const Obstacle& next) { return known == next ? known : next; });
    own.timing.needsSurvey = true;
    sim.obstacleGrid.rebuild(sim.pack.fixtures, own.given);
  }
}

void parkObstacles(Simulation& sim) {
  ObstacleState& own = ownObstacles(sim);
  ObstacleState::Timing& timing = own.timing;
  if (sim.tick >= timing.switchAt) {
    own.parked = std::exchange(own.nextParked, {});
    timing.switchAt = never;
    timing.switchedAt = sim.tick;
    sim.navigation.goRound(own.parked);
  } else if (timing.switchAt != never) {
    sim.navigation.prepareToGoRound(own.nextParked,
                                    1 + sim.secondsSince(timing.switchAt - 1) / preparingTime);
  } else if (timing.needsSurvey && sim.tick % sim.ticksIn(surveyPeriod) == 0) {
    survey(sim);
  }
  // People take turns to notice, so that no step has the whole crowd's work.
  if (const Tick period = sim.ticksIn(noticingTime); sim.tick - timing.switchedAt < period) {
    forEachAlive(sim, [&](AgentIndex agent) {
      if (sim.isTurnOf(agent, period)) {
        noticeDetours(sim, agent);
      }
    });
  }
}

void declareObstacles(Simulation& sim) {
  ObstacleState& own = ownObstacles(sim);
  StateTables& tables = sim.tables;
  // Saves have the game's list under this name.
  tables.beginSystem("players", 1);
  tables.list("obstacles", own.given, describeObstacle);
  tables.beginSystem("obstacles", 1);
  tables.list("resting", own.resting, describeObstacle);
  tables.list("parked", own.parked, describeObstacle);
  tables.list("nextParked", own.nextParked, describeObstacle);
  tables.single("timing", own.timing, [](RowLayout& row, const ObstacleState::Timing& timing) {
    row.flag("needsSurvey", timing.needsSurvey);
    row.deadline("switchAt", timing.switchAt);
    row.time("switchedAt", timing.switchedAt);
  });
}

void followObstacles(Simulation& sim) {
  sim.obstacleGrid.rebuild(sim.pack.fixtures, sim.obstacles->given);
  sim.navigation.goRound(sim.obstacles->parked);
}

void mendObstacles(Simulation& sim, const RestoreContext& restore) {
  ObstacleState& own = ownObstacles(sim);
  putInOrder(own.resting);
  const bool wasNeverSurveyed =
      own.resting.empty() && std::ranges::any_of(own.given, [](const Obstacle& obstacle) {
        return !obstacle.keepsRoutes && obstacle.velocity == Vec2(0);
      });
  own.timing.needsSurvey = own.timing.needsSurvey || !restore.isSamePack || wasNeverSurveyed;
  followObstacles(sim);
}

}  // namespace throng
