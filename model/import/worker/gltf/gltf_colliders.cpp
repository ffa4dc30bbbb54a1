#include "model/import/worker/gltf/gltf_colliders.h"

#include "model/import/worker/scene/convex_hull.h"
#include "simcore/base/angles.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

using Json = nlohmann::json;

void addRing(std::vector<Vec3>& points, float radius, float height) {
  constexpr int sides = 16;
  for (int side = 0; side < sides; ++side) {
    points.push_back(
        atHeight(directionOfYaw(360.0F * static_cast<float>(side) / sides) * radius, height));
  }
}

void addBall(std::vector<Vec3>& points, float radius, float height) {
  for (int degrees = 0; degrees <= 180; degrees += 30) {
    const Vec2 direction = directionOfYaw(static_cast<float>(degrees));
    addRing(points, direction.x * radius, height + direction.y * radius);
  }
}

/// Returns points whose convex hull is a box, a sphere, a cylinder or a capsule, or none.
std::vector<Vec3> pointsOfShape(const std::string& type, const Json& sizes, bool isOmi) {
  std::vector<Vec3> points;
  if (type == "box") {
    const auto size = sizes.value("size", std::array{1.0F, 1.0F, 1.0F});
    for (int corner = 0; corner < 8; ++corner) {
      points.push_back(Vec3(size[0], size[1], size[2]) *
                       (Vec3(corner & 1, (corner >> 1) & 1, corner >> 2) - 0.5F));
    }
  } else if (type == "sphere") {
    addBall(points, sizes.value("radius", 0.5F), 0);
  } else if (type == "cylinder" || type == "capsule") {
    const float radius = sizes.value("radius", isOmi ? 0.5F : 0.25F);
    float height = sizes.value("height", isOmi ? 2.0F : 0.5F);
    // With a single radius, OMI measures a capsule from tip to tip. Otherwise it is between the
    // centres.
    if (type == "capsule" && isOmi && !sizes.contains("radiusTop")) {
      height -= 2 * radius;
    }
    const auto addEnd = type == "capsule" ? addBall : addRing;
    addEnd(points, sizes.value("radiusTop", radius), height / 2);
    addEnd(points, sizes.value("radiusBottom", radius), -height / 2);
  }
  return points;
}

GltfMeshes::Primitives hullAround(std::span<const Vec3> points) {
  const auto hull = std::make_shared<SourceMesh>(convexHullOf(points));
  return hull->indices.empty() ? GltfMeshes::Primitives() : GltfMeshes::Primitives{hull};
}

Json shapesIn(const cgltf_data& data, std::string_view extension) {
  return extensionIn({data.data_extensions, data.data_extensions_count}, extension)
      .value("shapes", Json::array());
}

}  // namespace

GltfColliders::GltfColliders(GltfDocument& document, GltfMeshes& meshes)
    : document_(document),
      meshes_(meshes),
      omiShapes_(shapesIn(document.data(), "OMI_physics_shape")),
      khronosShapes_(shapesIn(document.data(), "KHR_implicit_shapes")) {}

GltfMeshes::Primitives GltfColliders::read(const cgltf_node& node, const std::string& name) {
  const std::span extensions(node.extensions, node.extensions_count);
  const Json omi = extensionIn(extensions, "OMI_physics_body").value("collider", Json::object());
  const Json khronos =
      extensionIn(extensions, "KHR_physics_rigid_bodies").value("collider", Json::object());
  const Json geometry = khronos.value("geometry", Json::object());
  const bool isConvex = geometry.value("convexHull", false);
  GltfMeshes::Primitives primitives;
  if (const int shape = omi.value("shape", -1); shape >= 0) {
    primitives = readShape(omiShapes_.at(shape), true);
  } else if (geometry.contains("shape")) {
    primitives = readShape(khronosShapes_.at(geometry["shape"].get<std::size_t>()), false);
  } else if (geometry.contains("mesh")) {
    primitives = readMesh(meshAt(geometry["mesh"]), isConvex);
  } else if (const std::size_t other = geometry.value("node", SIZE_MAX);
             other < document_.data().nodes_count) {
    primitives = readMesh(document_.data().nodes[other].mesh, isConvex);
  } else if (khronos.empty() && extensionIn(extensions, "OMI_physics_shape").empty()) {
    return {};
  }
  if (primitives.empty()) {
    document_.context().notes.warnings.push_back(
        {"ignored-extension",
         "the collider of " + inQuotes(name) + " is left out, since its shape is not understood"});
  }
  return primitives;
}

GltfMeshes::Primitives GltfColliders::readShape(const Json& shape, bool isOmi) {
  const std::string type = shape.at("type");
  const Json sizes = shape.value(type, Json::object());
  if (type == "convex" || type == "trimesh") {
    return readMesh(meshAt(sizes.at("mesh")), type == "convex");
  }
  return hullAround(pointsOfShape(type, sizes, isOmi));
}

GltfMeshes::Primitives GltfColliders::readMesh(const cgltf_mesh* mesh, bool isConvex) {
  if (mesh == nullptr) {
    return {};
  }
  const auto hull = isConvex ? hullAround(meshes_.pointsOf(*mesh)) : GltfMeshes::Primitives();
  return hull.empty() ? meshes_.read(*mesh) : hull;
}

const cgltf_mesh* GltfColliders::meshAt(std::size_t index) const {
  return index < document_.data().meshes_count ? &document_.data().meshes[index] : nullptr;
}

}  // namespace throng::inline model
