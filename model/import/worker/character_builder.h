#pragma once

#include "model/import/imported_character.h"
#include "model/import/worker/scene/source_scene.h"

namespace throng::inline model {

/// Returns a scene as a character, a prop or a set of motions. A capture's meshes are left out.
ImportedCharacter buildCharacter(const SourceScene& scene, bool isCapture);

}  // namespace throng::inline model
