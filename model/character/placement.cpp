#include "model/character/placement.h"

#include "model/character/anatomy.h"

namespace throng::inline model {
namespace {

constexpr Vec3 up(0, 1, 0);

std::vector<Joint> restOf(const ImportedCharacter& imported) {
  std::vector<Joint> rest;
  rest.reserve(imported.bones.size());
  for (const Bone& bone : imported.bones) {
    rest.push_back({bone.axes, bone.position});
  }
  return rest;
}

Vec3 nearestAxis(Vec3 direction) {
  const Vec3 size = glm::abs(direction);
  const int across = size.x > size.z ? 0 : 2;
  const int axis = size.y >= size[across] ? 1 : across;
  Vec3 unit(0);
  unit[axis] = direction[axis] < 0 ? -1 : 1;
  return unit;
}

Vec3 leftwardIn(const Joint* pose, const Landmarks& marks) {
  const auto& pair =
      marks.thighs[0] != noIndex && marks.thighs[1] != noIndex ? marks.thighs : marks.ankles;
  return pose[pair[0]].position - pose[pair[1]].position;
}

/// Returns the rotation, in quarter turns, that stands a pose upright and facing +Z.
Quat turnToStand(const Joint* pose, const Landmarks& marks) {
  const Vec3 feet = (pose[marks.ankles[0]].position + pose[marks.ankles[1]].position) / 2.0F;
  const Vec3 y = nearestAxis(pose[marks.pelvis].position - feet);
  const Vec3 leftward = leftwardIn(pose, marks);
  const Vec3 level = leftward - y * glm::dot(leftward, y);
  if (glm::length(level) < 1e-6F) {
    return {y, up};
  }
  const Vec3 x = nearestAxis(level);
  return glm::quat_cast(glm::transpose(glm::mat3(x, y, glm::cross(x, y))));
}

/// Returns a common unit that gives the legs a human length, or failing that any scale that does.
float likelyUnit(const ImportedCharacter& imported, const Landmarks& marks) {
  const Index thigh = marks.thighs[0] != noIndex ? marks.thighs[0] : marks.pelvis;
  const float leg =
      glm::distance(imported.bones[thigh].position, imported.bones[marks.ankles[0]].position);
  constexpr float inch = 0.0254F;
  constexpr float carnegieMellon = inch / 0.45F;
  for (const float unit : {1.0F, 0.01F, 0.001F, inch, carnegieMellon}) {
    if (leg * unit > 0.65F && leg * unit < 1.05F) {
      return unit;
    }
  }
  return leg > 1e-6F ? 0.83F / leg : 1;
}

void trimLeadingPoses(SampledMotion& recording, std::size_t bones) {
  const auto leapAfter = [&](std::size_t frame) {
    float sum = 0;
    for (std::size_t key = frame * bones; key < (frame + 1) * bones; ++key) {
      sum += glm::distance(recording.keys[key].position, recording.keys[key + bones].position);
    }
    return sum;
  };
  const std::size_t spans = recording.keys.size() / bones - 1;
  for (std::size_t first = 3; first > 0 && spans > 6; --first) {
    if (leapAfter(first - 1) > 3 * std::max(leapAfter(first), leapAfter(first + 1))) {
      recording.duration *= static_cast<float>(spans - first) / static_cast<float>(spans);
      recording.keys.erase(recording.keys.begin(),
                           recording.keys.begin() + static_cast<std::ptrdiff_t>(first * bones));
      return;
    }
  }
}

void placeAll(std::vector<Joint>& keys, const Placement& placement) {
  for (Joint& key : keys) {
    key = placement.of(key);
  }
}

/// Returns the rotation that levels a capture's floor, which is seldom quite level. The performer
/// must travel along +Z.
Quat turnToLevel(const std::vector<Joint>& keys, std::size_t bones, const Landmarks& marks) {
  constexpr float steepest = 0.05F;
  // The lowest toe position in each third of the take. Only the first and last are used.
  std::array<Vec3, 3> lowest;
  lowest.fill(Vec3(INFINITY));
  for (std::size_t first = 0; first < keys.size(); first += bones) {
    Vec3& low = lowest[3 * first / keys.size()];
    for (const Index toe : marks.toes) {
      low = keys[first + toe].position.y < low.y ? keys[first + toe].position : low;
    }
  }
  const Vec3 way = lowest.back() - lowest.front();
  const bool isAFault = way.z > 1.5F && std::abs(way.y) < steepest * way.z && std::isfinite(way.z);
  return glm::angleAxis(isAFault ? std::atan2(way.y, way.z) : 0, Vec3(1, 0, 0));
}

/// Moves a capture to start at the origin and head along +Z, wherever the performer started.
void straighten(SampledMotion& recording, std::size_t bones, const Landmarks& marks) {
  trimLeadingPoses(recording, bones);
  std::vector<Joint>& keys = recording.keys;
  placeAll(keys, {.turn = turnToStand(keys.data(), marks)});
  Vec3 leftward(0);
  float ground = INFINITY;
  for (std::size_t first = 0; first < keys.size(); first += bones) {
    leftward += leftwardIn(&keys[first], marks);
    ground = std::min(
        {ground, keys[first + marks.toes[0]].position.y, keys[first + marks.toes[1]].position.y});
  }
  const Vec3 start = keys[marks.pelvis].position;
  const Vec2 facing = unitOr(flat(glm::cross(leftward, up)), {0, 1});
  const Vec2 travel = flat(keys[keys.size() - bones + marks.pelvis].position - start);
  const Vec2 ahead = glm::dot(travel, facing) > 0.8F * glm::length(travel) + 0.1F ? travel : facing;
  const Quat turn = glm::angleAxis(-std::atan2(ahead.x, ahead.y), up);
  placeAll(keys, {1, turn, -(turn * atHeight(flat(start), ground))});
  placeAll(keys, {.turn = turnToLevel(keys, bones, marks)});
}

}  // namespace

void place(ImportedCharacter& imported, const Placement& placement) {
  for (Bone& bone : imported.bones) {
    bone.position = placement.of(bone.position);
    bone.axes = placement.turn * bone.axes;
  }
  for (Submesh& submesh : imported.submeshes) {
    for (SkinVertex& vertex : submesh.vertices) {
      vertex.position = placement.of(vertex.position);
      vertex.normal = placement.turn * vertex.normal;
    }
  }
  for (SampledMotion& recording : imported.recordings) {
    placeAll(recording.keys, placement);
  }
}

Placement standUp(ImportedCharacter& imported) {
  findBodyParts(imported.bones);
  const Landmarks marks = landmarksOf(imported.bones);
  Placement placement;
  if (marks.hasLegs()) {
    placement.turn = turnToStand(restOf(imported).data(), marks);
    placement.scale = imported.isCapture ? likelyUnit(imported, marks) : 1;
  }
  if (imported.hasSkeleton && !imported.submeshes.empty()) {
    const Bounds bounds = boundsOf(imported.submeshes).transformed(glm::mat4_cast(placement.turn));
    const bool isOffCentre = bounds.low.x * bounds.high.x > 0 || bounds.low.z * bounds.high.z > 0;
    placement.shift = -atHeight(isOffCentre ? flat(bounds.centre()) : Vec2(0), bounds.low.y);
  }
  place(imported, placement);
  for (SampledMotion& recording : imported.recordings) {
    if (imported.isCapture && marks.hasLegs()) {
      straighten(recording, imported.bones.size(), marks);
    }
  }
  return placement;
}

}  // namespace throng::inline model
