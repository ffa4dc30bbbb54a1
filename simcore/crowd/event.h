#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "simcore/fields/field.h"

namespace throng {

enum class EventKind {
  Spawned,
  DestinationChosen,
  QueueJoined,
  Reached,
  Left,
  BehaviorStarted,
  BehaviorEnded,
  Removed,
};

/// The word for a kind of event in event files.
inline std::string_view nameOf(EventKind kind) {
  constexpr auto names =
      std::to_array<std::string_view>({"spawned", "destinationChosen", "queueJoined", "reached",
                                       "left", "behaviorStarted", "behaviorEnded", "removed"});
  return names.at(static_cast<std::size_t>(kind));
}

/// Something that happened to an agent in a step. The indices are into the pack's arrays.
struct Event {
  EventKind kind{};
  std::uint32_t agent = 0;  ///< Its number.
  Index archetype = noIndex;
  Index destination = noIndex;
  Index behavior = noIndex;
};

}  // namespace throng
