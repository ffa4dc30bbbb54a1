#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/scenes/internal.h"
#include "simcore/crowd/tables/restore.h"

namespace throng {
namespace {

void describePart(RowLayout& row, const ScenePart& part) {
  row.bits("performance", part.performance);
  row.flag("seeksCast", part.seeksCast);
  row.integer("role", part.role, 0, SceneBehavior::mostRoles - 1);
  row.time("since", part.since);
  row.deadline("restsUntil", part.restsUntil);
}

void describePerformance(RowLayout& row, const Performance& performance) {
  row.bits("number", performance.number);
  row.object("behavior", performance.behavior, IdList::Behaviors);
  row.flag("isPlaying", performance.isPlaying);
  row.bits("cast", performance.cast);
  row.integer("count", performance.count, 0, SceneBehavior::mostRoles);
  row.time("since", performance.since);
  row.deadline("until", performance.until);
  row.amount("centre", performance.centre);
  row.time("turnEnds", performance.turnEnds);
}

const SceneBehavior* sceneAt(const Simulation& sim, Index behavior) {
  return behavior != noIndex ? sim.pack.behaviors[behavior]->scene() : nullptr;
}

/// Whether a performance is of a scene that still has its roles, and has nobody twice.
bool isSound(const Simulation& sim, const Performance& performance) {
  const SceneBehavior* scene = sceneAt(sim, performance.behavior);
  const auto cast = std::span(performance.cast).first(performance.count);
  return scene != nullptr && performance.count >= 2 &&
         (!performance.isPlaying || performance.until != never) &&
         (scene->conversation() != nullptr || performance.count == std::ssize(scene->cast)) &&
         std::ranges::all_of(cast,
                             [&](AgentHandle one) { return std::ranges::count(cast, one) == 1; });
}

bool isPartSound(const Simulation& sim, AgentIndex agent) {
  const ScenePart& part = scenePartOf(sim, agent);
  const Action& action = actionOf(sim, agent);
  const SceneBehavior* scene =
      action.excursion.isReturning ? nullptr : sceneAt(sim, action.behavior);
  if (scene == nullptr) {
    return part.performance == 0 && !part.seeksCast;
  }
  if (part.seeksCast) {
    return part.performance == 0 && action.isTurning &&
           std::ranges::count(sim.scenes->seekers, sim.agents.handleOf(agent)) > 0;
  }
  const Performance* performance = performanceOf(sim, agent);
  return performance != nullptr && performance->behavior == action.behavior &&
         isIndexOf(part.role, scene->cast) && (performance->isPlaying || action.isTurning) &&
         std::ranges::count(std::span(performance->cast).first(performance->count),
                            sim.agents.handleOf(agent)) > 0;
}

}  // namespace

void declareScenes(Simulation& sim) {
  if (!sim.layout.hasScenes) {
    return;
  }
  ScenesState& own = ownScenes(sim);
  StateTables& tables = sim.tables;
  tables.beginSystem("scenes", 1);
  tables.perAgent("parts", own.parts, describePart);
  tables.list("performances", own.performances, describePerformance);
  tables.list("seekers", own.seekers,
              [](RowLayout& row, const AgentHandle& seeker) { row.bits("agent", seeker); });
  tables.single("totals", own.performanceCount, [](RowLayout& row, const std::uint32_t& count) {
    row.integer("performances", count, 0);
  });
}

void mendScenes(Simulation& sim, RestoreContext& /*restore*/) {
  if (!sim.layout.hasScenes) {
    return;
  }
  ScenesState& own = ownScenes(sim);
  std::uint32_t last = 0;
  std::erase_if(own.performances, [&](const Performance& performance) {
    const bool isKept = performance.number > last && performance.number <= own.performanceCount &&
                        isSound(sim, performance);
    last = isKept ? performance.number : last;
    return !isKept;
  });
  forEachAliveOrDead(sim, [&](AgentIndex agent) {
    if (!isPartSound(sim, agent)) {
      own.parts[agent] = {};
      if (sceneAt(sim, actionOf(sim, agent).behavior) != nullptr) {
        forgetActions(sim, agent);
      }
    }
  });
}

}  // namespace throng
