#pragma once

#include <optional>

#include "model/document/rigid_transform.h"
#include "model/document/transaction.h"
#include "simcore/base/result.h"

namespace throng::inline model {

/// Where a copy lands when no place is given.
constexpr Vec3 besideOriginal(1, 0, 1);

/// Returns the text of a level that holds these objects and their shareable dependencies.
std::string copyObjects(const Level& level, const Ids& ids);

/// Adds copies of the objects that `copyObjects` was given, and returns their ids. References among
/// them lead to the copies. Other references stay if the level has their targets, except that a
/// copy never joins its original's queue. Dependencies are added where the level lacks them.
///
/// The centre of the copies' base goes to `spot`, or with no spot they land beside the originals.
Result<Ids> pasteObjects(Transaction& edit, const std::string& text, std::optional<Vec3> spot = {});

/// Copies and pastes in one level. With `keepsLinksIn`, what leads to an original leads to its
/// copy.
Ids duplicateObjects(Transaction& edit, const Ids& ids, const RigidTransform& placement,
                     bool keepsLinksIn);

}  // namespace throng::inline model
