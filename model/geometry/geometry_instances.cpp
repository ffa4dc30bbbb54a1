#include "model/geometry/geometry_instances.h"

#include <glm/mat3x3.hpp>

#include "model/document/resolve.h"
#include "model/geometry/block_shape.h"

namespace throng::inline model {
namespace {

bool matchesName(std::string_view pattern, std::string_view name) {
  const std::size_t star = std::min(pattern.find('*'), pattern.size());
  const auto isSame = [](unsigned char a, unsigned char b) {
    return std::tolower(a) == std::tolower(b);
  };
  if (!std::ranges::equal(pattern.substr(0, star), name.substr(0, star), isSame)) {
    return false;
  }
  if (star == pattern.size()) {
    return name.size() == star;
  }
  // The text between two stars can always take its earliest match.
  pattern.remove_prefix(star + 1);
  name.remove_prefix(star);
  const std::size_t next = pattern.find('*');
  const std::size_t start =
      next == std::string_view::npos
          ? name.size() - std::min(name.size(), pattern.size())
          : std::ranges::search(name, pattern.substr(0, next), isSame).begin() - name.begin();
  return matchesName(pattern, name.substr(start));
}

std::vector<PartRole> rolesOf(const Shape& shape, const std::vector<NodeRule>& rules) {
  std::vector<PartRole> roles(rules.empty() ? 0 : shape.surfaces.size());
  for (const NodeRule& rule : rules) {
    for (std::size_t index = 0; index < roles.size(); ++index) {
      roles[index] = matchesPart(rule.pattern, shape.surfaces[index]) ? rule.role : roles[index];
    }
  }
  return roles;
}

}  // namespace

glm::mat4 uprightTransformOf(const Mesh& mesh, const Shape& shape) {
  const bool isZUp =
      mesh.upAxis == Mesh::UpAxis::Auto ? shape.isZUp : mesh.upAxis == Mesh::UpAxis::Z;
  return rotationAbout(0, isZUp ? -90 : 0) * glm::mat4(glm::mat3(mesh.scale));
}

GeometryInstance geometryInstanceOf(const Mesh& mesh, const ShapePtr& shape) {
  return {.id = mesh.id,
          .shape = shape,
          .transform = transformOf(mesh) * uprightTransformOf(mesh, *shape),
          .roles = rolesOf(*shape, mesh.nodeRules),
          .isDoubleSided = mesh.isDoubleSided};
}

ShapePtr shapeOf(const Level& level, const Mesh& mesh, const Imports& imports) {
  const auto found = imports.find(level.pathOf(mesh.file));
  return found != imports.end() && found->second ? *found->second : nullptr;
}

bool matchesPart(const std::string& pattern, const Surface& surface) {
  return std::ranges::any_of(surface.names,
                             [&](const std::string& name) { return matchesName(pattern, name); });
}

std::optional<GeometryInstance> geometryOf(const Level& level, const Id& id,
                                           const Imports& imports) {
  const RecordPtr record = level.object(id);
  if (record && record->typeName == Block::typeName) {
    const auto block = resolve<Block>(level, id);
    return GeometryInstance{id, shapeOf(block), transformOf(block), block};
  }
  if (record && record->typeName == Mesh::typeName) {
    const auto mesh = resolve<Mesh>(level, id);
    if (const ShapePtr shape = shapeOf(level, mesh, imports)) {
      return geometryInstanceOf(mesh, shape);
    }
  }
  return std::nullopt;
}

std::vector<GeometryInstance> collectGeometry(const Level& level, const Imports& imports) {
  std::vector<GeometryInstance> geometryInstances;
  for (const Id& id : level.withRole(role::geometry)) {
    if (auto instance = geometryOf(level, id, imports)) {
      geometryInstances.push_back(std::move(*instance));
    }
  }
  return geometryInstances;
}

}  // namespace throng::inline model
