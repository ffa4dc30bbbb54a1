#pragma once

#include "simcore/anim/condition.h"
#include "simcore/anim/rig.h"
#include "simcore/base/plain.h"

namespace throng {

struct StackEntry {
  Index clip = noIndex;  ///< With none, it is the speed blend.
  float time = 0;        ///< Seconds since it was put on the stack.
  float weight = 0;      ///< How far it covers those before it.
  Bool loops;
};

/// Oldest first. The first covers the whole of whatever there is.
using BlendStack = std::array<StackEntry, 3>;

/// Each entry's share of the whole.
std::array<float, 3> sharesOf(const BlendStack& stack);

/// Where one agent is in a state machine.
struct MachineState {
  Index state = noIndex;
  float seconds = 0;  ///< In that state.
  float chance = 0;   ///< From 0 to 1, drawn as it entered.
  BlendStack stack;
};

/// A graph's states and transitions, with their names looked up.
class StateMachine {
 public:
  /// A graph that has only the states and transitions that stand in when a graph lists none.
  static const AnimGraph& builtIn();

  StateMachine(const AnimGraph& graph, const Rig& rig);

  /// Takes one transition at most. `chance` is used if it does.
  void advance(MachineState& agent, const Readings& readings, float seconds, float chance) const;
  /// Whether the newest clip has played once through. The speed blend always has.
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

  Index nextState(Index state, const Readings& readings) const;

  const Rig* rig_;
  std::vector<State> states_;
  std::vector<Transition> transitions_;
};

}  // namespace throng
