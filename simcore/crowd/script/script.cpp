#include "simcore/crowd/script/script.h"

#include <set>

#include "simcore/crowd/script/internal.h"
#include "simcore/types/objects/on_game_event.h"
#include "simcore/types/objects/on_start.h"

namespace throng {
namespace {

/// Runs all that one signal sets off within its tick, nearest first. What has come down a wire
/// never goes down it again, so a loop goes round once.
class Cascade {
 public:
  Cascade(Simulation& sim, AgentHandle agent)
      : sim_(sim), agent_(agent), hops_(sim.scratch.memory()) {}

  void run(Index node, std::string_view output) {
    follow(node, output, noIndex);
    for (Index at = 0; at < std::ssize(hops_); ++at) {
      const Wire& wire = *hops_[at].wire;
      sim_.firedWires.push_back(&wire);
      follow(wire.target, deliver(sim_, {wire.target, wire.input, agent_}), at);
    }
  }

 private:
  struct Hop {
    const Wire* wire;
    Index cause;
  };

  /// Wires that branch and join again can double the work at every node.
  static constexpr std::size_t mostHops = 10000;

  void follow(Index node, std::string_view output, Index cause) {
    for (const Wire& wire : sim_.pack.nodes[node].wires) {
      if (wire.output != output) {
        continue;
      }
      if (hops_.size() < mostHops && !cameDown(wire, cause)) {
        hops_.push_back({&wire, cause});
      } else if (!std::exchange(isCut_, true)) {
        sim_.report(EventKind::ScriptLoop, sim_.agents.find(agent_)).node = node;
      }
    }
  }

  bool cameDown(const Wire& wire, Index hop) const {
    while (hop != noIndex && hops_[hop].wire != &wire) {
      hop = hops_[hop].cause;
    }
    return hop != noIndex;
  }

  Simulation& sim_;
  AgentHandle agent_;
  std::pmr::vector<Hop> hops_;
  bool isCut_ = false;
};

void signalStart(Simulation& sim) {
  for (Index node = 0; node < std::ssize(sim.pack.nodes); ++node) {
    if (sim.pack.nodes[node].as<OnStart>() != nullptr) {
      sendSignal(sim, node, "fired");
    }
  }
}

void signalTimers(Simulation& sim) {
  ScriptState& own = ownScript(sim);
  const auto isDue = [&](const Timer& timer) { return sim.tick >= timer.due; };
  for (const Timer& timer : own.timers | std::views::filter(isDue)) {
    own.signals.push_back({timer.node, 0, timer.agent});
  }
  std::erase_if(own.timers, isDue);
}

/// Leaves out repeats. With them, a loop that takes a tick could double its signals each time
/// round.
std::pmr::vector<Signal> takeSignals(Simulation& sim) {
  std::pmr::vector<Signal> signals(sim.scratch.memory());
  std::pmr::set<std::tuple<Index, Index, AgentIndex, std::uint32_t>> seen(sim.scratch.memory());
  for (const Signal& signal : sim.script->signals) {
    const auto [agent, generation] = signal.agent;
    if (seen.emplace(signal.node, signal.output, agent, generation).second) {
      signals.push_back(signal);
    }
  }
  ownScript(sim).signals.clear();
  return signals;
}

}  // namespace

void sendSignal(Simulation& sim, Index node, std::string_view output, AgentIndex agent) {
  const ScriptNode& source = sim.pack.nodes[node];
  if (std::ranges::count(source.wires, output, &Wire::output) > 0) {
    const Ports outputs = source.type->outputs;
    ownScript(sim).signals.push_back(
        {node, static_cast<Index>(std::ranges::find(outputs, output) - outputs.begin()),
         agent == noIndex ? AgentHandle() : sim.agents.handleOf(agent)});
  }
}

void sendMessage(Simulation& sim, const Message& message) {
  Cascade(sim, message.agent).run(message.node, deliver(sim, message));
}

void fireGameEvent(Simulation& sim, std::string_view name, AgentHandle agent) {
  for (Index node = 0; node < std::ssize(sim.pack.nodes); ++node) {
    const auto* listener = sim.pack.nodes[node].as<OnGameEvent>();
    if (listener != nullptr && listener->event == name) {
      Cascade(sim, agent).run(node, "fired");
    }
  }
}

void runScript(Simulation& sim) {
  if (sim.tick == sim.startTick) {
    signalStart(sim);
  }
  signalTimers(sim);
  signalHours(sim);
  for (const Signal& signal : takeSignals(sim)) {
    Cascade(sim, signal.agent)
        .run(signal.node, sim.pack.nodes[signal.node].type->outputs[signal.output]);
  }
  std::ranges::fill(ownScript(sim).broadcasts, std::string_view());
}

}  // namespace throng
