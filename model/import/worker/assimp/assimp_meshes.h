#pragma once

#include <assimp/scene.h>

#include "model/import/worker/scene/import_context.h"
#include "model/import/worker/scene/source_scene.h"

namespace throng::inline model {

/// Refuses a scene whose meshes refer to what is not there. Assimp's own validation also refuses
/// sound files, such as one with two lamps of the same name.
void checkMeshes(const aiScene& scene);

/// Converts a triangulated mesh with its material. Its weights refer to its bones, in order.
SourceMesh convertMesh(const aiScene& scene, const aiMesh& mesh, ImportContext& context);

}  // namespace throng::inline model
