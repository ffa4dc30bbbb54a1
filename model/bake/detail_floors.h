#pragma once

#include <Recast.h>

namespace throng::inline model {

/// Moves each vertex of a detail mesh that lies on another floor back to its polygon's own.
///
/// A polygon's simplified outline overhangs its cells a little. Recast fills in the heights there
/// from whatever floor it can walk to, and in a stairwell that is the flight above or below.
void keepDetailOnItsFloor(const rcCompactHeightfield& floors, const rcPolyMesh& polygons,
                          rcPolyMeshDetail& detail);

}  // namespace throng::inline model
