#pragma once

#include "simcore/anim/condition.h"
#include "simcore/anim/rig.h"
#include "simcore/base/plain.h"

namespace throng {

struct StackEntry {
  Index clip = noIndex;  ///< `noIndex` is the speed blend.
  float time = 0;        ///< Seconds since it was put on the stack.
  float weight = 0;      ///< Its blend weight over the older entries.
  Bool loops;
};

/// The clips that are cross-fading, oldest first. The oldest gets all the weight that is left.
using BlendStack = std::array<StackEntry, 3>;

/// Returns each entry's final weight. The weights add up to 1.
std::array<float, 3> sharesOf(const BlendStack& stack);

/// Where one agent is in a state machine.
struct MachineState {
  Index state = noIndex;
  float seconds = 0;  ///< The time spent in the state.
  float chance = 0;   ///< A random number from 0 to 1, drawn on entering the state.
  BlendStack stack;
};

/// A graph's states and transitions, with their names looked up.
class StateMachine {
 public:
  /// Returns a graph of the default states and transitions, for graphs that list no states.
  static const AnimGraph& builtIn();
  /// Returns the states that add fidgets and turns on the spot to a speed blend, in close-ups.
  static const AnimGraph& idleBreaks();

  StateMachine(const AnimGraph& graph, const Rig& rig);

  /// Advances an agent, taking one transition at most. `chance` is stored if it takes one.
  void advance(MachineState& agent, const ParameterValues& parameterValues, float seconds,
               float chance) const;
  /// Whether the newest clip has played through once. Always true for the speed blend.
  bool isFinished(const MachineState& agent) const;
  std::size_t stateCount() const { return states_.size(); }
  const std::string& nameOf(Index state) const { return states_[state].source->name; }

 private:
  struct Row {
    Index clip;
    Condition condition;
  };

  struct State {
    const AnimState* source;
    std::vector<Row> rows;
  };

  struct Transition {
    Index from;
    Index to;
    Condition condition;
  };

  Index nextState(Index state, const ParameterValues& parameterValues) const;

  const Rig* rig_;
  std::vector<State> states_;
  std::vector<Transition> transitions_;
};

}  // namespace throng
