#include "exporters/gltf/figure_meshes.h"

namespace throng::inline exporters {
namespace {

template <class Read>
int addAttribute(GltfFile& file, const Submesh& submesh, GltfFile::Use use, Read read) {
  std::vector<std::decay_t<std::invoke_result_t<Read, const SkinVertex&>>> items(
      submesh.vertices.size());
  std::ranges::transform(submesh.vertices, items.begin(), read);
  return file.add(items, use);
}

/// glTF wants each bone once at most, bone 0 where there is no weight, and a sum of exactly 1.
SkinVertex withTidyWeights(SkinVertex vertex) {
  for (int later = 1; later < 4; ++later) {
    for (int earlier = 0; earlier < later; ++earlier) {
      if (vertex.bones[earlier] == vertex.bones[later]) {
        vertex.weights[earlier] += std::exchange(vertex.weights[later], 0.0F);
      }
    }
  }
  vertex.weights /= glm::dot(vertex.weights, glm::vec4(1));
  vertex.bones *= glm::sign(vertex.weights);
  return vertex;
}

/// Returns the triangles that an outfit shows, in a submesh for each tint.
std::map<Tint, Submesh> splitByTint(const Submesh& whole, const Outfit& outfit) {
  std::map<Tint, Submesh> pieces;
  std::map<std::pair<Tint, std::uint32_t>, std::uint32_t> places;
  for (std::size_t first = 0; first < whole.indices.size(); first += 3) {
    const auto corners = std::span(whole.indices).subspan(first, 3);
    if (!std::ranges::all_of(corners, [&](std::uint32_t index) {
          return hasFeatures(outfit, static_cast<unsigned>(whole.vertices[index].feature));
        })) {
      continue;
    }
    const auto tint = static_cast<Tint>(whole.vertices[corners[0]].tint);
    Submesh& piece = pieces.try_emplace(tint, Submesh{.texture = whole.texture}).first->second;
    for (const std::uint32_t index : corners) {
      const auto [place, isNew] = places.try_emplace({tint, index}, piece.vertices.size());
      if (isNew) {
        piece.vertices.push_back(whole.vertices[index]);
      }
      piece.indices.push_back(place->second);
    }
  }
  return pieces;
}

tinygltf::Primitive primitiveOf(GltfFile& file, const Submesh& submesh, bool isSkinned) {
  using enum GltfFile::Use;
  tinygltf::Primitive primitive;
  primitive.mode = TINYGLTF_MODE_TRIANGLES;
  primitive.indices = file.add(submesh.indices, Indices);
  auto& attributes = primitive.attributes;
  attributes["POSITION"] = addAttribute(file, submesh, Positions, &SkinVertex::position);
  attributes["NORMAL"] = addAttribute(file, submesh, Vertices, [](const SkinVertex& vertex) {
    return glm::length(vertex.normal) > 1e-6F ? glm::normalize(vertex.normal) : Vec3(0, 1, 0);
  });
  attributes["COLOR_0"] = addAttribute(
      file, submesh, Colors, [](const SkinVertex& vertex) { return vertexColorOf(vertex.color); });
  if (submesh.texture) {
    attributes["TEXCOORD_0"] = addAttribute(file, submesh, Vertices, &SkinVertex::uv);
  }
  if (isSkinned) {
    attributes["JOINTS_0"] = addAttribute(file, submesh, Vertices, [](const SkinVertex& vertex) {
      return glm::u16vec4(withTidyWeights(vertex).bones);
    });
    attributes["WEIGHTS_0"] = addAttribute(file, submesh, Vertices, [](const SkinVertex& vertex) {
      return withTidyWeights(vertex).weights;
    });
  }
  return primitive;
}

}  // namespace

void FigureMeshes::addPrimitives(std::vector<tinygltf::Primitive>& primitives,
                                 const std::vector<Submesh>& submeshes, const Outfit& outfit,
                                 bool isSkinned) {
  for (const Submesh& submesh : submeshes) {
    const auto [pieces, isNew] =
        pieces_.try_emplace({&submesh, static_cast<unsigned>(outfit.features) % (2 * Ponytail)});
    if (isNew) {
      for (const auto& [tint, piece] : splitByTint(submesh, outfit)) {
        pieces->second[tint] = primitiveOf(file_, piece, isSkinned);
      }
    }
    for (const auto& [tint, primitive] : pieces->second) {
      primitives.push_back(primitive);
      primitives.back().material =
          file_.materialOf(colorOf(outfit, tint), submesh.texture, submesh.isDoubleSided);
    }
  }
}

int FigureMeshes::dressed(std::span<const WornSkin> skins, int lod, bool isSkinned) {
  std::vector<tinygltf::Primitive> primitives;
  for (const WornSkin& worn : skins) {
    addPrimitives(primitives, worn.skin->levels[lod], worn.outfit, isSkinned);
  }
  return primitives.empty() ? -1 : file_.addMesh(std::move(primitives));
}

int FigureMeshes::undressed(const std::vector<Submesh>& submeshes) {
  std::vector<tinygltf::Primitive> primitives;
  for (const Submesh& submesh : submeshes) {
    if (submesh.indices.empty()) {
      continue;
    }
    tinygltf::Primitive& primitive = primitives.emplace_back(primitiveOf(file_, submesh, true));
    primitive.material = file_.materialOf(Vec3(1), submesh.texture, submesh.isDoubleSided);
    primitive.attributes["TEXCOORD_0"] =
        addAttribute(file_, submesh, GltfFile::Use::Vertices, &SkinVertex::uv);
    // Both numbers go in U, because some engines flip V as they import.
    primitive.attributes["TEXCOORD_1"] = addAttribute(
        file_, submesh, GltfFile::Use::Vertices,
        [](const SkinVertex& vertex) { return Vec2(vertex.tint + 8 * vertex.feature, 0); });
  }
  return primitives.empty() ? -1 : file_.addMesh(std::move(primitives));
}

}  // namespace throng::inline exporters
