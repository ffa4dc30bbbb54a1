#include "editor/preview/frame.h"

namespace throng {
namespace {

std::map<Connection, Tick> firingsOf(const Pack& pack, const Watch& watch) {
  std::map<Connection, Tick> named;
  for (const ScriptNode& node : pack.nodes) {
    for (const Wire& wire : node.wires) {
      if (const auto fired = watch.firings.find(&wire); fired != watch.firings.end()) {
        named[{node.id, std::string(wire.output), pack.nodes[wire.target].id,
               std::string(wire.input)}] = fired->second;
      }
    }
  }
  return named;
}

void addAccount(Frame& frame, const Rehearsal& rehearsal, const Wishes& wishes) {
  const World& world = rehearsal.world();
  frame.story = rehearsal.story();
  if (const AgentView* agent = frame.find(wishes.subject.number)) {
    frame.account = describeAgent(world, rehearsal.watch(), *agent);
    frame.route = world.routeOf(agent->handle);
  } else if (const Index index = findById(world.pack().destinations, wishes.destination);
             index != noIndex) {
    frame.account = describeDestination(world, rehearsal.watch(), index);
  }
}

}  // namespace

const AgentView* Frame::find(std::uint32_t number) const {
  const auto found =
      number != 0 ? std::ranges::find(agents, number, &AgentView::number) : agents.end();
  return found != agents.end() ? &*found : nullptr;
}

Frame frameOf(Rehearsal& rehearsal, const Wishes& wishes) {
  const World& world = rehearsal.world();
  const WorldState& state = world.state();
  const Watch& watch = rehearsal.watch();
  Frame frame{.pack = world.sharedPack(),
              .tick = world.tick(),
              .seconds = world.seconds(),
              .players = state.players,
              .enabled = state.enabled,
              .alarms = state.script.alarms,
              .firings = firingsOf(world.pack(), watch),
              .log = rehearsal.log(),
              .stepMilliseconds = rehearsal.stepMilliseconds(),
              .isAtFrontier = rehearsal.isAtFrontier(),
              .partedAt = world.partedAt(),
              .looks = watch.looks};
  std::erase_if(frame.alarms, [&](const Alarm& alarm) { return state.tick > alarm.until; });
  world.viewAgents(frame.agents);
  addAccount(frame, rehearsal, wishes);
  if (wishes.hash) {
    frame.hash = world.hash();
  }
  if (wishes.trails) {
    std::ranges::transform(state.agents.living, std::back_inserter(frame.trails),
                           [&](Slot slot) { return watch.tracks[slot].trail; });
  }
  if (wishes.heat) {
    std::ranges::transform(watch.heat, std::back_inserter(frame.heat),
                           [](const auto& cell) { return cell.second; });
  }
  if (wishes.traffic) {
    frame.traffic = watch.traffic;
  }
  return frame;
}

}  // namespace throng
