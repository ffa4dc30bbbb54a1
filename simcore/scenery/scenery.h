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
class Scenery {
 public:
  /// Reads a pack's scenery section.
  static Result<std::shared_ptr<const Scenery>> load(ByteView section);

  /// The hash of the section that this was read from.
  std::uint64_t contentHash() const { return contentHash_; }

  bool blocks(Vec3 from, Vec3 to) const { return trace(from, to, true) <= 1; }
  std::optional<Vec3> firstHit(Vec3 from, Vec3 to) const;

  struct Face {
    Vec3 point;
    Vec3 normal;  ///< Toward where the line came from.
  };
  std::optional<Face> firstFace(Vec3 from, Vec3 to) const;

 private:
  using Corners = std::array<std::uint32_t, 3>;

  /// Of a tree of boxes. An inner node's first child follows it.
  struct Node {
    Bounds bounds;
    std::uint32_t first = 0;  ///< A leaf's first triangle, or an inner node's second child.
    std::uint32_t count = 0;  ///< 0 for an inner node.
  };

  void addNode(std::uint32_t first, std::uint32_t count);
  /// The share of the way at which the nearest face is met, or any face. Above 1 when none is.
  float trace(Vec3 from, Vec3 to, bool takesAny, Vec3* normal = nullptr) const;

  std::vector<Vec3> vertices_;
  std::vector<Corners> triangles_;
  std::vector<Node> nodes_;
  std::uint64_t contentHash_ = 0;
};

}  // namespace throng
