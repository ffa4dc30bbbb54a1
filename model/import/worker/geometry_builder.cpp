#include "model/import/worker/geometry_builder.h"

#include <ranges>

#include "model/import/worker/engine_names.h"
#include "model/import/worker/scene/refusal.h"
#include "model/import/worker/unique_names.h"

namespace throng::inline model {
namespace {

std::vector<std::string> namesOf(const SourceScene& scene, Index node) {
  std::vector names = {scene.nodes[node].name};
  // The root is often named after the file, which would make every part match that.
  for (Index above = scene.ownerOf(node); above > 0; above = scene.ownerOf(above)) {
    names.push_back(scene.nodes[above].name);
  }
  return names;
}

Surface surfaceOf(const SourcePart& part, Index node, std::span<const glm::mat4> transforms) {
  const SourceMesh& mesh = *part.mesh;
  Surface surface{.color = mesh.material.color,
                  .isDoubleSided = mesh.material.isDoubleSided,
                  .texture = mesh.material.texture,
                  .isDrawn = !part.isCollider && !mesh.material.isInvisible};
  for (const glm::mat4& placement : part.placements) {
    const auto first = static_cast<std::uint32_t>(surface.vertices.size());
    const auto skinning = part.joints.empty() ? std::vector{transforms[node] * placement}
                                              : skinningOf(part, placement, node, transforms);
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
      surface.vertices.push_back(
          transformPoint(skinning[part.joints.empty() ? 0 : vertex], mesh.positions[vertex]));
    }
    surface.uvs.insert(surface.uvs.end(), mesh.uvs.begin(), mesh.uvs.end());
    surface.colors.insert(surface.colors.end(), mesh.colors.begin(), mesh.colors.end());
    const bool isMirrored = glm::determinant(glm::mat3(skinning.back())) < 0;
    for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
      for (const int corner : {0, isMirrored ? 2 : 1, isMirrored ? 1 : 2}) {
        surface.indices.push_back(first + mesh.indices[at + corner]);
      }
    }
  }
  if (!std::ranges::all_of(surface.vertices,
                           [](Vec3 vertex) { return glm::length(vertex) < 1e9F; })) {
    throw Refusal("some of its positions are infinite or not numbers");
  }
  return surface;
}

/// Lets each collision mesh take over from the mesh that it is named after, and share its rules.
/// They must touch, since a name may be repeated. `nodes` has the node of each surface.
void handOverToColliders(std::vector<Surface>& surfaces, std::span<const Index> nodes,
                         const SourceScene& scene) {
  std::map<Index, Bounds> bounds;
  std::multimap<std::string, std::size_t> drawn;
  for (std::size_t index = 0; index < surfaces.size(); ++index) {
    Bounds& own = bounds[nodes[index]];
    for (const Vec3 vertex : surfaces[index].vertices) {
      own.include(vertex);
    }
    if (surfaces[index].isDrawn) {
      drawn.emplace(plainNameOf(scene.nodes[nodes[index]].name), index);
    }
  }
  for (std::size_t index = 0; index < surfaces.size(); ++index) {
    const std::string& owner = scene.nodes[nodes[index]].collidesFor;
    const auto [first, last] = drawn.equal_range(owner);
    for (const auto& [name, other] : std::ranges::subrange(first, owner.empty() ? first : last)) {
      if (bounds[nodes[index]].grown(0.1F).overlaps(bounds[nodes[other]])) {
        surfaces[other].isSolid = false;
        std::vector<std::string>& names = surfaces[index].names;
        if (names[1] != surfaces[other].names.front()) {
          names.insert(names.begin() + 1, surfaces[other].names.front());
        }
      }
    }
  }
}

/// Returns the nodes that hold nothing, have nothing beneath them, and are no part of a skeleton.
std::vector<EmptyNode> findEmptyNodes(const SourceScene& scene,
                                      std::span<const glm::mat4> transforms) {
  std::vector<bool> isUsed(scene.nodes.size());
  for (Index index = static_cast<Index>(scene.nodes.size()) - 1; index > 0; --index) {
    const SourceNode& node = scene.nodes[index];
    isUsed[index] = isUsed[index] || !node.parts.empty() || node.holdsUnread ||
                    node.kind == SourceNode::Kind::Bone;
    isUsed[node.parent] = isUsed[node.parent] || isUsed[index];
  }
  std::vector<EmptyNode> empties;
  std::vector<bool> isInSkeleton(scene.nodes.size());
  UniqueNames names;
  for (std::size_t index = 1; index < scene.nodes.size(); ++index) {
    const SourceNode& node = scene.nodes[index];
    isInSkeleton[index] = isInSkeleton[node.parent] || node.kind == SourceNode::Kind::Bone;
    if (!isUsed[index] && !isInSkeleton[index] && node.kind == SourceNode::Kind::Plain &&
        glm::length(transforms[index][3]) < 1e9F) {
      empties.push_back({names.take(node.name), transforms[index]});
    }
  }
  return empties;
}

}  // namespace

ShapeSource buildGeometry(const SourceScene& scene) {
  const std::vector<glm::mat4> transforms = scene.restTransforms(scene.toMetres);
  ShapeSource shape{.isZUp = scene.isZUp, .emptyNodes = findEmptyNodes(scene, transforms)};
  std::vector<Index> nodes;
  for (Index node = 0; node < std::ssize(scene.nodes); ++node) {
    for (const SourcePart& part : scene.nodes[node].parts) {
      Surface& surface = shape.surfaces.emplace_back(surfaceOf(part, node, transforms));
      surface.names = namesOf(scene, node);
      surface.names.push_back(part.mesh->material.name);
      nodes.push_back(node);
    }
  }
  if (shape.surfaces.empty()) {
    throw Refusal("it holds no triangles");
  }
  handOverToColliders(shape.surfaces, nodes, scene);
  // A file of nothing but collision meshes was imported to be seen.
  if (std::ranges::none_of(shape.surfaces, &Surface::isDrawn)) {
    for (Surface& surface : shape.surfaces) {
      surface.isDrawn = true;
    }
  }
  return shape;
}

}  // namespace throng::inline model
