#include "model/analysis/watch.h"

#include <numeric>

#include "model/analysis/detectors.h"
#include "model/document/analysis_types.h"
#include "model/document/resolve.h"
#include "simcore/base/angles.h"

namespace throng {
namespace {

void noteChoice(Watch& watch, const World& world, const Event& event) {
  ++watch.visits[event.destination].chosen;
  const Errand& errand = world.state().agents.errand[event.handle.slot];
  if (errand.lastStop == noIndex) {
    return;
  }
  const auto& ways = world.pack().destinations[errand.lastStop].nextDestinations;
  const auto weightOf = [&](const Reference& way) {
    return way.index != noIndex ? world.pack().destinations[way.index].frequency : 0;
  };
  const float total = std::transform_reduce(ways.begin(), ways.end(), 0.0F, std::plus(), weightOf);
  const float even = 1 / static_cast<float>(ways.size());
  for (const Reference& way : std::ranges::count(ways, event.destination, &Reference::index) > 0
                                  ? std::span(ways)
                                  : std::span<const Reference>()) {
    if (way.index != noIndex && way.index != errand.stopBefore &&
        world.state().enabled.destinations[way.index]) {
      watch.visits[way.index].passedOver +=
          weightOf(way) > 0 ? std::clamp(weightOf(way) / total, even / 4, even) : even;
    }
  }
}

void noteArrival(Watch& watch, const World& world, const Event& event) {
  Track& track = watch.tracks[event.handle.slot];
  Visits& visits = watch.visits[event.destination];
  ++visits.served;
  if (track.queuedAt != never) {
    const auto wait = static_cast<float>(world.tick() - track.queuedAt) /
                      static_cast<float>(world.pack().settings.tickRate);
    ++visits.waits;
    visits.totalWait += wait;
    visits.longestWait = std::max(visits.longestWait, wait);
  }
  if (track.lastStop != noIndex) {
    ++watch.traffic[{track.lastStop, event.destination}];
  }
  track.queuedAt = never;
  track.lastStop = event.destination;
}

void noteEvent(Watch& watch, const World& world, const Event& event) {
  const Slot slot = event.handle.slot;
  if (event.kind == EventKind::Spawned) {
    watch.tracks[slot] = {.anchor = event.position,
                          .lastStop = world.state().agents.errand[slot].lastStop};
    watch.tracks[slot].trail.fill(event.position);
  } else if (event.kind == EventKind::QueueJoined) {
    watch.tracks[slot].queuedAt = world.tick();
  } else if (event.kind == EventKind::DestinationChosen) {
    watch.tracks[slot].queuedAt = never;
    watch.tracks[slot].toGo = INFINITY;
    noteChoice(watch, world, event);
  } else if (event.kind == EventKind::Reached) {
    noteArrival(watch, world, event);
  }
}

void follow(Watch& watch, const World& world, const AgentView& agent, float seconds) {
  constexpr float slowShare = 0.35F;
  constexpr std::size_t mostEscapes = 24;
  Track& track = watch.tracks[agent.handle.slot];
  std::shift_right(track.trail.begin(), track.trail.end(), 1);
  track.trail[0] = agent.position;
  const bool isWalking = agent.activity == Activity::Walking && !agent.isPaused &&
                         agent.ride.link == noIndex && agent.ride.stage == RideStage::None;
  const float pace = glm::distance(track.trail[0], track.trail[2]) / (2 * seconds);
  const bool isSlow =
      isWalking && pace < slowShare * world.pack().archetypes[agent.archetype].maxWalkingSpeed;
  if (isWalking && !isSlow && track.slowFor >= 2) {
    watch.escapes.push_front(track.trail[1]);
    watch.escapes.resize(std::min(watch.escapes.size(), mostEscapes));
  }
  track.slowFor = isSlow ? track.slowFor + seconds : 0;
  track.waitingFor = agent.activity == Activity::Waiting ? track.waitingFor + seconds : 0;
  track.stillFor += seconds;
  // Someone who is stuck paces about, and someone who goes round an obstacle may get no nearer.
  const float toGo =
      glm::distance(agent.position, world.state().agents.target[agent.handle.slot].spot.position);
  if (!isWalking || toGo < track.toGo - 0.6F || glm::distance(track.anchor, agent.position) > 6) {
    track.toGo = toGo;
    track.anchor = agent.position;
    track.stillFor = 0;
  }
}

void tally(Watch& watch, const AgentView& agent, std::span<const Tripwire> tripwires) {
  const Track& track = watch.tracks[agent.handle.slot];
  HeatCell& cell = watch.heat[cellKeyOf(agent.position, 1)];
  const float top = cell.people == 0 ? agent.position.y : std::max(cell.centre.y, agent.position.y);
  cell.centre = atHeight(glm::floor(flat(agent.position)) + 0.5F, top);
  ++cell.people;
  cell.speed += agent.speed;
  cell.waiting += track.slowFor > 1 || track.waitingFor > 0 ||
                          agent.activity == Activity::Queueing ||
                          agent.stateKind() == AgentState::Boarding
                      ? 1
                      : 0;
  for (std::size_t index = 0; index < tripwires.size(); ++index) {
    const Tripwire& wire = tripwires[index];
    const auto share = shareAtCrossing(flat(track.trail[1]), flat(agent.position), flat(wire.start),
                                       flat(wire.end));
    watch.crossings[index] +=
        share.value_or(0) > 0 && std::abs(agent.position.y - wire.start.y) < 1.2F ? 1 : 0;
  }
}

}  // namespace

Tripwire tripwireOf(const Level& level, const Id& id) {
  const auto line = resolve<FlowLine>(level, id);
  const Vec3 half = atHeight(directionOfYaw(line.yaw() + 90) * (line.length / 2), 0);
  return {id, line.position - half, line.position + half};
}

std::vector<Tripwire> tripwiresOf(const Level& level) {
  std::vector<Tripwire> tripwires;
  for (const Id& id : level.ofType(FlowLine::typeName)) {
    tripwires.push_back(tripwireOf(level, id));
  }
  return tripwires;
}

Sightings Watch::observe(const World& world, std::span<const Tripwire> tripwires) {
  const Pack& pack = world.pack();
  const Agents& agents = world.state().agents;
  tracks.resize(agents.body.size());
  visits.resize(pack.destinations.size());
  crossings.resize(tripwires.size());
  Detectors detectors(*this, world);
  for (const Event& event : world.events()) {
    noteEvent(*this, world, event);
    detectors.consider(event);
  }
  for (const Wire* wire : world.firedWires()) {
    firings[wire] = world.tick();
  }
  if (const Tick interval = pack.settings.tickRate / looksASecond; world.tick() % interval == 0) {
    const float seconds = static_cast<float>(interval) / static_cast<float>(pack.settings.tickRate);
    looks += world.tick() > 0 ? 1 : 0;
    for (const Slot slot : agents.living) {
      const AgentView agent = *world.viewAgent(agents.handleOf(slot));
      follow(*this, world, agent, seconds);
      if (world.tick() > 0) {
        tally(*this, agent, tripwires);
      }
    }
    detectors.lookRound(seconds);
  }
  return detectors.takeSightings();
}

float Watch::waitOf(const World& world, Slot slot) const {
  const bool isQueueing = world.state().agents.errand[slot].activity == Activity::Queueing &&
                          tracks[slot].queuedAt != never;
  return isQueueing ? static_cast<float>(world.tick() - tracks[slot].queuedAt) /
                          static_cast<float>(world.pack().settings.tickRate)
                    : 0;
}

std::size_t Watch::byteSize() const {
  constexpr std::size_t bytesInANode = 64;
  return tracks.size() * sizeof(Track) + visits.size() * sizeof(Visits) +
         (traffic.size() + heat.size() + firings.size()) * bytesInANode;
}

std::uint64_t cellKeyOf(Vec3 position, float width) {
  constexpr float storey = 1.5F;
  const glm::ivec3 cell(glm::floor(position / Vec3(width, storey, width) + Vec3(0, 0.5F, 0)));
  const auto bits = [](int number) { return static_cast<std::uint64_t>(number) & 0x1fffffU; };
  return bits(cell.x) | bits(cell.y) << 21U | bits(cell.z) << 42U;
}

}  // namespace throng
