#pragma once

#include "simcore/anim/playlist.h"
#include "simcore/movement/body.h"
#include "simcore/state/decision.h"

namespace throng {

/// Stays safe to use after its agent has gone, and its slot has been given to another.
struct AgentHandle {
  Slot slot = noIndex;
  std::uint32_t generation = 0;

  bool isSet() const { return slot != noIndex; }
  bool operator==(const AgentHandle&) const = default;
};

/// What set a behaviour off, and so what the agent turns to or runs from.
struct Focus {
  Bool isSet;
  Vec3 point{0};  ///< Where it was then.
  AgentHandle agent;
  Index player = noIndex;
};

/// A behaviour gives way only to one of a higher rank.
enum class Rank : std::int32_t { None, Casual, Reached, Script, Panic };

/// The behaviour that an agent is playing.
struct Action {
  Index behavior = noIndex;
  Rank rank = Rank::None;
  Bool isTurning;  ///< To its focus, before the behaviour proper.
  Bool holdsStill;
  Bool hasTakenFlight;  ///< Its panic has made it drop its errand.
  Tick start = 0;
  Tick end = never;
  Tick resumedAt = 0;  ///< Its clips fade in again from here.
  Take take;
  Focus focus;
  std::uint32_t outbreak = 0;  ///< Shared by all who caught it from one another.
  Index node = noIndex;        ///< The script node that asked for it.
  Vec2 velocity{0};            ///< What the game's code, or root motion, steers it with.

  bool isActive() const { return behavior != noIndex; }
};

/// Something that an agent has noticed, and is about to act on.
struct Reaction {
  Trigger trigger = Trigger::None;
  Tick due = never;
  Focus focus;
  std::uint32_t outbreak = 0;
  Index behavior = noIndex;  ///< The one that it has caught.
};

}  // namespace throng
