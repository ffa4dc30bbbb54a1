#pragma once

#include "model/document/transaction.h"

namespace throng::inline model {

// Ready-made reactions, scenes and hours. Each returns what it has added or changed, the main
// object first.

// These three are each a `Setup::add`.
Ids addStall(Transaction& edit, Vec3 spot, float yaw);
Ids addPerformer(Transaction& edit, Vec3 spot, float yaw);
Ids addChatSpot(Transaction& edit, Vec3 spot, float yaw);
Ids addLeaningWall(Transaction& edit, Vec3 spot, float yaw);
Ids addPatrol(Transaction& edit, Vec3 spot, float yaw);
Ids addBell(Transaction& edit, Vec3 spot, float yaw);

/// Adds two stimuli: a drawn weapon, from which the near back away, and a shot.
Ids addWeapon(Transaction& edit);
/// Makes some of the people who meet greet each other, or stop to talk.
Ids addSmallTalk(Transaction& edit);
/// Gives each source of people that has no `byHour` one that falls in the evening.
Ids thinAtDusk(Transaction& edit);

/// Returns an event name that no node listens for yet.
std::string freeEventName(const Level& level, const std::string& stem);

}  // namespace throng::inline model
