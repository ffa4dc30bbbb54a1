#pragma once

#include <assimp/scene.h>

#include "model/import/imported_character.h"

namespace throng::inline model {

inline glm::mat4 toGlm(const aiMatrix4x4& matrix) {
  return glm::transpose(glm::mat4(matrix.a1, matrix.a2, matrix.a3, matrix.a4, matrix.b1, matrix.b2,
                                  matrix.b3, matrix.b4, matrix.c1, matrix.c2, matrix.c3, matrix.c4,
                                  matrix.d1, matrix.d2, matrix.d3, matrix.d4));
}

/// A scene's nodes, parents first, and which of them are bones.
class NodeTree {
 public:
  struct Node {
    const aiNode* source;
    Index parent;
    glm::mat4 rest;        ///< In metres, with Y up.
    Index bone = noIndex;  ///< The node's own bone, or else that of its nearest ancestor.
    bool isBone = false;
  };

  NodeTree(const aiScene& scene, const glm::mat4& toMetres);

  std::span<const Node> nodes() const { return nodes_; }
  /// Returns the node with this name. If a mesh and a bone share it, the bone wins.
  Index find(const aiString& name) const;
  /// Empty when nothing is skinned or animated.
  const std::vector<Bone>& bones() const { return bones_; }

  SampledMotion record(const aiAnimation& animation) const;

 private:
  void add(const aiNode& node, Index parent);
  void chooseBones(const aiScene& scene);

  glm::mat4 toMetres_;
  std::vector<Node> nodes_;
  std::map<std::string, Index> named_;
  std::vector<Bone> bones_;
};

/// Returns an animation's duration, which is at least one frame.
double secondsOf(const aiAnimation& animation);

}  // namespace throng::inline model
