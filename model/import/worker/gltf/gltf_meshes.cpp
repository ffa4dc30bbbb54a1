#include "model/import/worker/gltf/gltf_meshes.h"

#include <numeric>

#include <glm/gtc/color_space.hpp>

#include "model/import/worker/gltf/draco_mesh.h"
#include "model/import/worker/gltf/gltf_accessors.h"
#include "model/import/worker/gltf/gltf_materials.h"

namespace throng::inline model {
namespace {

/// Returns the triangles of a list, a strip or a fan. Points and lines have none.
std::vector<std::uint32_t> trianglesOf(cgltf_primitive_type type,
                                       std::vector<std::uint32_t> corners) {
  if (type == cgltf_primitive_type_triangles) {
    corners.resize(corners.size() / 3 * 3);
    return corners;
  }
  std::vector<std::uint32_t> triangles;
  for (std::size_t at = 0; at + 2 < corners.size(); ++at) {
    if (type == cgltf_primitive_type_triangle_strip) {
      triangles.insert(triangles.end(),
                       {corners[at], corners[at + 1 + at % 2], corners[at + 2 - at % 2]});
    } else if (type == cgltf_primitive_type_triangle_fan) {
      triangles.insert(triangles.end(), {corners[0], corners[at + 1], corners[at + 2]});
    }
  }
  return triangles;
}

}  // namespace

/// Reads the vertices that one primitive's triangles use.
class GltfMeshes::PrimitiveReader {
 public:
  PrimitiveReader(GltfMeshes& meshes, const cgltf_primitive& primitive)
      : meshes_(meshes), document_(meshes.document_), primitive_(primitive) {
    if (primitive.has_draco_mesh_compression != 0) {
      draco_.emplace(document_, primitive);
    }
  }

  /// Returns null for an attribute that the primitive does not have.
  const std::vector<float>* floatsOf(const std::string& name, std::size_t width) {
    auto& [last, floats] = meshes_.lastRead_[name];
    if (auto decoded = draco_ ? draco_->floatsOf(name, width) : std::nullopt) {
      last = nullptr;
      return &(floats = std::move(*decoded));
    }
    const cgltf_accessor* accessor =
        findAttribute({primitive_.attributes, primitive_.attributes_count}, name);
    if (accessor != nullptr && accessor != last) {
      floats = readFloats(document_, *accessor, width);
      last = accessor;
    }
    return accessor != nullptr ? &floats : nullptr;
  }

  SourceMesh read(std::span<const float> morphWeights) {
    SourceMesh mesh{.indices = readTriangles()};
    if (mesh.indices.empty()) {
      return mesh;
    }
    used_ = mesh.indices;
    std::ranges::sort(used_);
    used_.erase(std::ranges::unique(used_).begin(), used_.end());
    for (std::uint32_t& index : mesh.indices) {
      index = static_cast<std::uint32_t>(std::ranges::lower_bound(used_, index) - used_.begin());
    }
    morphWeights_ = morphWeights.first(std::min(morphWeights.size(), primitive_.targets_count));
    mesh.positions = attribute<Vec3>("POSITION");
    if (document_.context().as != ImportAs::Geometry) {
      mesh.normals = attribute<Vec3>("NORMAL");
    }
    for (const Vec3 color : attribute<Vec3>("COLOR_0")) {
      mesh.colors.push_back(glm::convertLinearToSRGB(glm::clamp(color, 0.0F, 1.0F)));
    }
    readLook(mesh);
    readWeights(mesh);
    return mesh;
  }

 private:
  std::vector<std::uint32_t> readTriangles() {
    const std::vector<float>* positions = floatsOf("POSITION", 3);
    if (positions == nullptr) {
      return {};
    }
    if (draco_) {
      return draco_->indices();
    }
    if (primitive_.indices != nullptr) {
      return withinRange(trianglesOf(primitive_.type, readIndices(document_, *primitive_.indices)),
                         positions->size() / 3);
    }
    std::vector<std::uint32_t> corners(positions->size() / 3);
    std::iota(corners.begin(), corners.end(), 0);
    return trianglesOf(primitive_.type, std::move(corners));
  }

  /// Leaves out each triangle that uses a vertex that is not there, as graphics cards do.
  std::vector<std::uint32_t> withinRange(std::span<const std::uint32_t> corners,
                                         std::size_t vertexCount) {
    std::vector<std::uint32_t> kept;
    for (; !corners.empty(); corners = corners.subspan(3)) {
      if (std::ranges::max(corners.first(3)) < vertexCount) {
        kept.insert(kept.end(), corners.begin(), corners.begin() + 3);
      } else {
        document_.context().notes.warn(
            {"bad-triangles", "some triangles use vertices that are not there, and are left out"});
      }
    }
    return kept;
  }

