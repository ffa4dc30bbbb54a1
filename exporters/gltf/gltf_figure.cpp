#include "exporters/gltf/gltf_figure.h"

#include <glm/gtc/matrix_transform.hpp>

namespace throng::inline exporters {
namespace {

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
                           std::span<const Joint> joints, int mesh) {
  tinygltf::Skin skin;
  std::vector<glm::mat4> inverses;
  for (const Bone& bone : rig.bones) {
    const Joint& joint = joints[inverses.size()];
    skin.joints.push_back(file.addNode(bone.name,
                                       bone.parent == noIndex ? parent : skin.joints[bone.parent],
                                       joint.position, joint.rotation));
    inverses.push_back(glm::translate(glm::mat4_cast(glm::conjugate(bone.axes)), -bone.position));
  }
  if (mesh >= 0) {
    tinygltf::Model& model = file.model();
    const int node = file.addNode("Body", parent);
    skin.inverseBindMatrices = file.add(inverses, GltfFile::Use::Other);
    model.nodes[node].mesh = mesh;
    model.nodes[node].skin = static_cast<int>(model.skins.size());
    model.skins.push_back(skin);
  }
  return skin.joints;
}

void addProp(GltfFile& file, int boneNode, const Rig& rig, const WornProp& prop, int mesh) {
  const Bone& bone = rig.bones[prop.socket.bone];
  const Joint place = nodeWithin({bone.axes, bone.position}, prop.socket.place);
  const int node =
      file.addNode(prop.choice->staticMesh, boneNode, place.position, place.rotation, prop.scale);
  file.model().nodes[node].mesh = mesh;
}

}  // namespace throng::inline exporters
