#include "simcore/script/script.h"

namespace throng {
namespace {

/// All that one signal sets off within its tick, nearest first. A link is never followed again by
/// what came down it, so a loop goes round once.
class Cascade {
 public:
  Cascade(Simulation& sim, AgentHandle agent)
      : sim_(sim), agent_(agent), hops_(sim.scratch.memory()) {}

  void run(Index node, std::string_view output) {
    follow(node, output, noIndex);
    for (Index at = 0; at < std::ssize(hops_); ++at) {
      const Wire& wire = *hops_[at].wire;
      sim_.firedWires.push_back(&wire);
      if (deliver(sim_, {wire.target, wire.input, agent_})) {
        follow(wire.target, "done", at);
      }
    }
  }

 private:
  struct Hop {
    const Wire* wire;
    Index cause;
  };

  /// Links that branch and join again can double the work at every node.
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
    if (std::holds_alternative<OnStart>(sim.pack.nodes[node].object)) {
      sim.signal(node, "fired");
    }
  }
}

void signalTimers(Simulation& sim) {
  const auto isDue = [&](const Timer& timer) { return sim.tick >= timer.due; };
  for (const Timer& timer : sim.script.timers | std::views::filter(isDue)) {
    sim.script.signals.push_back({timer.node, 0, timer.agent});
  }
  std::erase_if(sim.script.timers, isDue);
}

/// Leaves out repeats, or a loop that takes a tick to go round could double its signals each time.
std::pmr::vector<Signal> takeSignals(Simulation& sim) {
  std::pmr::vector<Signal> signals(sim.scratch.memory());
  std::pmr::set<std::tuple<Index, Index, Slot, std::uint32_t>> seen(sim.scratch.memory());
  for (const Signal& signal : sim.script.signals) {
    if (seen.emplace(signal.node, signal.output, signal.agent.slot, signal.agent.generation)
            .second) {
      signals.push_back(signal);
    }
  }
  sim.script.signals.clear();
  return signals;
}

}  // namespace

void runScript(Simulation& sim) {
  if (sim.tick == sim.preRoll) {
    signalStart(sim);
  }
  signalTimers(sim);
  for (const Signal& signal : takeSignals(sim)) {
    Cascade(sim, signal.agent)
        .run(signal.node, sim.pack.nodes[signal.node].type->outputs[signal.output]);
  }
}

void send(Simulation& sim, const Message& message) {
  if (deliver(sim, message)) {
    Cascade(sim, message.agent).run(message.node, "done");
  }
}

void fireGameEvent(Simulation& sim, std::string_view name, AgentHandle agent) {
  for (Index node = 0; node < std::ssize(sim.pack.nodes); ++node) {
    const auto* listener = std::get_if<OnGameEvent>(&sim.pack.nodes[node].object);
    if (listener != nullptr && listener->event == name) {
      Cascade(sim, agent).run(node, "fired");
    }
  }
}

}  // namespace throng
