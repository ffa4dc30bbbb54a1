#pragma once

#include "exporters/gltf/gltf_file.h"
#include "model/compile/compiler.h"

namespace throng::inline exporters {

/// Adds the level's blocks and meshes under a node `Level`, and returns whether there were any.
bool addLevel(GltfFile& file, const Compilation& build);

}  // namespace throng::inline exporters
