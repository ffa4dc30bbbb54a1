#include "simcore/nav/path.h"
#include "simcore/state/simulation.h"
#include "simcore/world/world.h"

namespace throng {

Tick World::tick() const {
  return sim_->tick - sim_->preRoll;
}

std::span<const Event> World::events() const {
  return sim_->events;
}

std::span<const Wire* const> World::firedWires() const {
  return sim_->firedWires;
}

void World::viewAgents(std::vector<AgentView>& views) const {
  const Agents& agents = sim_->agents;
  const std::size_t living = agents.living.size();
  views.resize(living + agents.dead.size());
  forEachInParallel(sim_->parallelFor, views.size(), [&](std::size_t at) {
    views[at] = viewOf(*sim_, at < living ? agents.living[at] : agents.dead[at - living]);
  });
}

std::optional<AgentView> World::viewAgent(AgentHandle handle) const {
  const Slot slot = sim_->agents.find(handle);
  return slot != noIndex ? std::optional(viewOf(*sim_, slot)) : std::nullopt;
}

std::vector<Vec3> World::routeOf(AgentHandle handle) const {
  const Slot slot = sim_->agents.findLiving(handle);
  if (slot == noIndex || sim_->agents.target[slot].approach == Approach::Stand) {
    return {};
  }
  const Target target = sim_->legOf(slot);
  const NavPoint here =
      sim_->agents.isCarried(slot) ? sim_->footingOf(slot) : sim_->agents.body[slot].point;
  std::vector<Vec3> corners = {here.position};
  if (target.goal != noIndex && here.isValid()) {
    const auto route = sim_->network.routes().routeTo(target.goal);
    if (sim_->graph().connects(here, route->goal())) {
      Path path;
      path.trace(*route, here);
      for (const NavPoint& corner : path.corners().first(path.corners().size() - 1)) {
        corners.push_back(corner.position);
      }
    }
  }
  corners.push_back(target.spot.position);
  if (const Index transit = sim_->agents.rideOf(slot).transit;
      transit != noIndex && !sim_->agents.isCarried(slot)) {
    corners.push_back(sim_->layout.transits[transit].to);
  }
  return corners;
}

std::optional<AgentHit> World::hitTest(Vec3 from, Vec3 to) const {
  return firstAgentHit(*sim_, from, to);
}

int World::queuePlacesOf(Index destination) const {
  return static_cast<int>(sim_->network.queueOf(destination).size());
}

LinkView World::viewLink(Index link) const {
  const LinkState& state = sim_->places.links[link];
  LinkView view{timetableOf(pack_->links[link], sim_->clock()), sim_->enabled.links[link],
                state.riders[0] + state.riders[1]};
  for (std::size_t transit = 0; transit < sim_->layout.transits.size(); ++transit) {
    view.waiting +=
        static_cast<int>(std::ranges::count_if(sim_->places.lines[transit], [&](Slot slot) {
          return sim_->layout.transits[transit].link == link && sim_->agents.ride[slot].isInLine();
        }));
  }
  return view;
}

Index World::linkOf(Index transit) const {
  return sim_->layout.transits[transit].link;
}

const Connections& World::connections() const {
  return sim_->network.connections();
}

const NavGraph& World::navGraph() const {
  return sim_->graph();
}

void World::trace(std::uint32_t agent, bool isOn) {
  if (isOn) {
    sim_->traced.insert(agent);
  } else {
    sim_->traced.erase(agent);
  }
}

std::span<const Decision> World::decisions() const {
  return sim_->decisions;
}

const WorldState& World::state() const {
  return *sim_;
}

}  // namespace throng
