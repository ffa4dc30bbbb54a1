#pragma once

#include "model/import/worker/scene/source_scene.h"

namespace throng::inline model {

/// Applies what nodes' names mean to Unreal, Unity and Godot. It marks collision meshes, and
/// removes the meshes of coarse LODs and of nodes that an engine would not show.
void applyEngineNames(SourceScene& scene);

/// Returns the form of a node's name that `SourceNode::collidesFor` can be compared with.
std::string plainNameOf(const std::string& name);

}  // namespace throng::inline model
