#pragma once

#include <map>
#include <span>

#include "model/geometry/import_notes.h"
#include "model/geometry/texture.h"
#include "model/import/worker/scene/track.h"
#include "simcore/anim/rig.h"
#include "simcore/base/bounds.h"

namespace throng::inline model {

// What a model file holds, whatever its format. A reader makes it, and a builder turns it into
// level geometry or a character. Every index in it is in range.

struct SourceMaterial {
  std::string name;
  Vec3 color{0.65F};  ///< sRGB. It multiplies the texture.
  TexturePtr texture;
  bool isDoubleSided = false;
  bool isInvisible = false;
};

struct JointWeight {
  std::uint32_t joint;  ///< An index into the joints of the mesh's `SourcePart`.
  float weight;
};

/// Triangles of one material. Each list has an item for each position, or is empty.
struct SourceMesh {
  std::vector<Vec3> positions;
  std::vector<std::uint32_t> indices;
  std::vector<Vec3> normals;
  std::vector<Vec3> colors;  ///< sRGB.
  std::vector<Vec2> uvs;     ///< From the top left. Always there when the material has a texture.
  std::vector<std::vector<JointWeight>> weights;
  SourceMaterial material;
};

struct SkinJoint {
  Index node;
  glm::mat4 inverseBind;
};

/// A mesh as a node uses it.
struct SourcePart {
  std::shared_ptr<const SourceMesh> mesh;  ///< It has at least one triangle.
  std::vector<SkinJoint> joints;           ///< Empty when it is not skinned.
  /// Where each copy, of at least one, stands within the node. The node's children do not inherit
  /// these.
  std::vector<glm::mat4> placements = {glm::mat4(1)};
  bool isCollider = false;
};

struct Trs {
  Vec3 translation{0};
  glm::quat rotation{1, 0, 0, 0};
  Vec3 scale{1};

  /// Splits a matrix that has no shear.
  static Trs of(const glm::mat4& matrix);
  glm::mat4 matrix() const;
};

struct SourceNode {
  enum class Kind {
    Plain,
    Bone,      ///< A joint of a skin.
    Pivot,     ///< One factor of the transform of the node below it.
    LodGroup,  ///< Its children are LODs of one thing, the finest first.
  };

  std::string name;
  Index parent = noIndex;
  glm::mat4 local{1};
  Trs rest;  ///< `local` in parts, for an animation that replaces only some of them.
  Kind kind = Kind::Plain;
  bool holdsUnread = false;  ///< Whether it has a light, a camera or a mesh that is left out.
  std::vector<SourcePart> parts;
  std::string collidesFor;  ///< The name of the node whose collision mesh this is, or empty.
};

struct NodeTracks {
  Track<Vec3> translation;
  Track<glm::quat> rotation;
  Track<Vec3> scale;
};

struct SourceAnimation {
  std::string name;
  std::map<Index, NodeTracks> tracks;  ///< By node.
};

struct SourceScene {
  std::vector<SourceNode> nodes;  ///< Parents first. The first is the root.
  std::vector<SourceAnimation> animations;
  glm::mat4 toMetres{1};  ///< It leaves Y or Z up, as `isZUp` says.
  bool isZUp = false;

  /// Returns each node's transform in the scene, with `top` above the root.
  std::vector<glm::mat4> restTransforms(const glm::mat4& top) const;
  /// Returns the nearest ancestor that is not a pivot, or `noIndex`.
  Index ownerOf(Index node) const;
};

/// Returns the transform that takes each vertex of one copy of a part into the rest pose.
std::vector<glm::mat4> skinningOf(const SourcePart& part, const glm::mat4& placement, Index node,
                                  std::span<const glm::mat4> restTransforms);

}  // namespace throng::inline model
