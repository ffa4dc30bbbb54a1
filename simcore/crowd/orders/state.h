#pragma once

#include "simcore/crowd/agents.h"
#include "simcore/crowd/event.h"
#include "simcore/nav/nav_graph.h"

namespace throng {

/// What the game has told one agent to do.
struct Order {
  /// `GoTo`, `Follow`, `Take`, or `Stop` for one who stays where it is.
  Command kind = Command::None;
  // The commands whose ends the game has yet to be told of.
  Bool owesKind;
  Bool owesFace;
  Bool owesBehavior;

  NavPoint spot;  ///< Where it goes, or stays. For someone who is taken, where its feet were put.
  Bool hasFocus;
  Vec3 focus{0};   ///< What it faces when it stands. For someone who is taken, a direction.
  Tick since = 0;  ///< When it last came to rest or was told to face, or was last moved.
  Bool wasMoved;   ///< The game has moved it for this step.

  AgentHandle leader;
  Index player = noIndex;
  float distance = 0;

  Index destination = noIndex;  ///< The one that it was on its way to before.
};

/// Speeds in place of an agent's own, or 0.
struct OrderedPace {
  float given = 0;
  float toKeepUp = 0;
};

struct OrderState {
  struct Key;

  std::vector<Order> orders;
  std::vector<OrderedPace> paces;
  std::vector<std::uint64_t> userData;
  Bool isInUse;  ///< Until the first command, a step need not look at the first two.
};

}  // namespace throng
