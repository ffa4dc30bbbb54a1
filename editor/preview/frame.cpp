#include "editor/preview/frame.h"

#include "simcore/types/objects/on_hour.h"

namespace throng::inline editor {
namespace {

std::map<WireInfo, Tick> firingsOf(const Pack& pack, const RunStats& stats) {
  std::map<WireInfo, Tick> named;
  for (const ScriptNode& node : pack.nodes) {
    for (const Wire& wire : node.wires) {
      if (const auto fired = stats.firings.find(&wire); fired != stats.firings.end()) {
        named[{node.id, std::string(wire.output), pack.nodes[wire.target].id,
               std::string(wire.input)}] = fired->second;
      }
    }
  }
  return named;
}

void addAccount(Frame& frame, const Playback& playback, const FrameRequest& frameRequest) {
  const World& world = playback.world();
  frame.story = playback.story();
  if (const AgentView* agent = frame.find(frameRequest.subject.number)) {
    frame.account = describeAgent(world, playback.stats(), *agent);
    frame.route = world.routeOf(agent->handle);
  } else if (const Index index = findById(world.pack().destinations, frameRequest.destination);
             index != noIndex) {
    frame.account = describeDestination(world, playback.stats(), index);
  }
}

}  // namespace

bool Frame::hasGivenCharacters() const {
  const auto isCutAlike = [](const Character& a, const Character& b) {
    return a.id == b.id && a.materials.size() == b.materials.size() &&
           a.parts.size() == b.parts.size() && a.builds.size() == b.builds.size();
  };
  return !given || pack == given ||
         (pack->rigs->contentHash() == given->rigs->contentHash() &&
          std::ranges::equal(pack->characters, given->characters, isCutAlike));
}

bool Frame::keepsHours() const {
  const auto hasCurve = [](const ByHour& object) { return !object.byHour.empty(); };
  return pack &&
         (!pack->all<OnHour>().empty() || pack->settings.startHour != Settings().startHour ||
          std::ranges::any_of(pack->destinations, hasCurve) ||
          std::ranges::any_of(pack->spawners, hasCurve) ||
          std::ranges::any_of(pack->managers, hasCurve));
}

const AgentView* Frame::find(std::uint32_t number) const {
  const auto found =
      number != 0 ? std::ranges::find(agents, number, &AgentView::number) : agents.end();
  return found != agents.end() ? &*found : nullptr;
}

Frame frameOf(Playback& playback, const FrameRequest& frameRequest) {
  const World& world = playback.world();
  const RunStats& stats = playback.stats();
  Frame frame{.pack = world.sharedPack(),
              .given = playback.scenario().pack,
              .tick = world.tick(),
              .seconds = world.seconds(),
              .players = {world.players().begin(), world.players().end()},
              .vehicles = world.vehicles(),
              .obstacles = {world.obstacles().begin(), world.obstacles().end()},
              .enabled = world.switches(),
              .alarms = world.alarms(),
              .stimuli = world.stimuli(),
              .hour = world.hour(),
              .firings = firingsOf(world.pack(), stats),
              .log = playback.log(),
              .stepMilliseconds = playback.stepMilliseconds(),
              .isAtFrontier = playback.isAtFrontier(),
              .partedAt = world.partedAt(),
              .looks = stats.looks};
  world.viewAgents(frame.agents);
  addAccount(frame, playback, frameRequest);
  if (frameRequest.hash) {
    frame.hash = world.hash();
  }
  if (frameRequest.trails) {
    std::ranges::transform(
        world.livingAgents(), std::back_inserter(frame.trails),
        [&](const AgentPlace& agent) { return stats.agentStats[agent.handle.index].trail; });
  }
  if (frameRequest.heat) {
    std::ranges::transform(stats.heat, std::back_inserter(frame.heat),
                           [](const auto& cell) { return cell.second; });
  }
  if (frameRequest.traffic) {
    frame.traffic = stats.traffic;
  }
  return frame;
}

}  // namespace throng::inline editor
