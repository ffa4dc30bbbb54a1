#include "simcore/anim/state_machine.h"

#include "simcore/anim/playlist.h"

namespace throng {
namespace {

Index findState(const AnimGraph& graph, const std::string& name) {
  const auto found = std::ranges::find(graph.states, name, &AnimState::name);
  return found != graph.states.end() ? static_cast<Index>(found - graph.states.begin()) : noIndex;
}

/// Pushes an entry, and drops whichever of the two oldest has less weight.
void push(BlendStack& stack, const StackEntry& entry) {
  const auto shares = sharesOf(stack);
  if (shares[1] >= shares[0]) {
    stack[0] = stack[1];
  }
  stack[1] = stack[2];
  stack[2] = entry;
}

}  // namespace

std::array<float, 3> sharesOf(const BlendStack& stack) {
  const float uncovered = 1 - stack[2].weight;
  return {uncovered * (1 - stack[1].weight), uncovered * stack[1].weight, stack[2].weight};
}

const AnimGraph& StateMachine::builtIn() {
  static const AnimGraph graph = {
      .states = {{"idle"},
                 {"idleBreak", {{"fidget"}}, false, 0.4F},
                 {"start", {{"start", "wantedSpeed < 2"}}},
                 {"loop", {}, true, 0.4F},
                 {"stop", {{"stop", "speed < 2"}}},
                 {"turn", {{"turnLeft", "turn >= 0"}, {"turnRight"}}},
                 {"inAir", {{"fall"}}, true, 0.15F},
                 {"land", {{"land"}}, false, 0.1F}},
      .transitions = {{"idle", "start", "speed > 0.2"},
                      {"idle", "turn", "turnRate > 40"},
                      {"idle", "idleBreak", "stateTime > 5 and chance < 0.3"},
                      {"idle", "idleBreak", "stateTime > 9 and chance < 0.7"},
                      {"idle", "idleBreak", "stateTime > 14"},
                      {"idleBreak", "start", "speed > 0.2"},
                      {"idleBreak", "turn", "turnRate > 40"},
                      {"idleBreak", "idle", "isFinished"},
                      {"turn", "start", "speed > 0.2"},
                      {"turn", "idle", "turnRate < 10 and stateTime > 0.3"},
                      {"start", "loop", "stateTime > 0.6"},
                      {"loop", "stop", "speed < 1 and acceleration < -0.8"},
                      {"loop", "idle", "speed < 0.1"},
                      {"stop", "idle", "speed < 0.1"},
                      {"stop", "loop", "stateTime > 0.4 and acceleration >= 0"},
                      {"", "inAir", "isInAir"},
                      {"inAir", "land", "not isInAir"},
                      {"land", "idle", "isFinished"}}};
  return graph;
}

const AnimGraph& StateMachine::idleBreaks() {
  static const AnimGraph graph = {
      .states = {{"blend", {}, true, 0.3F},
                 {"idle", {}, true, 0.4F},
                 {"idleBreak", {{"fidget"}}, false, 0.5F},
                 {"turn", {{"turnLeft", "turn >= 0"}, {"turnRight"}}, true, 0.5F}},
      .transitions = {{"", "blend", "speed > 0.15"},
                      {"blend", "idle", "speed < 0.05"},
                      {"idle", "turn", "turnRate > 60"},
                      {"idle", "idleBreak", "stateTime > 7 and chance < 0.15"},
                      {"idle", "idleBreak", "stateTime > 13 and chance < 0.4"},
                      {"idle", "idleBreak", "stateTime > 21 and chance < 0.7"},
                      {"idle", "idleBreak", "stateTime > 34"},
                      {"idleBreak", "turn", "turnRate > 60"},
                      {"idleBreak", "idle", "isFinished"},
                      {"turn", "idle", "turnRate < 10 and stateTime > 0.3"}}};
  return graph;
}

StateMachine::StateMachine(const AnimGraph& graph, const Rig& rig) : rig_(&rig) {
  const AnimGraph& source = graph.states.empty() ? builtIn() : graph;
  for (const AnimState& state : source.states) {
    std::vector<Row>& rows = states_.emplace_back(State{&state}).rows;
    for (const StateClip& row : state.clips) {
      if (const Index clip = rig.findClip(row.clip); clip != noIndex) {
        rows.push_back({clip, Condition(row.when, graph)});
      }
    }
  }
  for (const AnimTransition& transition : source.transitions) {
    const Index from = transition.from.empty() ? noIndex : findState(source, transition.from);
    const Index to = findState(source, transition.to);
    if (to != noIndex && (from != noIndex || transition.from.empty())) {
      transitions_.push_back({from, to, Condition(transition.when, graph)});
    }
  }
}

Index StateMachine::nextState(Index state, const ParameterValues& parameterValues) const {
  if (state == noIndex) {
    return 0;
  }
  const auto taken = std::ranges::find_if(transitions_, [&](const Transition& transition) {
    const bool applies =
        transition.from == noIndex ? transition.to != state : transition.from == state;
    return applies && transition.condition.holds(parameterValues);
  });
  return taken != transitions_.end() ? taken->to : noIndex;
}

void StateMachine::advance(MachineState& agent, const ParameterValues& parameterValues,
                           float seconds, float chance) const {
  const bool isFirst = agent.state == noIndex;
  const Index next = nextState(agent.state, parameterValues);
  if (next != noIndex) {
    agent = {next, 0, chance, agent.stack};
  }
  const auto& [state, rows] = states_[agent.state];
  StackEntry& newest = agent.stack.back();
  if (next != noIndex || state->looping) {
    const auto row = std::ranges::find_if(
        rows, [&](const Row& one) { return one.condition.holds(parameterValues); });
    const Index clip = row != rows.end() ? row->clip : noIndex;
    const bool goesOn =
        clip == newest.clip && (clip == noIndex || (state->looping && newest.loops));
    if (isFirst || !goesOn) {
      push(agent.stack, {clip, 0, isFirst ? 1.0F : 0.0F, state->looping});
    }
  }
  agent.seconds += seconds;
  newest.weight = std::min(1.0F, newest.weight + ramp(seconds, state->blendTime));
  for (StackEntry& entry : agent.stack) {
    entry.time += seconds;
  }
}

bool StateMachine::isFinished(const MachineState& agent) const {
  const StackEntry& newest = agent.stack.back();
  return newest.clip == noIndex || newest.time >= rig_->clips[newest.clip].duration;
}

}  // namespace throng