  /// Returns an attribute of the used vertices with the morph targets applied, or nothing.
  template <class Item>
  std::vector<Item> attribute(const std::string& name) {
    constexpr std::size_t width = sizeof(Item) / sizeof(float);
    const std::vector<float>* base = floatsOf(name, width);
    std::vector<float> sums(base != nullptr ? used_.size() * width : 0);
    const auto add = [&](const std::vector<float>& floats, float weight) {
      if (used_.back() >= floats.size() / width) {
        throw invalidGltf("a triangle uses vertex " + std::to_string(used_.back()) +
                          ", and there are " + std::to_string(floats.size() / width) + " in " +
                          name);
      }
      for (std::size_t at = 0; at < sums.size(); ++at) {
        sums[at] += weight * floats[used_[at / width] * width + at % width];
      }
    };
    if (base != nullptr) {
      add(*base, 1);
    }
    for (std::size_t index = 0; base != nullptr && index < morphWeights_.size(); ++index) {
      const cgltf_morph_target& target = primitive_.targets[index];
      const cgltf_accessor* offsets =
          findAttribute({target.attributes, target.attributes_count}, name);
      if (offsets != nullptr && morphWeights_[index] != 0) {
        add(readFloats(document_, *offsets, width), morphWeights_[index]);
      }
    }
    return regroup<Item>(sums);
  }

  void readLook(SourceMesh& mesh) {
    const GltfMaterial look = readMaterial(document_, primitive_.material);
    mesh.material = look.material;
    if (mesh.material.texture) {
      mesh.uvs = attribute<Vec2>(look.uvAttribute);
      // Viewers take coordinates that are missing as 0.
      mesh.uvs.resize(used_.size(), Vec2(0));
      for (Vec2& uv : mesh.uvs) {
        uv = look.uvTransform * Vec3(uv, 1);
      }
    } else if (document_.context().as == ImportAs::ImportedCharacter) {
      // A level may give a character textures that its file lacks.
      mesh.uvs = attribute<Vec2>("TEXCOORD_0");
    }
  }

  void readWeights(SourceMesh& mesh) {
    for (int set = 0;; ++set) {
      const auto joints = attribute<glm::vec4>("JOINTS_" + std::to_string(set));
      const auto weights = attribute<glm::vec4>("WEIGHTS_" + std::to_string(set));
      if (joints.empty() || weights.empty()) {
        return;
      }
      mesh.weights.resize(used_.size());
      for (std::size_t vertex = 0; vertex < used_.size(); ++vertex) {
        for (int slot = 0; slot < 4; ++slot) {
          if (weights[vertex][slot] > 0) {
            const auto joint =
                static_cast<std::uint32_t>(std::fmin(std::abs(joints[vertex][slot]), 1e9F));
            mesh.weights[vertex].push_back({joint, weights[vertex][slot]});
          }
        }
      }
    }
  }

  GltfMeshes& meshes_;
  GltfDocument& document_;
  const cgltf_primitive& primitive_;
  std::optional<DracoMesh> draco_;
  std::vector<std::uint32_t> used_;  ///< The vertices' indices in the file, rising.
  std::span<const float> morphWeights_;
};

const GltfMeshes::Primitives& GltfMeshes::read(const cgltf_mesh& mesh,
                                               std::span<const float> morphWeights) {
  if (morphWeights.empty()) {
    morphWeights = {mesh.weights, mesh.weights_count};
  }
  const auto [entry, isNew] =
      meshes_.try_emplace({&mesh, {morphWeights.begin(), morphWeights.end()}});
  for (const cgltf_primitive& primitive :
       std::span(mesh.primitives, isNew ? mesh.primitives_count : 0)) {
    if (SourceMesh own = PrimitiveReader(*this, primitive).read(morphWeights);
        !own.indices.empty()) {
      entry->second.push_back(std::make_shared<SourceMesh>(std::move(own)));
    }
  }
  return entry->second;
}

std::vector<Vec3> GltfMeshes::pointsOf(const cgltf_mesh& mesh) {
  std::vector<float> all;
  for (const cgltf_primitive& primitive : std::span(mesh.primitives, mesh.primitives_count)) {
    if (const std::vector<float>* floats =
            PrimitiveReader(*this, primitive).floatsOf("POSITION", 3)) {
      all.insert(all.end(), floats->begin(), floats->end());
    }
  }
  return regroup<Vec3>(all);
}

}  // namespace throng::inline model
