#include "model/geometry/pieces.h"

#include <glm/mat3x3.hpp>

#include "model/document/resolve.h"
#include "model/geometry/block_shape.h"

namespace throng {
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
  // What lies between two stars may as well match as early as it can.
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

Piece pieceOf(const Mesh& mesh, const ShapePtr& shape) {
  const bool isZUp =
      mesh.upAxis == Mesh::UpAxis::Auto ? shape->isZUp : mesh.upAxis == Mesh::UpAxis::Z;
  const auto scaling = glm::mat4(glm::mat3(mesh.scale));
  return Piece{mesh.id,
               shape,
               transformOf(mesh) * rotationAbout(0, isZUp ? -90 : 0) * scaling,
               {},
               rolesOf(*shape, mesh.nodeRules)};
}

bool matchesPart(const std::string& pattern, const Surface& surface) {
  return std::ranges::any_of(surface.names,
                             [&](const std::string& name) { return matchesName(pattern, name); });
}

std::vector<Piece> collectPieces(const Level& level, const Imports& imports) {
  std::vector<Piece> pieces;
  for (const auto& [id, record] : level.objects) {
    if (record->typeName == Block::typeName) {
      const auto block = resolve<Block>(level, id);
      pieces.push_back({id, shapeOf(block), transformOf(block), block});
    } else if (record->typeName == Mesh::typeName) {
      const auto mesh = resolve<Mesh>(level, id);
      if (const auto found = imports.find(level.pathOf(mesh.file));
          found != imports.end() && found->second) {
        pieces.push_back(pieceOf(mesh, *found->second));
      }
    }
  }
  return pieces;
}

}  // namespace throng
