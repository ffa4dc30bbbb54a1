#pragma once

#include <set>

#include <assimp/scene.h>

#include "model/import/worker/scene/source_scene.h"

namespace throng::inline model {

// An FBX node's transform has up to eleven factors, and three more that apply only to its mesh.
// Assimp gives each factor that is in use a node of its own, in a chain above the real node.

/// A real node with the chain above it.
struct FbxChain {
  const aiNode* node = nullptr;
  /// A pivot for each factor that is in use or animated, from the outermost.
  std::vector<SourceNode> pivots;
  glm::mat4 geometric{1};  ///< It applies to the node's mesh alone.
};

/// Follows a chain down to its real node. A node outside any chain is returned with no pivots.
/// `animated` has the names that any channel moves.
FbxChain readChain(const aiNode& top, const std::set<std::string>& animated);

/// Returns a real node's children, past the nodes that undo its geometric transform.
std::span<aiNode* const> realChildrenOf(const aiNode& node);

/// Corrects an animation for the pivots among the scene's nodes.
void correctForPivots(SourceAnimation& animation, const SourceScene& scene);

/// Undoes what Assimp does differently from version 5.4, so that every version gives the same
/// model.
void matchOlderAssimp(const aiScene& scene);

/// Sets the unit and the axes that the file declares.
void readAxes(const aiMetadata& settings, SourceScene& scene);

}  // namespace throng::inline model
