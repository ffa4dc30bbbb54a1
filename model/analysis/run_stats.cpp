#include "model/analysis/run_stats.h"

#include <numeric>

#include "model/analysis/detectors.h"
#include "model/document/analysis_types.h"
#include "model/document/resolve.h"
#include "simcore/base/angles.h"

namespace throng::inline model {
namespace {

void noteChoice(RunStats& stats, const World& world, const Event& event) {
  ++stats.visits[event.destination].chosen;
  const AgentPlan plan = world.viewPlan(event.handle).value_or(AgentPlan());
  if (plan.lastStop == noIndex) {
    return;
  }
  const auto& ways = world.pack().destinations[plan.lastStop].nextDestinations;
  const auto weightOf = [&](const Reference& way) {
    if (way.index == noIndex) {
      return 0.0F;
    }
    const Destination& destination = world.pack().destinations[way.index];
    return destination.frequency * destination.factorAt(world.hour());
  };
  const float total = std::transform_reduce(ways.begin(), ways.end(), 0.0F, std::plus(), weightOf);
  const float even = 1 / static_cast<float>(ways.size());
  for (const Reference& way : std::ranges::count(ways, event.destination, &Reference::index) > 0
                                  ? std::span(ways)
                                  : std::span<const Reference>()) {
    if (way.index != noIndex && way.index != plan.stopBefore &&
        world.switches().destinations[way.index] && !world.isScaredOff(event.handle, way.index)) {
      stats.visits[way.index].passedOver +=
          weightOf(way) > 0 ? std::clamp(weightOf(way) / total, even / 4, even) : even;
    }
  }
}

void noteArrival(RunStats& stats, const World& world, const Event& event) {
  AgentStats& track = stats.agentStats[event.handle.index];
  DestinationStats& visits = stats.visits[event.destination];
  ++visits.served;
  if (track.queuedAt != never) {
    const auto wait = static_cast<float>(world.tick() - track.queuedAt) /
                      static_cast<float>(world.pack().settings.tickRate);
    ++visits.waits;
    visits.totalWait += wait;
    visits.longestWait = std::max(visits.longestWait, wait);
  }
  if (track.lastStop != noIndex) {
    ++stats.traffic[{track.lastStop, event.destination}];
  }
  track.queuedAt = never;
  track.lastStop = event.destination;
}

void noteEvent(RunStats& stats, const World& world, const Event& event) {
  const AgentIndex agent = event.handle.index;
  if (event.kind == EventKind::Spawned) {
    stats.agentStats[agent] = {
        .anchor = event.position,
        .lastStop = world.viewPlan(event.handle).value_or(AgentPlan()).lastStop};
    stats.agentStats[agent].trail.fill(event.position);
  } else if (event.kind == EventKind::QueueJoined) {
    stats.agentStats[agent].queuedAt = std::min(stats.agentStats[agent].queuedAt, world.tick());
  } else if (event.kind == EventKind::DestinationChosen) {
    if (!std::exchange(stats.agentStats[agent].waitsForRoom, false)) {
      stats.agentStats[agent].queuedAt = never;
    }
    stats.agentStats[agent].toGo = INFINITY;
    noteChoice(stats, world, event);
  } else if (event.kind == EventKind::Reached) {
    noteArrival(stats, world, event);
  }
}

/// Times the waits that should end by themselves: for room, in a queue or a line, and for a group.
void followWait(AgentStats& track, const World& world, const AgentView& agent,
                const AgentPlan& plan, float seconds) {
  if (plan.waitForRoom) {
    track.queuedAt = world.tick() - world.pack().settings.ticksIn(*plan.waitForRoom);
  }
  track.waitsForRoom = plan.waitForRoom.has_value();
  const Index rank = std::max(plan.placeInLine, plan.placeInQueue);
  const AgentState state = agent.ride.link != noIndex && !plan.isHeldAtLink && rank == noIndex
                               ? AgentState::Walking
                               : agent.calmStateKind();
  track.unmovedFor += seconds;
  if (std::exchange(track.state, state) != state || rank < track.bestRank) {
    track.bestRank = rank;
    track.unmovedFor = 0;
  }
}

void follow(RunStats& stats, const World& world, const AgentView& agent, float seconds) {
  constexpr float slowShare = 0.35F;
  constexpr std::size_t mostEscapes = 24;
  AgentStats& track = stats.agentStats[agent.handle.index];
  std::shift_right(track.trail.begin(), track.trail.end(), 1);
  track.trail[0] = agent.position;
  const bool isWalking =
      (agent.activity == Activity::Walking || agent.activity == Activity::OnRoute) &&
      !agent.isPaused && agent.ride.link == noIndex && agent.ride.stage == RideStage::None;
  const float pace = glm::distance(track.trail[0], track.trail[2]) / (2 * seconds);
  const bool isSlow =
      isWalking && pace < slowShare * world.pack().archetypes[agent.archetype].maxWalkingSpeed;
  if (isWalking && !isSlow && track.slowFor >= 2) {
    stats.escapes.push_front(track.trail[1]);
    stats.escapes.resize(std::min(stats.escapes.size(), mostEscapes));
  }
  track.slowFor = isSlow ? track.slowFor + seconds : 0;
  // Someone in a panic who has no destination runs clear, as it is meant to.
  const bool isWaiting = agent.activity == Activity::Waiting && !agent.isPanicked;
  track.waitingFor = isWaiting ? track.waitingFor + seconds : 0;
  track.stillFor += seconds;
  const AgentPlan plan = *world.viewPlan(agent.handle);
  followWait(track, world, agent, plan, seconds);
  // Progress has two tests: a stuck agent paces about, and one on a detour may get no nearer.
  const float toGo = glm::distance(agent.position, plan.target);
  // A hairpin passes neither, but the walker strides on and its route grows shorter.
  const bool isOnHairpin = track.stillFor >= 15 && !isSlow && plan.secondsStalled == 0 &&
                           glm::distance(track.trail.front(), track.trail.back()) > 1.5F;
  if (!isWalking || isOnHairpin || toGo < track.toGo - 0.6F ||
      glm::distance(track.anchor, agent.position) > 6) {
    track.toGo = toGo;
    track.anchor = agent.position;
    track.stillFor = 0;
  }
}

void tally(RunStats& stats, const AgentView& agent, std::span<const CountingLine> countingLines) {
  const AgentStats& track = stats.agentStats[agent.handle.index];
  HeatCell& cell = stats.heat[cellKeyOf(agent.position, 1)];
  const float top = cell.people == 0 ? agent.position.y : std::max(cell.centre.y, agent.position.y);
  cell.centre = atHeight(glm::floor(flat(agent.position)) + 0.5F, top);
  ++cell.people;
  cell.speed += agent.speed;
  cell.waiting += track.slowFor > 1 || track.waitingFor > 0 ||
                          agent.activity == Activity::Queueing ||
                          agent.stateKind() == AgentState::Boarding
                      ? 1
                      : 0;
  for (std::size_t index = 0; index < countingLines.size(); ++index) {
    const CountingLine& line = countingLines[index];
    const auto share = shareAtCrossing(flat(track.trail[1]), flat(agent.position), flat(line.start),
                                       flat(line.end));
    stats.crossings[index] +=
        share.value_or(0) > 0 && std::abs(agent.position.y - line.start.y) < 1.2F ? 1 : 0;
  }
}

void carryOver(RunStats& stats, const Pack& before, const Pack& after) {
  const auto same = [&](Index index) {
    return sameObjectIn(after.destinations, before.destinations, index);
  };
  std::vector<DestinationStats> visits(after.destinations.size());
  for (Index index = 0; index < std::ssize(stats.visits); ++index) {
    if (same(index) != noIndex) {
      visits[same(index)] = stats.visits[index];
    }
  }
  stats.visits = std::move(visits);
  for (const auto& [ends, trips] : std::exchange(stats.traffic, {})) {
    if (same(ends.first) != noIndex && same(ends.second) != noIndex) {
      stats.traffic[{same(ends.first), same(ends.second)}] = trips;
    }
  }
  for (AgentStats& agent : stats.agentStats) {
    agent.lastStop = same(agent.lastStop);
  }
  stats.firings.clear();
}

}  // namespace

CountingLine countingLineOf(const Level& level, const Id& id) {
  const auto line = resolve<FlowLine>(level, id);
  const Vec3 half = atHeight(directionOfYaw(line.yaw() + 90) * (line.length / 2), 0);
  return {id, line.position - half, line.position + half};
}

std::vector<CountingLine> countingLinesOf(const Level& level) {
  std::vector<CountingLine> countingLines;
  for (const Id& id : level.ofType(FlowLine::typeName)) {
    countingLines.push_back(countingLineOf(level, id));
  }
  return countingLines;
}

StepFindings RunStats::observe(const World& world, std::span<const CountingLine> countingLines) {
  const Pack& pack = world.pack();
  if (observedPack != world.sharedPack()) {
    carryOver(*this, observedPack ? *observedPack : pack, pack);
    observedPack = world.sharedPack();
  }
  agentStats.resize(world.handleIndexLimit());
  visits.resize(pack.destinations.size());
  crossings.resize(countingLines.size());
  Detectors detectors(*this, world);
  for (const Event& event : world.events()) {
    noteEvent(*this, world, event);
    detectors.consider(event);
  }
  for (const Wire* wire : world.firedWires()) {
    firings[wire] = world.tick();
  }
  if (const Tick interval = pack.settings.tickRate / samplesASecond; world.tick() % interval == 0) {
    const float seconds = static_cast<float>(interval) / static_cast<float>(pack.settings.tickRate);
    looks += world.tick() > 0 ? 1 : 0;
    for (const AgentPlace& place : world.livingAgents()) {
      const AgentView agent = *world.viewAgent(place.handle);
      follow(*this, world, agent, seconds);
      if (world.tick() > 0) {
        tally(*this, agent, countingLines);
      }
    }
    detectors.runPeriodicChecks(seconds);
  }
  return detectors.takeStepFindings();
}

float RunStats::waitOf(const World& world, AgentHandle agent) const {
  const Tick queuedAt = agentStats[agent.index].queuedAt;
  return queuedAt != never ? static_cast<float>(world.tick() - queuedAt) /
                                 static_cast<float>(world.pack().settings.tickRate)
                           : 0;
}

std::size_t RunStats::byteSize() const {
  constexpr std::size_t bytesInANode = 64;
  return agentStats.size() * sizeof(AgentStats) + visits.size() * sizeof(DestinationStats) +
         (traffic.size() + heat.size() + firings.size()) * bytesInANode;
}

std::uint64_t cellKeyOf(Vec3 position, float width) {
  constexpr float storey = 1.5F;
  const glm::ivec3 cell(glm::floor(position / Vec3(width, storey, width) + Vec3(0, 0.5F, 0)));
  const auto bits = [](int number) { return static_cast<std::uint64_t>(number) & 0x1fffffU; };
  return bits(cell.x) | bits(cell.y) << 21U | bits(cell.z) << 42U;
}

}  // namespace throng::inline model
