#pragma once

#include <QString>
#include <set>

#include <assimp/scene.h>

#include "model/import/puppet.h"
#include "simcore/base/result.h"

namespace throng {

/// Adds the textures that it looks for to `asked`.
Result<Puppet> readPuppet(const aiScene& scene, const glm::mat4& toMetres, const QString& path,
                          std::set<QString>& asked);

}  // namespace throng
