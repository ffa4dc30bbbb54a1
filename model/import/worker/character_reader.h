#pragma once

#include <QString>
#include <set>

#include <assimp/scene.h>

#include "model/import/imported_character.h"
#include "simcore/base/result.h"

namespace throng::inline model {

/// Adds the textures that it looks for to `asked`.
Result<ImportedCharacter> readCharacter(const aiScene& scene, const glm::mat4& toMetres,
                                        const QString& path, std::set<QString>& asked);

}  // namespace throng::inline model
