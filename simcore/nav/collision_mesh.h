#pragma once

#include <array>
#include <memory>
#include <optional>

#include "simcore/base/bounds.h"
#include "simcore/base/hash.h"
#include "simcore/base/result.h"

namespace throng {

/// The level's triangles, for sight lines and for tracing the ground. Both sides of a face count.
/// It never changes once loaded, and any thread may query it.
class CollisionMesh {
 public:
  /// Reads a pack's collision mesh section.
  static Result<std::shared_ptr<const CollisionMesh>> load(ByteView section);

  /// Returns the hash of the section that the mesh was read from.
  std::uint64_t contentHash() const { return contentHash_; }

  bool blocks(Vec3 from, Vec3 to) const { return trace(from, to, true) <= 1; }
  std::optional<Vec3> firstHit(Vec3 from, Vec3 to) const;

  struct Face {
    Vec3 point;
    Vec3 normal;  ///< Points toward the side that the ray came from.
    bool isBack;  ///< The ray met it from behind, as it would from inside a solid.
  };
  std::optional<Face> firstFace(Vec3 from, Vec3 to) const;

 private:
  using Corners = std::array<std::uint32_t, 3>;

  /// A node of the bounding volume hierarchy. An inner node's first child follows it.
  struct Node {
    Bounds bounds;
    std::uint32_t first = 0;  ///< A leaf's first triangle, or an inner node's second child.
    std::uint32_t count = 0;  ///< 0 for an inner node.
  };

  void addNode(std::uint32_t first, std::uint32_t count);
  /// Returns the fraction of the segment at which it hits the nearest face, or any face if
  /// `takesAny` is set. The result is above 1 for a miss.
  float trace(Vec3 from, Vec3 to, bool takesAny, Vec3* normal = nullptr) const;

  std::vector<Vec3> vertices_;
  std::vector<Corners> triangles_;
  std::vector<Node> nodes_;
  std::uint64_t contentHash_ = 0;
};

}  // namespace throng
