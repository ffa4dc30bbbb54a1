#pragma once

#include "model/document/rigid_transform.h"
#include "model/document/transaction.h"
#include "simcore/base/result.h"

namespace throng::inline model {

/// Returns `ids`, followed by what moves with them: their queues and whatever is attached. Members
/// of a copy that is among them are left out, since the copy carries them.
Ids withFollowers(const Level& level, Ids ids);

/// Attaches to `holder` those of the objects that can move, except any that it moves with itself.
Status attach(Transaction& edit, const Ids& ids, const Id& holder);

/// Moves the followers of objects whose position or rotation the transaction has changed.
void moveFollowers(Transaction& edit, const Ids& ids);

}  // namespace throng::inline model
