#include "model/geometry/pieces.h"

#include <glm/mat3x3.hpp>

#include "model/document/resolve.h"
#include "model/geometry/block_shape.h"

namespace throng {
namespace {

std::optional<Piece> pieceOf(const Level& level, const Mesh& mesh, const Imports& imports) {
  const auto found = imports.find(level.pathOf(mesh.file));
  if (found == imports.end() || !found->second) {
    return std::nullopt;
  }
  const ShapePtr& shape = *found->second;
  const bool isZUp =
      mesh.upAxis == Mesh::UpAxis::Auto ? shape->isZUp : mesh.upAxis == Mesh::UpAxis::Z;
  const auto scaling = glm::mat4(glm::mat3(mesh.scale));
  return Piece{mesh.id, shape, transformOf(mesh) * rotationAbout(0, isZUp ? -90 : 0) * scaling};
}

}  // namespace

std::vector<Piece> collectPieces(const Level& level, const Imports& imports) {
  std::vector<Piece> pieces;
  for (const auto& [id, record] : level.objects) {
    if (record->typeName == Block::typeName) {
      const auto block = resolve<Block>(level, id);
      pieces.push_back({id, shapeOf(block), transformOf(block), block});
    } else if (record->typeName == Mesh::typeName) {
      if (auto piece = pieceOf(level, resolve<Mesh>(level, id), imports)) {
        pieces.push_back(std::move(*piece));
      }
    }
  }
  return pieces;
}

}  // namespace throng
