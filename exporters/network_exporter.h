#pragma once

#include "exporters/export.h"

namespace throng::inline exporters {

/// Exports the level's objects, connections, queues and navmesh as JSON, in the format of
/// resources/schemas/network.schema.json.
Result<Bytes> exportNetwork(const ExportTarget& target, const Compilation& build, const Job& job);

}  // namespace throng::inline exporters
