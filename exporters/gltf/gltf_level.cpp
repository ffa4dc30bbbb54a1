#include "exporters/gltf/gltf_level.h"

namespace throng::inline exporters {
namespace {

/// Each triangle gets corners of its own, since a level is shaded flat.
tinygltf::Primitive flatPrimitiveOf(GltfFile& file, const Surface& surface) {
  using enum GltfFile::Use;
  std::vector<Vec3> positions;
  std::vector<Vec3> normals;
  std::vector<Vec2> uvs;
  std::vector<glm::u16vec4> colors;
  for (std::size_t at = 0; at < surface.indices.size(); ++at) {
    const std::uint32_t index = surface.indices[at];
    const Vec3 area = vectorAreaOf(surface.triangleAt(at - at % 3));
    positions.push_back(surface.vertices[index]);
    normals.push_back(glm::length(area) > 1e-15F ? glm::normalize(area) : Vec3(0, 1, 0));
    if (surface.texture) {
      uvs.push_back(surface.uvs[index]);
    }
    if (!surface.colors.empty()) {
      colors.push_back(vertexColorOf(surface.colors[index]));
    }
  }
  tinygltf::Primitive primitive;
  primitive.mode = TINYGLTF_MODE_TRIANGLES;
  primitive.attributes = {{"POSITION", file.add(positions, Positions)},
                          {"NORMAL", file.add(normals, Vertices)}};
  if (!uvs.empty()) {
    primitive.attributes["TEXCOORD_0"] = file.add(uvs, Vertices);
  }
  if (!colors.empty()) {
    primitive.attributes["COLOR_0"] = file.add(colors, Colors);
  }
  return primitive;
}

/// A collision mesh gets the name that makes Godot, and Throng, take it for one.
std::string nodeNameOf(const Surface& surface) {
  const std::string name = surface.names.empty() ? "" : surface.names.front();
  return surface.isDrawn || name.ends_with("colonly") ? name : name + "-colonly";
}

void addInstance(GltfFile& file, int parent, const std::string& name,
                 const GeometryInstance& instance) {
  const glm::mat3 axes(instance.transform);
  const float scale = glm::length(axes[0]);
  const int node =
      file.addNode(name, parent, Vec3(instance.transform[3]),
                   glm::normalize(glm::quat_cast(axes / scale)), Vec3(instance.block ? 1 : scale));
  file.model().nodes[node].extras =
      tinygltf::Value(tinygltf::Value::Object{{"id", tinygltf::Value(instance.id)}});
  const std::vector<Surface>& surfaces = instance.shape->surfaces;
  std::vector<tinygltf::Primitive> primitives;
  for (auto surface = surfaces.begin(); surface != surfaces.end(); ++surface) {
    primitives.push_back(flatPrimitiveOf(file, *surface));
    primitives.back().material =
        file.materialOf(surface->color, surface->texture, instance.hasTwoSides(*surface));
    // A node of the file has one surface for each material, one after another.
    if (surface + 1 == surfaces.end() || nodeNameOf(surface[1]) != nodeNameOf(*surface)) {
      const int part = instance.block ? node : file.addNode(nodeNameOf(*surface), node);
      file.model().nodes[part].mesh = file.addMesh(std::exchange(primitives, {}));
    }
  }
}

}  // namespace

bool addLevel(GltfFile& file, const Compilation& build) {
  const std::vector<GeometryInstance> instances = collectGeometry(*build.level, build.imports);
  const int level = file.addNode("Level", -1);
  for (const GeometryInstance& instance : instances) {
    addInstance(file, level, build.level->nameOf(instance.id), instance);
  }
  return !instances.empty();
}

}  // namespace throng::inline exporters
