#pragma once

#include "model/document/transaction.h"
#include "model/geometry/geometry_instances.h"

namespace throng::inline model {

/// Returns the names of a mesh's empty nodes that no object follows yet.
std::vector<std::string> freeNodesOf(const Level& level, const Id& mesh, const Shape& shape);

/// Adds an object at each of these empty nodes, named after it and anchored to it.
Ids createAtNodes(Transaction& edit, const Id& mesh, const Shape& shape,
                  std::span<const std::string> nodes, std::string_view typeName);

/// Returns new records for the objects whose nodes have moved, and for their meshes. Each object
/// moves as far as its node has, so it keeps any offset that it was given.
std::map<Id, RecordPtr> followNodes(const Level& level, const Imports& imports);

}  // namespace throng::inline model
