#include "simcore/base/bounds.h"

#include "simcore/base/angles.h"

namespace throng {

Bounds Bounds::transformed(const glm::mat4& transform) const {
  Bounds result;
  for (unsigned index = 0; index < 8 && !isEmpty(); ++index) {
    result.include(transformPoint(transform, corner(index)));
  }
  return result;
}

glm::mat4 rotationAbout(int axis, float degrees) {
  const Vec2 turn = directionOfYaw(degrees);
  const int first = (axis + 1) % 3;
  const int second = (axis + 2) % 3;
  glm::mat4 matrix(1);
  matrix[first][first] = turn.y;
  matrix[first][second] = turn.x;
  matrix[second][first] = -turn.x;
  matrix[second][second] = turn.y;
  return matrix;
}

glm::mat4 transformOf(Vec3 position, Vec3 rotation) {
  glm::mat4 matrix =
      rotationAbout(1, rotation.y) * rotationAbout(0, rotation.x) * rotationAbout(2, rotation.z);
  matrix[3] = glm::vec4(position, 1);
  return matrix;
}

}  // namespace throng
