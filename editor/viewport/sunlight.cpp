#include "editor/viewport/sunlight.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace throng::inline editor {

Sunlight sunlightFor(const Camera& camera) {
  const Vec3 direction = glm::normalize(Vec3(-0.48F, 0.8F, 0.36F));
  const glm::mat4 view = glm::lookAt(Vec3(0), -direction, Vec3(0, 1, 0));

  // The map grows in steps and moves by whole texels, so that shadows do not crawl.
  const float wanted = std::max(camera.distance * 0.9F, 20.0F);
  const float reach = std::exp2(std::ceil(std::log2(wanted) * 2) / 2);
  const float texel = 2 * reach / shadowMapSize;
  const Vec3 centre = glm::round(transformPoint(view, camera.pivot) / texel) * texel -
                      transformPoint(view, camera.eye());
  const float depth = 2 * reach + 100;
  const glm::mat4 projection = glm::ortho(centre.x - reach, centre.x + reach, centre.y - reach,
                                          centre.y + reach, -centre.z - depth, -centre.z + depth);
  return {direction, projection * view, texel};
}

}  // namespace throng::inline editor
