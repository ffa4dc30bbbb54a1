#pragma once

#include <optional>

#include "model/document/transaction.h"
#include "simcore/base/result.h"

namespace throng {

/// The text of a level that holds these objects and the shareable ones that they need.
std::string copyObjects(const Level& level, const Ids& ids);

/// Adds copies of the objects that `copyObjects` was given, and gives their ids. Links among them
/// lead to the copies. Other references stay if the level has their targets, except that a copy
/// never joins its original's queue. What they need is added where the level lacks it.
///
/// The middle of their base goes to `spot`, or with none they land beside where they were.
Result<Ids> pasteObjects(Transaction& edit, const std::string& text, std::optional<Vec3> spot = {});

}  // namespace throng
