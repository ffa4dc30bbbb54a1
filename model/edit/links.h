#pragma once

#include "model/document/transaction.h"
#include "simcore/base/result.h"

// Each of these gives a sentence that says what it did, or what to select instead. Objects that
// it has no use for are ignored. Both kinds of linking chain script nodes in order, and point a
// single node at what is selected with it.

namespace throng {

/// Links each destination to every other. With one destination and some queue points, makes them
/// its queue, from the nearest to the farthest.
Result<std::string> link(Transaction& edit, const Ids& ids);

/// Links each destination, one way, to the one after it.
Result<std::string> linkInOrder(Transaction& edit, const Ids& ids);

/// Makes the objects what a script node watches or acts on.
Result<std::string> aimNode(Transaction& edit, const Id& node, const Ids& ids);

/// Links one way: to a destination from another or from a spawner, or to a queue point from what
/// is to be ahead of it.
Result<std::string> linkPair(Transaction& edit, const Id& from, const Id& to);

/// Removes the links among the objects. Of a single object, removes all its links, in and out.
Result<std::string> unlink(Transaction& edit, const Ids& ids);

}  // namespace throng
