#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/script/internal.h"
#include "simcore/crowd/spawning/spawning.h"
#include "simcore/types/objects/delay.h"
#include "simcore/types/objects/play_agent_animation.h"
#include "simcore/types/objects/raise_panic.h"
#include "simcore/types/objects/send_game_event.h"
#include "simcore/types/objects/set_enabled.h"

namespace throng {
namespace {

// Each type of node that has inputs has a `receive`, which returns whether `done` fires at once.

bool receive(Simulation& sim, const Delay& delay, const Message& message) {
  std::vector<Timer>& timers = ownScript(sim).timers;
  const bool isCancel = message.input == "cancel";
  std::erase_if(timers, [&](const Timer& timer) {
    const bool concernsAll = isCancel && (!timer.agent.isSet() || !message.agent.isSet());
    return timer.node == message.node && (timer.agent == message.agent || concernsAll);
  });
  if (!isCancel) {
    timers.push_back(
        {message.node, message.agent, std::max(sim.after(delay.seconds), sim.tick + 1)});
  }
  return false;
}

bool receive(Simulation& sim, const SetEnabled& node, const Message& message) {
  for (const Reference& target : node.targets) {
    if (message.input == "toggle") {
      toggleEnabled(sim, target.id);
    } else {
      setEnabled(sim, target.id, message.input == "enable");
    }
  }
  return true;
}

bool receive(Simulation& sim, const RaisePanic& node, const Message& message) {
  if (message.input == "stop") {
    callOffAlarm(sim, message.node);
  } else if (!isAlarmSounding(sim, message.node)) {
    raiseAlarm(sim, node.position, node.radius,
               node.duration > 0 ? sim.after(node.duration) : never, message.node);
  }
  return true;
}

bool receive(Simulation& sim, const SendGameEvent& /*node*/, const Message& message) {
  sim.report(EventKind::GameEvent, sim.agents.find(message.agent)).node = message.node;
  return true;
}

/// Returns a test of whether an agent is in that volume, at that destination or in its queue, or
/// from that spawner.
std::function<bool(AgentIndex)> membersOf(const Simulation& sim, std::string_view id) {
  if (const Index volume = findById(sim.pack.volumes, id); volume != noIndex) {
    return [&sim, volume](AgentIndex agent) {
      return volumeHolds(sim, volume, positionOf(sim, agent));
    };
  }
  if (const Index spawner = findById(sim.pack.spawners, id); spawner != noIndex) {
    return [&sim, spawner](AgentIndex agent) { return originOf(sim, agent).spawner == spawner; };
  }
  return [&sim, destination = findById(sim.pack.destinations, id)](AgentIndex agent) {
    const Goal& goal = goalOf(sim, agent);
    return goal.destination == destination && (goal.isPresent || goal.claim == Claim::Queued);
  };
}

bool receive(Simulation& sim, const PlayAgentAnimation& node, const Message& message) {
  const bool isPlay = message.input == "play";
  const Index focus = node.actionFocus.index;
  const auto tell = [&](AgentIndex agent) {
    if (!isPlay) {
      stopActions(sim, agent, [&](const Action& action) { return action.node == message.node; });
    } else if (!givesWayTo(sim, agent, Rank::Script)) {
      sendSignal(sim, message.node, "stopped", agent);
    } else if (actionOf(sim, agent).node != message.node) {
      startAction(sim, agent,
                  {.behavior = sim.pack.nodes[message.node].behavior,
                   .rank = Rank::Script,
                   .focus = focus != noIndex ? focusOnPlace(sim, focus) : Focus(),
                   .node = message.node});
    }
  };
  if (node.target.id.empty() && message.agent.isSet()) {
    if (const AgentIndex agent = sim.agents.findLiving(message.agent); agent != noIndex) {
      tell(agent);
    }
  } else if ((!isPlay || !node.target.id.empty()) &&
             std::exchange(ownScript(sim).broadcasts[message.node], message.input) !=
                 message.input) {
    const auto isMember =
        isPlay ? membersOf(sim, node.target.id) : [](AgentIndex /*agent*/) { return true; };
    forEachAlive(sim, [&](AgentIndex agent) {
      if (isMember(agent)) {
        tell(agent);
      }
    });
  }
  return false;
}

bool receive(Simulation& sim, const Spawner& spawner, const Message& message) {
  const Index index = findById(sim.pack.spawners, spawner.id);
  if (message.input == "start") {
    startSpawner(sim, index);
  } else if (message.input == "stop") {
    stopSpawner(sim, index);
  } else {
    destroyAgentsOfSpawner(sim, index);
  }
  return false;
}

bool receive(Simulation& sim, const PopulationManager& manager, const Message& message) {
  const Index index = findById(sim.pack.managers, manager.id);
  if (message.input == "start") {
    startPopulation(sim, index);
  } else {
    stopPopulation(sim, index);
  }
  return false;
}

}  // namespace

bool deliver(Simulation& sim, const Message& message) {
  const ScriptNode& node = sim.pack.nodes[message.node];
  bool isDone = false;
  ObjectTypes::forEach([&]<class T> {
    if constexpr (HasInputs<T>) {
      if (const T* object = node.as<T>()) {
        isDone = receive(sim, *object, message);
      }
    }
  });
  return isDone;
}

}  // namespace throng
