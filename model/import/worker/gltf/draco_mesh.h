#pragma once

#include "model/import/worker/gltf/gltf_document.h"

namespace draco {
class Mesh;
}

namespace throng::inline model {

/// A primitive that is compressed with KHR_draco_mesh_compression.
class DracoMesh {
 public:
  DracoMesh(GltfDocument& document, const cgltf_primitive& primitive);

  std::vector<std::uint32_t> indices() const;
  /// Returns an attribute as `readFloats` does, or nothing if it is not among the compressed ones.
  std::optional<std::vector<float>> floatsOf(std::string_view name, std::size_t width) const;

 private:
  const cgltf_data& data_;
  const cgltf_primitive& primitive_;
  std::shared_ptr<draco::Mesh> mesh_;
};

}  // namespace throng::inline model
