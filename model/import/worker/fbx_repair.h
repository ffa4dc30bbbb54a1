#pragma once

#include <assimp/scene.h>

namespace throng::inline model {

/// Undoes what Assimp does differently to an FBX file from version 5.4, so that every version gives
/// the same model. A scene of another format is left alone.
void repairFbx(const aiScene& scene);

}  // namespace throng::inline model
