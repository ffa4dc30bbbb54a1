#pragma once

#include "model/import/worker/gltf/gltf_document.h"
#include "model/import/worker/scene/source_scene.h"

namespace throng::inline model {

/// A material, and how its texture is laid on a mesh.
struct GltfMaterial {
  SourceMaterial material;
  std::string uvAttribute;
  glm::mat3 uvTransform{1};
};

/// Reads a material, or with null the default one.
GltfMaterial readMaterial(GltfDocument& document, const cgltf_material* material);

}  // namespace throng::inline model
