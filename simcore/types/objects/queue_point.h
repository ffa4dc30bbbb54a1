#pragma once

#include "simcore/types/object.h"

namespace throng {

struct QueuePoint : Placed {
  static constexpr std::string_view typeName = "QueuePoint";
  static constexpr std::string_view summary = "A place to stand while a destination is full.";
  static constexpr std::array roles = {role::placed, role::queuePoint, role::switchable};

  bool isEnabled = true;
  Reference nextQueuePosition;
  float averageReactionTime = 0.7F;

  static void describe(auto& fields) {
    using Q = QueuePoint;
    Placed::describe(fields);
    fields.group("Queue");
    fields.add("isEnabled", &Q::isEnabled, "A disabled point is skipped.");
    fields.add("nextQueuePosition", &Q::nextQueuePosition, "The place behind this one.")
        .refersTo(role::queuePoint);
    fields
        .add("averageReactionTime", &Q::averageReactionTime,
             "How long the person here takes to move up.")
        .unit("s")
        .range(0, 60);
  }
};

}  // namespace throng
