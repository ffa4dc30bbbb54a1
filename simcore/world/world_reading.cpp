#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/queues/queues.h"
#include "simcore/crowd/script/script.h"
#include "simcore/crowd/stimuli/stimuli.h"
#include "simcore/crowd/vehicles/vehicles.h"
#include "simcore/world/world.h"

namespace throng {

Tick World::tick() const {
  return sim_->tick - sim_->startTick;
}

std::uint64_t World::hash() const {
  return sim_->tables.hash();
}

std::span<const Event> World::events() const {
  return sim_->events;
}

std::span<const Wire* const> World::firedWires() const {
  return sim_->firedWires;
}

std::span<const Decision> World::decisions() const {
  return sim_->decisions;
}

void World::trace(std::uint32_t agent, bool isOn) {
  if (isOn) {
    sim_->traced.insert(agent);
  } else {
    sim_->traced.erase(agent);
  }
}

int World::livingCount() const {
  return static_cast<int>(sim_->agents.living().size());
}

std::uint32_t World::spawnedCount() const {
  return sim_->agents.spawnedCount();
}

std::size_t World::handleIndexLimit() const {
  return sim_->agents.rowCount();
}

void World::viewAgents(std::vector<AgentView>& views) const {
  const auto living = sim_->agents.living();
  const auto dead = sim_->agents.dead();
  views.resize(living.size() + dead.size());
  forEachInParallel(sim_->parallelFor, views.size(), [&](std::size_t at) {
    views[at] = viewOf(*sim_, at < living.size() ? living[at] : dead[at - living.size()]);
  });
}

std::vector<AgentPlace> World::livingAgents() const {
  std::vector<AgentPlace> places(sim_->agents.living().size());
  std::ranges::transform(sim_->agents.living(), places.begin(),
                         [this](AgentIndex agent) { return placeOf(*sim_, agent); });
  return places;
}

std::optional<AgentHandle> World::findAgent(AgentId id) const {
  const AgentIndex agent = sim_->agents.findId(id);
  return agent != noIndex ? std::optional(sim_->agents.handleOf(agent)) : std::nullopt;
}

std::optional<AgentView> World::viewAgent(AgentHandle handle) const {
  const AgentIndex agent = sim_->agents.find(handle);
  return agent != noIndex ? std::optional(viewOf(*sim_, agent)) : std::nullopt;
}

std::optional<AgentPlan> World::viewPlan(AgentHandle handle) const {
  const AgentIndex agent = sim_->agents.find(handle);
  return agent != noIndex ? std::optional(planOf(*sim_, agent)) : std::nullopt;
}

std::vector<Vec3> World::routeOf(AgentHandle handle) const {
  const Simulation& sim = *sim_;
  const AgentIndex agent = sim.agents.findLiving(handle);
  if (agent == noIndex || legOf(sim, agent).approach == Approach::Stand) {
    return {};
  }
  std::vector<Vec3> corners = sim.waysOf(agent).cornersOf(walkOf(sim, agent));
  corners.insert(corners.begin(),
                 isCarried(sim, agent) ? footingOf(sim, agent).position : positionOf(sim, agent));
  if (const Index lane = tripOf(sim, agent).lane;
      lane != noIndex && !isCarried(sim, agent) && !hasMark(sim, agent)) {
    corners.push_back(sim.layout.linkLanes[lane].to);
  }
  return corners;
}

bool World::canReach(AgentHandle handle, Index destination) const {
  const AgentIndex agent = sim_->agents.find(handle);
  return agent != noIndex && throng::canReach(*sim_, agent, destination);
}

bool World::isScaredOff(AgentHandle handle, Index destination) const {
  const AgentIndex agent = sim_->agents.findLiving(handle);
  return agent != noIndex && (isPanicked(*sim_, agent) || isFrightening(*sim_, agent, destination));
}

std::optional<AgentHit> World::hitTest(Vec3 from, Vec3 to) const {
  return firstAgentHit(*sim_, from, to);
}

DestinationView World::viewDestination(Index destination) const {
  DestinationView view{
      .claims = occupancyOf(*sim_, destination).claims,
      .holders = occupancyOf(*sim_, destination).holders,
      .queuePlaces = static_cast<int>(sim_->navigation.queuePlacesOf(destination).size())};
  for (const AgentIndex agent : queueAt(*sim_, destination)) {
    view.queue.push_back(placeOf(*sim_, agent));
  }
  return view;
}

LinkView World::viewLink(Index link) const {
  return {timetableOf(pack_->links[link], sim_->clockSeconds()), switches().links[link],
          riderCountOf(*sim_, link), waitingCountOf(*sim_, link)};
}

std::vector<VehicleView> World::vehicles() const {
  std::vector<VehicleView> views;
  forEachVehicle(*sim_, [&](Index vehicle) {
    const Drive& drive = driveOf(*sim_, vehicle);
    const Vec3 reach = atHeight(drive.facing() * (pack_->vehicles[vehicle].size.z / 2), 0);
    const NavPoint front = sim_->navMesh.snap(drive.position + reach);
    const NavPoint rear = sim_->navMesh.snap(drive.position - reach);
    const float fall = front.isValid() && rear.isValid() ? rear.position.y - front.position.y : 0;
    views.push_back(
        {vehicle, drive.position, yawOfDirection(drive.facing()),
         yawOfDirection({fall, 2 * glm::length(reach)}),
         drive.isReversing() ? -drive.speed : drive.speed,
         static_cast<float>(drive.blockedBy == noIndex ? drive.blockedFor : drive.deadlockedFor) *
             sim_->tickSeconds});
  });
  return views;
}

std::span<const PlayerState> World::players() const {
  return playersOf(*sim_);
}

const Switches& World::switches() const {
  return switchesOf(*sim_);
}

std::vector<Alarm> World::alarms() const {
  std::vector<Alarm> sounding = sim_->behaviors->alarms;
  std::erase_if(sounding, [this](const Alarm& alarm) { return sim_->tick > alarm.until; });
  return sounding;
}

const NavGraph& World::navGraph() const {
  return sim_->commonGraph();
}

std::vector<StimulusView> World::stimuli() const {
  std::vector<StimulusView> views;
  for (const Raising& raising : raisingsOf(*sim_)) {
    if (sim_->tick <= raising.until && !raising.isCutShort) {
      views.push_back({raising.stimulus, raising.source.point});
    }
  }
  return views;
}

float World::hour() const {
  return hourOf(*sim_);
}

float World::variable(Index index) const {
  return sim_->script->variables[index].value;
}

}  // namespace throng
