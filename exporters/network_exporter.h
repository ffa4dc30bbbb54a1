#pragma once

#include "exporters/export.h"

namespace throng {

/// The level's objects, links, queues and navmesh, as resources/schemas/network.schema.json says.
Result<Bytes> exportNetwork(const ExportTarget& target, const Compilation& build, const Job& job);

}  // namespace throng
