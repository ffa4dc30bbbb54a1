#include "simcore/base/axes.h"

#include <array>

#include "simcore/base/angles.h"

namespace throng {
namespace {

constexpr Vec3 x{1, 0, 0};
constexpr Vec3 y{0, 1, 0};
constexpr Vec3 z{0, 0, 1};

glm::quat between(const glm::mat3& after, glm::quat own, const glm::mat3& before) {
  return glm::quat_cast(after * glm::mat3_cast(own) * glm::transpose(before));
}

glm::quat turnAbout(Vec3 axis, float degrees) {
  const Vec2 half = directionOfYaw(degrees / 2);
  return {half.y, axis * half.x};
}

}  // namespace

glm::quat Axes::rotation(glm::quat own) const {
  return between(world, own, model);
}

glm::quat Axes::modelRotation(glm::quat own) const {
  return between(model, own, model);
}

glm::mat3x4 Axes::modelMatrix(const glm::mat3x4& own) const {
  const glm::mat3 rows = model * glm::mat3(own) * glm::transpose(model);
  const Vec3 shift = modelPoint({own[0].w, own[1].w, own[2].w});
  return {glm::vec4(rows[0], shift.x), glm::vec4(rows[1], shift.y), glm::vec4(rows[2], shift.z)};
}

std::span<const Axes> axesPresets() {
  // Each matrix's columns are Throng's X, Y and Z in the engine's axes.
  static const auto presets = std::to_array<Axes>({{"gltf"},
                                                   {"unity", 1, {-x, y, z}, {-x, y, z}, true},
                                                   {"unreal", 100, {x, z, y}, {-y, z, x}, false},
                                                   {"godot", 1, {x, y, z}, {-x, y, -z}, true}});
  return presets;
}

const Axes& axesNamed(std::string_view name) {
  const auto presets = axesPresets();
  const auto found = std::ranges::find(presets, name, &Axes::name);
  return found != presets.end() ? *found : presets.front();
}

glm::quat rotationOf(Vec3 degrees) {
  return turnAbout(y, degrees.y) * turnAbout(x, degrees.x) * turnAbout(z, degrees.z);
}

}  // namespace throng
