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

// A copy is connected by its ways in and out. A destination is its own.

/// Returns the destinations of a copy that none of its others leads to, or all if there are none.
Ids waysInto(const Level& level, const Id& id);
/// Returns those that lead to none of its others, or all if there are none. Exits are left out.
Ids waysOutOf(const Level& level, const Id& id);

/// Connects a place both ways with the nearest unlimited destination that leads anywhere, so that
/// agents visit it at once.
void joinNetwork(Transaction& edit, const Id& place);

}  // namespace throng::inline model
