#pragma once

#include "model/document/transaction.h"

// The set-ups that have seats or links. Each is a `Setup::add`.

namespace throng::inline model {

Ids addBench(Transaction& edit, Vec3 spot, float yaw);
Ids addCafeTable(Transaction& edit, Vec3 spot, float yaw);
Ids addTurnstiles(Transaction& edit, Vec3 spot, float yaw);
Ids addEscalators(Transaction& edit, Vec3 spot, float yaw);
Ids addLift(Transaction& edit, Vec3 spot, float yaw);
Ids addCrossing(Transaction& edit, Vec3 spot, float yaw);

}  // namespace throng::inline model
