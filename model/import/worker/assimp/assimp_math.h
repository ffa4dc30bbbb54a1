#pragma once

#include <assimp/types.h>

#include "model/import/worker/scene/source_scene.h"

namespace throng::inline model {

inline Vec3 toGlm(const aiVector3D& vector) {
  return {vector.x, vector.y, vector.z};
}

inline glm::quat toGlm(const aiQuaternion& rotation) {
  return {rotation.w, rotation.x, rotation.y, rotation.z};
}

inline glm::mat4 toGlm(const aiMatrix4x4& matrix) {
  return glm::transpose(glm::mat4(matrix.a1, matrix.a2, matrix.a3, matrix.a4, matrix.b1, matrix.b2,
                                  matrix.b3, matrix.b4, matrix.c1, matrix.c2, matrix.c3, matrix.c4,
                                  matrix.d1, matrix.d2, matrix.d3, matrix.d4));
}

}  // namespace throng::inline model
