#include "simcore/nav/collision_mesh.h"

#include <sections_generated.h>

#include "simcore/base/rays.h"

namespace throng {

Result<std::shared_ptr<const CollisionMesh>> CollisionMesh::load(ByteView section) {
  const Error malformed{"the collision mesh section is malformed"};
  if (!flatbuffers::Verifier(section.data(), section.size()).VerifyBuffer<fb::CollisionSection>()) {
    return malformed;
  }
  fb::CollisionSectionT arrays;
  flatbuffers::GetRoot<fb::CollisionSection>(section.data())->UnPackTo(&arrays);
  const std::vector<float>& numbers = arrays.vertices;
  const std::vector<std::uint32_t>& corners = arrays.triangles;
  if (numbers.size() % 3 != 0 || corners.size() % 3 != 0 ||
      !std::ranges::all_of(numbers, [](float number) { return std::abs(number) <= 1e7F; }) ||
      !std::ranges::all_of(corners, [&](std::size_t at) { return at < numbers.size() / 3; })) {
    return malformed;
  }
  auto collisionMesh = std::make_shared<CollisionMesh>();
  collisionMesh->contentHash_ = hashBytes(section);
  for (std::size_t at = 0; at < numbers.size(); at += 3) {
    collisionMesh->vertices_.emplace_back(numbers[at], numbers[at + 1], numbers[at + 2]);
  }
  for (std::size_t at = 0; at < corners.size(); at += 3) {
    collisionMesh->triangles_.push_back({corners[at], corners[at + 1], corners[at + 2]});
  }
  if (!corners.empty()) {
    collisionMesh->addNode(0, static_cast<std::uint32_t>(collisionMesh->triangles_.size()));
  }
  return std::shared_ptr<const CollisionMesh>(collisionMesh);
}

std::optional<Vec3> CollisionMesh::firstHit(Vec3 from, Vec3 to) const {
  const float share = trace(from, to, false);
  return share <= 1 ? std::optional(from + (to - from) * share) : std::nullopt;
}

std::optional<CollisionMesh::Face> CollisionMesh::firstFace(Vec3 from, Vec3 to) const {
  Vec3 normal(0);
  const float share = trace(from, to, false, &normal);
  if (share > 1) {
    return std::nullopt;
  }
  const bool isBack = glm::dot(normal, to - from) > 0;
  return Face{from + (to - from) * share, glm::normalize(isBack ? -normal : normal), isBack};
}

void CollisionMesh::addNode(std::uint32_t first, std::uint32_t count) {
  const std::span<Corners> own = std::span(triangles_).subspan(first, count);
  const auto sumOf = [&](const Corners& corners) {
    return vertices_[corners[0]] + vertices_[corners[1]] + vertices_[corners[2]];
  };
  Bounds bounds;
  Bounds sums;
  for (const Corners& corners : own) {
    sums.include(sumOf(corners));
    for (const std::uint32_t corner : corners) {
      bounds.include(vertices_[corner]);
    }
  }
  // With this margin, rounding cannot make a result depend on the shape of the tree.
  const std::size_t index = nodes_.size();
  nodes_.push_back({bounds.grown(0.02F), first, count});
  constexpr std::uint32_t largestLeaf = 4;
  if (count <= largestLeaf) {
    return;
  }
  const Vec3 spread = sums.size();
  const int across = spread.x > spread.z ? 0 : 2;
  const int axis = spread.y > spread[across] ? 1 : across;
  std::ranges::nth_element(own, own.begin() + count / 2, {},
                           [&](const Corners& corners) { return sumOf(corners)[axis]; });
  addNode(first, count / 2);
  nodes_[index].first = static_cast<std::uint32_t>(nodes_.size());
  nodes_[index].count = 0;
  addNode(first + count / 2, count - count / 2);
}

float CollisionMesh::trace(Vec3 from, Vec3 to, bool takesAny, Vec3* normal) const {
  const Vec3 direction = to - from;
  float nearest = miss;
  std::array<std::uint32_t, 40> open{};  // The tree halves at each level, so this is deep enough.
  for (std::size_t size = nodes_.empty() ? 0 : 1; size > 0 && !(takesAny && nearest <= 1);) {
    const std::uint32_t index = open[--size];
    const Node& node = nodes_[index];
    if (distanceToBounds(node.bounds, from, direction) > std::min(nearest, 1.0F)) {
      continue;
    }
    if (node.count == 0) {
      open[size++] = node.first;
      open[size++] = index + 1;
      continue;
    }
    for (const auto& [a, b, c] : std::span(triangles_).subspan(node.first, node.count)) {
      const Vec3 corner = vertices_[a];
      const Vec3 first = vertices_[b] - corner;
      const Vec3 second = vertices_[c] - corner;
      const float share = distanceToTriangle(from - corner, direction, first, second, true);
      if (normal != nullptr && share < nearest) {
        *normal = glm::cross(first, second);
      }
      nearest = std::min(nearest, share);
    }
  }
  return nearest;
}

}  // namespace throng
