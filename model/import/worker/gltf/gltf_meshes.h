#pragma once

#include "model/import/worker/gltf/gltf_document.h"
#include "model/import/worker/scene/source_scene.h"

namespace throng::inline model {

/// Reads a document's meshes, each once for each set of morph weights.
class GltfMeshes {
 public:
  using Primitives = std::vector<std::shared_ptr<const SourceMesh>>;

  explicit GltfMeshes(GltfDocument& document) : document_(document) {}

  /// Returns those of a mesh's primitives that have triangles. With no weights, it takes the mesh's
  /// own.
  const Primitives& read(const cgltf_mesh& mesh, std::span<const float> morphWeights = {});
  /// Returns the positions of all of a mesh's primitives, even of points and lines.
  std::vector<Vec3> pointsOf(const cgltf_mesh& mesh);

 private:
  class PrimitiveReader;

  GltfDocument& document_;
  std::map<std::pair<const cgltf_mesh*, std::vector<float>>, Primitives> meshes_;
  /// The last accessor read for each attribute. Many primitives may share one that is large.
  std::map<std::string, std::pair<const cgltf_accessor*, std::vector<float>>> lastRead_;
};

}  // namespace throng::inline model
