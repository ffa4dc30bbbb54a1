#include "exporters/gltf/gltf_figure.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_transform.hpp>

namespace throng::inline exporters {
namespace {

using Use = GltfFile::Use;

template <class Read>
int addAttribute(GltfFile& file, const Submesh& submesh, Use use, Read read) {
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

std::vector<std::uint32_t> shownIndicesOf(const Submesh& submesh, const Outfit& outfit) {
  std::vector<std::uint32_t> shown;
  for (std::size_t first = 0; first < submesh.indices.size(); first += 3) {
    const auto corners = std::span(submesh.indices).subspan(first, 3);
    if (std::ranges::all_of(corners, [&](std::uint32_t index) {
          return hasFeatures(outfit, static_cast<unsigned>(submesh.vertices[index].feature));
        })) {
      shown.insert(shown.end(), corners.begin(), corners.end());
    }
  }
  return shown;
}

void addAttributes(GltfFile& file, tinygltf::Primitive& primitive, const Submesh& submesh,
                   const Outfit& outfit) {
  auto& attributes = primitive.attributes;
  attributes["POSITION"] = addAttribute(file, submesh, Use::Positions, &SkinVertex::position);
  attributes["NORMAL"] = addAttribute(file, submesh, Use::Vertices, [](const SkinVertex& vertex) {
    return glm::length(vertex.normal) > 1e-6F ? glm::normalize(vertex.normal) : Vec3(0, 1, 0);
  });
  attributes["COLOR_0"] = addAttribute(file, submesh, Use::Colors, [&](const SkinVertex& vertex) {
    const Vec3 color = vertex.color * colorOf(outfit, static_cast<Tint>(vertex.tint));
    const Vec3 linear = glm::convertSRGBToLinear(glm::clamp(color, 0.0F, 1.0F));
    return glm::u16vec4(glm::round(glm::vec4(linear, 1) * 65535.0F));
  });
  if (!submesh.image.isEmpty()) {
    attributes["TEXCOORD_0"] = addAttribute(file, submesh, Use::Vertices, &SkinVertex::uv);
  }
}

void addSkinning(GltfFile& file, tinygltf::Primitive& primitive, const Submesh& submesh) {
  primitive.attributes["JOINTS_0"] = addAttribute(
      file, submesh, Use::Vertices,
      [](const SkinVertex& vertex) { return glm::u16vec4(withTidyWeights(vertex).bones); });
  primitive.attributes["WEIGHTS_0"] =
      addAttribute(file, submesh, Use::Vertices,
                   [](const SkinVertex& vertex) { return withTidyWeights(vertex).weights; });
}

/// Adds a mesh and returns its index, or -1 if the outfit shows none of its triangles.
int addMesh(GltfFile& file, const std::vector<Submesh>& submeshes, const Outfit& outfit,
            bool isSkinned) {
  std::vector<tinygltf::Primitive> primitives;
  for (const Submesh& submesh : submeshes) {
    if (const auto indices = shownIndicesOf(submesh, outfit); !indices.empty()) {
      tinygltf::Primitive& primitive = primitives.emplace_back();
      primitive.mode = TINYGLTF_MODE_TRIANGLES;
      primitive.indices = file.add(indices, Use::Indices);
      primitive.material = file.materialOf(submesh.image);
      addAttributes(file, primitive, submesh, outfit);
      if (isSkinned) {
        addSkinning(file, primitive, submesh);
      }
    }
  }
  return primitives.empty() ? -1 : file.addMesh(std::move(primitives));
}

/// Returns a posed bone's transform, relative to the feet.
Joint posedJointOf(const Bone& bone, const BoneMatrix& matrix) {
  return {glm::quat_cast(glm::transpose(glm::mat3(matrix))) * bone.axes,
          movedBy(matrix, bone.position)};
}

/// Returns `child` relative to `parent`, with the rotation normalised as glTF requires.
Joint nodeWithin(const Joint& parent, const Joint& child) {
  const Joint own = relativeTo({glm::normalize(parent.rotation), parent.position}, child);
  return {glm::normalize(own.rotation), own.position};
}

}  // namespace

Joint localJointOf(const Rig& rig, std::span<const BoneMatrix> pose, Index bone) {
  const Index parent = rig.bones[bone].parent;
  return nodeWithin(parent == noIndex ? Joint() : posedJointOf(rig.bones[parent], pose[parent]),
                    posedJointOf(rig.bones[bone], pose[bone]));
}

std::vector<int> addFigure(GltfFile& file, int parent, const Rig& rig,
                           std::span<const Joint> joints, const std::vector<Submesh>& submeshes,
                           const Outfit& outfit) {
  tinygltf::Skin skin;
  std::vector<glm::mat4> inverses;
  for (const Bone& bone : rig.bones) {
    const Joint& joint = joints[inverses.size()];
    skin.joints.push_back(file.addNode(bone.name,
                                       bone.parent == noIndex ? parent : skin.joints[bone.parent],
                                       joint.position, joint.rotation));
    inverses.push_back(glm::translate(glm::mat4_cast(glm::conjugate(bone.axes)), -bone.position));
  }
  if (const int mesh = addMesh(file, submeshes, outfit, true); mesh >= 0) {
    tinygltf::Model& model = file.model();
    const int node = file.addNode("Body", parent);
    skin.inverseBindMatrices = file.add(inverses, Use::Other);
    model.nodes[node].mesh = mesh;
    model.nodes[node].skin = static_cast<int>(model.skins.size());
    model.skins.push_back(skin);
  }
  return skin.joints;
}

void addProp(GltfFile& file, int boneNode, const Rig& rig, const WornProp& prop,
             const std::vector<Submesh>& submeshes, const Outfit& outfit) {
  const Bone& bone = rig.bones[prop.socket.bone];
  const Joint place = nodeWithin({bone.axes, bone.position}, prop.socket.place);
  const int node = file.addNode(prop.choice->staticMesh, boneNode, place.position, place.rotation,
                                prop.choice->scale3D);
  file.model().nodes[node].mesh = addMesh(file, submeshes, outfit, false);
}

}  // namespace throng::inline exporters
