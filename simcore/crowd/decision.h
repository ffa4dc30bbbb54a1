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
  Blocked,  ///< The agent has lately tried to get there, and could not.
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

  bool isOfDestination() const { return trigger <= Trigger::PanicRoute; }
};

}  // namespace throng
