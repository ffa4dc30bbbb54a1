#pragma once

#include <string_view>
#include <vector>

#include "simcore/base/plain.h"
#include "simcore/types/fields/field.h"

namespace throng {

/// What makes an agent decide.
enum class Trigger : std::int32_t {
  None,
  NextStop,  ///< It needs a destination. The next two choose one as well.
  Flight,
  PanicRoute,
  Spawn,
  Reached,
  Encounter,
  SeePlayer,
  Random,
  GroupWaiting,
  Damage,
  Panic,
  Contagion,
  Stimulus,
  Bump,
  AtPost,     ///< A person stands idle at its post.
  Casting,    ///< It has looked for the others of a scene that it drew.
  Invited,    ///< Someone else has drawn a scene, and it has a part.
  Sent,       ///< A `SendCrowd` node chose its destination.
  GoingHome,  ///< It makes for an exit, because its source wants fewer people at this hour.
};

/// Why a destination or a behaviour was left out. Later reasons are more likely to pass.
enum class Refusal : std::int32_t {
  None,
  NoWeight,
  Disabled,
  Unreachable,
  NotAdmitted,
  AvoidedInPanic,
  TowardDanger,
  DoneRecently,
  GaveUp,
  PreviousStop,
  NoRoomForGroup,
  Full,
  AlreadyDone,
  FarFromPlayers,
  Busy,
  Blocked,   ///< The agent has lately tried to get there, and could not.
  OffHours,  ///< Its `byHour` is 0 now.
  Unstaffed,
  Frightening,  ///< A stimulus with an `avoidFor` was raised near it.
  Condition,    ///< The entry's `when` does not hold.
  Resting,      ///< The agent has lately been in a scene.
  NoPartner,
  NoRoom,  ///< The ground is too narrow for the scene's marks.
};

std::string_view nameOf(Trigger trigger);
std::string_view nameOf(Refusal refusal);

struct Candidate {
  Index object = noIndex;  ///< A destination or a behaviour.
  Refusal refusal = Refusal::None;
  float weight = 0;  ///< Its weight in the draw. When the best is picked, only that one has any.
  float cost = 0;    ///< When the best is picked: metres to walk, or seconds to wait.
};

/// One choice by an agent who is being traced.
struct Decision {
  std::uint32_t agent = 0;  ///< Its number.
  Trigger trigger = Trigger::None;
  std::vector<Candidate> candidates;
  Index chosen = noIndex;  ///< The destination or behaviour.

  // What set it off, where the trigger does not say.
  Index stimulus = noIndex;
  Index band = noIndex;  ///< Among those that the agent's archetype has for it, nearest first.
  float distance = 0;
  bool isHearsay = false;   ///< It noticed only because others were looking.
  Index node = noIndex;     ///< The one that sent it.
  std::uint32_t other = 0;  ///< The number of the agent who drew it into a scene.

  bool isOfDestination() const {
    return trigger <= Trigger::PanicRoute || trigger >= Trigger::Sent;
  }
};

}  // namespace throng
