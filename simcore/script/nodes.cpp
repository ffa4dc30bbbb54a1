#include "simcore/script/nodes.h"

#include "simcore/behavior/actions.h"
#include "simcore/behavior/focus.h"
#include "simcore/behavior/outbreaks.h"
#include "simcore/crowd/life.h"
#include "simcore/crowd/switches.h"
#include "simcore/spawn/intake.h"
#include "simcore/spawn/population.h"

namespace throng {
namespace {

bool receive(Simulation& sim, const Delay& delay, const Message& message) {
  const bool isCancel = message.input == "cancel";
  std::erase_if(sim.script.timers, [&](const Timer& timer) {
    const bool concernsAll = isCancel && (!timer.agent.isSet() || !message.agent.isSet());
    return timer.node == message.node && (timer.agent == message.agent || concernsAll);
  });
  if (!isCancel) {
    sim.script.timers.push_back(
        {message.node, message.agent, std::max(sim.after(delay.seconds), sim.tick + 1)});
  }
  return false;
}

bool receive(Simulation& sim, const SetEnabled& node, const Message& message) {
  const Switching plain = message.input == "enable" ? Switching::Enable : Switching::Disable;
  for (const Reference& target : node.targets) {
    switchObject(sim, target.id, message.input == "toggle" ? Switching::Toggle : plain);
  }
  return true;
}

bool receive(Simulation& sim, const RaisePanic& node, const Message& message) {
  const bool isSounding = std::ranges::any_of(sim.script.alarms, [&](const Alarm& alarm) {
    return alarm.node == message.node && sim.tick < alarm.until;
  });
  if (message.input == "stop") {
    callOffAlarm(sim, message.node);
  } else if (!isSounding) {
    raiseAlarm(sim, node.position, node.radius,
               node.duration > 0 ? sim.after(node.duration) : never, message.node);
  }
  return true;
}

bool receive(Simulation& sim, const SendGameEvent& /*node*/, const Message& message) {
  sim.report(EventKind::GameEvent, sim.agents.find(message.agent)).node = message.node;
  return true;
}

/// Whether an agent is in that volume, at that destination or in its queue, or from that spawner.
std::function<bool(Slot)> membersOf(const Simulation& sim, std::string_view id) {
  if (const Index volume = findById(sim.pack.volumes, id); volume != noIndex) {
    return [&sim, volume](Slot slot) {
      return sim.enabled.volumes[volume] &&
             sim.layout.boxes[volume].holdsPersonAt(sim.agents.position(slot));
    };
  }
  if (const Index spawner = findById(sim.pack.spawners, id); spawner != noIndex) {
    return [&sim, spawner](Slot slot) { return sim.agents.identity[slot].spawner == spawner; };
  }
  return [&sim, destination = findById(sim.pack.destinations, id)](Slot slot) {
    const Errand& errand = sim.agents.errand[slot];
    return errand.destination == destination && (errand.isPresent || errand.claim == Claim::Queued);
  };
}

bool receive(Simulation& sim, const PlayAgentAnimation& node, const Message& message) {
  const bool isPlay = message.input == "play";
  const Index focus = node.actionFocus.index;
  const auto tell = [&](Slot slot) {
    if (!isPlay) {
      stopActions(sim, slot, [&](const Action& action) { return action.node == message.node; });
    } else if (!givesWayTo(sim, slot, Rank::Script)) {
      sim.signal(message.node, "stopped", slot);
    } else if (sim.agents.action[slot].node != message.node) {
      startAction(sim, slot,
                  {.behavior = sim.pack.nodes[message.node].behavior,
                   .rank = Rank::Script,
                   .focus = focus != noIndex ? focusOnPlace(sim, focus) : Focus(),
                   .node = message.node});
    }
  };
  if (node.target.id.empty() && message.agent.isSet()) {
    if (const Slot slot = sim.agents.findLiving(message.agent); slot != noIndex) {
      tell(slot);
    }
  } else if ((!isPlay || !node.target.id.empty()) &&
             std::exchange(sim.broadcasts[message.node], message.input) != message.input) {
    const auto isMember =
        isPlay ? membersOf(sim, node.target.id) : [](Slot /*slot*/) { return true; };
    sim.forEachAlive([&](Slot slot) {
      if (isMember(slot)) {
        tell(slot);
      }
    });
  }
  return false;
}

bool receive(Simulation& sim, const Spawner& spawner, const Message& message) {
  const Index index = findById(sim.pack.spawners, spawner.id);
  if (message.input == "start") {
    startSource(sim.spawners[index], spawner.spawnRate * sim.tickSeconds);
  } else if (message.input == "stop") {
    sim.spawners[index].isRunning = false;
  } else {
    for (const std::vector<Slot>* list : {&sim.agents.living, &sim.agents.dead}) {
      for (const Slot slot : *list) {
        if (sim.agents.exists(slot) && sim.agents.identity[slot].spawner == index) {
          removeAgent(sim, slot, Removal::Destroyed);
        }
      }
    }
  }
  return false;
}

bool receive(Simulation& sim, const PopulationManager& manager, const Message& message) {
  (message.input == "start" ? startPopulation : stopPopulation)(
      sim, findById(sim.pack.managers, manager.id));
  return false;
}

}  // namespace

bool deliver(Simulation& sim, const Message& message) {
  const auto pass = [&]<class Node>(const Node& node) {
    if constexpr (HasInputs<Node>) {
      return receive(sim, node, message);
    } else {
      return false;
    }
  };
  return std::visit(pass, sim.pack.nodes[message.node].object);
}

}  // namespace throng
