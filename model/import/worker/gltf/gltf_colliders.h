#pragma once

#include "model/import/worker/gltf/gltf_meshes.h"

namespace throng::inline model {

/// Reads the colliders of OMI_physics_body, which Godot writes, and of KHR_physics_rigid_bodies.
class GltfColliders {
 public:
  GltfColliders(GltfDocument& document, GltfMeshes& meshes);

  /// Returns the meshes of a node's collider. A trigger is not a collider. One that cannot be read
  /// is noted.
  GltfMeshes::Primitives read(const cgltf_node& node, const std::string& name);

 private:
  GltfMeshes::Primitives readShape(const nlohmann::json& shape, bool isOmi);
  GltfMeshes::Primitives readMesh(const cgltf_mesh* mesh, bool isConvex);
  const cgltf_mesh* meshAt(std::size_t index) const;

  GltfDocument& document_;
  GltfMeshes& meshes_;
  nlohmann::json omiShapes_;
  nlohmann::json khronosShapes_;
};

}  // namespace throng::inline model
