#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/script/internal.h"
#include "simcore/crowd/spawning/spawning.h"
#include "simcore/crowd/stimuli/stimuli.h"
#include "simcore/types/objects/delay.h"
#include "simcore/types/objects/play_agent_animation.h"
#include "simcore/types/objects/raise_panic.h"
#include "simcore/types/objects/send_game_event.h"
#include "simcore/types/objects/set_enabled.h"

namespace throng {
namespace {

// Each type of node that has inputs has a `receive`, which returns the output that fires at once.

std::string_view receive(Simulation& sim, const Delay& delay, const Message& message) {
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
  return {};
}

std::string_view receive(Simulation& sim, const SetEnabled& node, const Message& message) {
  for (const Reference& target : node.targets) {
    if (message.input == "toggle") {
      toggleEnabled(sim, target.id);
    } else {
      setEnabled(sim, target.id, message.input == "enable");
    }
  }
  return "done";
}

std::string_view receive(Simulation& sim, const RaisePanic& node, const Message& message) {
  if (message.input == "stop") {
    callOffAlarm(sim, message.node);
  } else if (!isAlarmSounding(sim, message.node)) {
    raiseAlarm(sim, node.position, node.radius,
               node.duration > 0 ? sim.after(node.duration) : never, message.node);
  }
  return "done";
}

std::string_view receive(Simulation& sim, const SendGameEvent& /*node*/, const Message& message) {
  sim.report(EventKind::GameEvent, sim.agents.find(message.agent)).node = message.node;
  return "done";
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

std::string_view receive(Simulation& sim, const PlayAgentAnimation& node, const Message& message) {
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
  return {};
}

std::string_view receive(Simulation& sim, const Spawner& spawner, const Message& message) {
  const Index index = findById(sim.pack.spawners, spawner.id);
  if (message.input == "start") {
    startSpawner(sim, index);
  } else if (message.input == "stop") {
    stopSpawner(sim, index);
  } else {
    destroyAgentsOfSpawner(sim, index);
  }
  return {};
}

std::string_view receive(Simulation& sim, const PopulationManager& manager,
                         const Message& message) {
  const Index index = findById(sim.pack.managers, manager.id);
  if (message.input == "start") {
    startPopulation(sim, index);
  } else {
    stopPopulation(sim, index);
  }
  return {};
}

Focus sourceFor(const Simulation& sim, const RaiseStimulus& node, AgentHandle concerned) {
  const AgentIndex agent = sim.agents.find(concerned);
  if (node.atAgent && agent != noIndex) {
    return focusOnAgent(sim, agent);
  }
  if (const auto players = playersOf(sim); node.atPlayer && !players.empty()) {
    const auto nearest = std::ranges::min_element(players, {}, [&](const PlayerState& player) {
      return glm::distance(player.position, node.position);
    });
    return focusOnPlayer(sim, static_cast<Index>(nearest - players.begin()));
  }
  return node.person.index != noIndex ? focusOnPerson(sim, node.person.index)
                                      : focusOnPoint(node.position);
}

std::string_view receive(Simulation& sim, const RaiseStimulus& node, const Message& message) {
  if (message.input == "stop") {
    stopStimuli(sim, [&](const Raising& raising) { return raising.node == message.node; });
  } else if (const Focus source = sourceFor(sim, node, message.agent);
             source.isSet && node.stimulus.index != noIndex) {
    raiseStimulus(sim, node.stimulus.index, source, message.node);
  }
  return "done";
}

std::string_view receive(Simulation& sim, const SendCrowd& node, const Message& message) {
  if (std::exchange(ownScript(sim).broadcasts[message.node], message.input).empty()) {
    sendCrowd(sim, node, message.node);
  }
  return "done";
}

std::string_view receive(Simulation& sim, const Branch& node, const Message& message) {
  return conditionHolds(sim, sim.agents.findLiving(message.agent), node.when) ? "true" : "false";
}

std::string_view receive(Simulation& sim, const Counter& node, const Message& message) {
  std::int32_t& count = ownScript(sim).counts[message.node];
  if (message.input == "reset") {
    count = 0;
    return {};
  }
  if (count >= node.count) {
    return {};
  }
  if (++count < node.count) {
    return {};
  }
  count = node.repeats ? 0 : count;
  return "reached";
}

std::string_view receive(Simulation& sim, const RandomChoice& node, const Message& message) {
  std::int32_t& count = ownScript(sim).counts[message.node];
  count = (count + 1) % RowLayout::mostTicks;
  Random random(Hasher().add(sim.seed).addText(node.id).add(count).value());
  const int drawn = random.weighted(std::min(node.weights.size(), RandomChoice::outputs.size()),
                                    [&](std::size_t output) { return node.weights[output]; });
  return drawn >= 0 ? RandomChoice::outputs[drawn] : std::string_view();
}

std::string_view receive(Simulation& sim, const SetVariable& node, const Message& message) {
  if (const Index variable = sim.pack.settings.findVariable(node.variable); variable != noIndex) {
    setVariable(sim, variable,
                node.value + (message.input == "add" ? sim.script->variables[variable].value : 0));
  }
  return "done";
}

}  // namespace

std::string_view deliver(Simulation& sim, const Message& message) {
  const ScriptNode& node = sim.pack.nodes[message.node];
  std::string_view output;
  ObjectTypes::forEach([&]<class T> {
    if constexpr (HasInputs<T>) {
      if (const T* object = node.as<T>()) {
        output = receive(sim, *object, message);
      }
    }
  });
  return output;
}

}  // namespace throng
