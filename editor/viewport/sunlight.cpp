#include "editor/viewport/sunlight.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "simcore/base/angles.h"

namespace throng::inline editor {

Daylight daylightAt(std::optional<float> hour) {
  constexpr float noon = 13;
  constexpr float halfDay = 7;
  constexpr float noonYaw = -53;
  const Daylight day{
      {}, {0.72F, 0.66F, 0.56F}, {0.42F, 0.46F, 0.54F}, {0.3F, 0.5F, 0.8F}, {0.76F, 0.83F, 0.9F}};
  const Daylight low{
      {}, {0.95F, 0.5F, 0.2F}, {0.3F, 0.28F, 0.36F}, {0.24F, 0.3F, 0.55F}, {0.96F, 0.66F, 0.44F}};
  const Daylight night{
      {}, {0.08F, 0.1F, 0.15F}, {0.11F, 0.14F, 0.23F}, {0.04F, 0.06F, 0.14F}, {0.14F, 0.18F, 0.3F}};

  const float fromNoon = std::remainder(hour.value_or(noon) - noon, 24.0F);
  const float hoursUp = halfDay - std::abs(fromNoon);
  const bool isUp = hoursUp > 0;
  const Daylight& other = isUp ? day : night;
  const float share = glm::smoothstep(0.0F, isUp ? 3.0F : 1.0F, std::abs(hoursUp));
  // The light fades out at the horizon, so the change from sun to moon does not show.
  const float strength = glm::smoothstep(0.0F, 0.4F, std::abs(hoursUp));
  const Vec2 rise = directionOfYaw(isUp ? 6 + 47 * directionOfYaw(90 * fromNoon / halfDay).y : 50);
  return {atHeight(directionOfYaw(noonYaw - (isUp ? 13 * fromNoon : 0)) * rise.y, rise.x),
          (isUp ? glm::mix(low.sun, day.sun, share) : night.sun) * strength,
          glm::mix(low.ambient, other.ambient, share), glm::mix(low.zenith, other.zenith, share),
          glm::mix(low.horizon, other.horizon, share)};
}

ShadowFit fitShadows(const Camera& camera, Vec3 towardSun, int mapSize) {
  const glm::mat4 view = glm::lookAt(Vec3(0), -towardSun, Vec3(0, 1, 0));

  // The map grows in steps and moves by whole texels, so that shadows do not crawl.
  const float wanted = std::max(camera.distance * 0.9F, 20.0F);
  const float reach = std::exp2(std::ceil(std::log2(wanted) * 2) / 2);
  const float texel = 2 * reach / static_cast<float>(mapSize);
  const Vec3 centre = glm::round(transformPoint(view, camera.pivot) / texel) * texel -
                      transformPoint(view, camera.eye());
  const float depth = 2 * reach + 100;
  const glm::mat4 projection = glm::ortho(centre.x - reach, centre.x + reach, centre.y - reach,
                                          centre.y + reach, -centre.z - depth, -centre.z + depth);
  return {projection * view, texel};
}

}  // namespace throng::inline editor
