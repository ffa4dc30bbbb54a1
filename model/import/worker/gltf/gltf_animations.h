#pragma once

#include "model/import/worker/gltf/gltf_document.h"
#include "model/import/worker/scene/source_scene.h"

namespace throng::inline model {

/// Reads how an animation moves nodes. `places` gives each of the file's nodes its index in the
/// scene, or `noIndex`.
SourceAnimation readAnimation(GltfDocument& document, const cgltf_animation& animation,
                              std::span<const Index> places);

/// glTF stores a quaternion's W last.
inline glm::quat rotationFrom(glm::vec4 stored) {
  return {stored.w, stored.x, stored.y, stored.z};
}

}  // namespace throng::inline model
