#pragma once

#include "model/document/transaction.h"
#include "simcore/base/result.h"

// Each of these functions returns a sentence that says what it did, or what to select instead.
// Irrelevant objects are ignored. `connectAll` and `connectInOrder` both wire script nodes in
// order, and point a single node at the objects that are selected with it.

namespace throng::inline model {

/// Connects each destination to every other. With one destination and some queue points, makes them
/// its queue, from the nearest to the farthest.
Result<std::string> connectAll(Transaction& edit, const Ids& ids);

/// Connects each destination, one way, to the next.
Result<std::string> connectInOrder(Transaction& edit, const Ids& ids);

/// Sets the objects that a script node watches or acts on.
Result<std::string> setNodeTargets(Transaction& edit, const Id& node, const Ids& ids);

/// Connects one way: a destination or a spawner to a destination, or a destination or a queue point
/// to the queue point behind it.
Result<std::string> connectPair(Transaction& edit, const Id& from, const Id& to);

/// Removes the connections and wires among the objects, or all of a single object's, in and out.
Result<std::string> disconnectAll(Transaction& edit, const Ids& ids);

}  // namespace throng::inline model
