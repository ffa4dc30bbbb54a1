#include "model/character/placement.h"

#include "model/character/frames.h"
#include "model/character/rig_hints.h"
#include "model/character/roles.h"
#include "simcore/anim/humanoid_map.h"

namespace throng::inline model {
namespace {

constexpr Vec3 up(0, 1, 0);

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

/// Returns the rotation, in quarter turns, that stands poses upright and facing +Z.
Quat turnToStand(std::span<const Joint* const> poses, const Landmarks& marks) {
  Vec3 rise(0);
  Vec3 leftward(0);
  for (const Joint* pose : poses) {
    rise += 2.0F * pose[marks.pelvis].position - pose[marks.ankles[0]].position -
            pose[marks.ankles[1]].position;
    leftward += leftwardIn(pose, marks);
  }
  const Vec3 y = nearestAxis(rise);
  const Vec3 level = leftward - y * glm::dot(leftward, y);
  if (glm::length(level) < 1e-6F) {
    return {y, up};
  }
  const Vec3 x = nearestAxis(level);
  return glm::quat_cast(glm::transpose(glm::mat3(x, y, glm::cross(x, y))));
}

/// Returns the frames in which the performer is most nearly straight. In a take that falls or sits
/// down, those show which way is up.
std::vector<const Joint*> straightFramesOf(const SampledMotion& take, std::size_t bones,
                                           const Landmarks& marks) {
  std::vector<const Joint*> frames = distinctFramesOf(take, bones);
  const auto riseOf = [&](const Joint* frame) {
    return glm::normalize(frame[marks.head != noIndex ? marks.head : marks.pelvis].position -
                          (frame[marks.ankles[0]].position + frame[marks.ankles[1]].position) /
                              2.0F);
  };
  // Someone who is lying down at one end of a take is standing at the other, and +Y is usually up.
  const Vec3 last = riseOf(frames.back());
  const Vec3 rise = nearestAxis(last.y > 0.8F ? last : riseOf(frames.front()));
  std::erase_if(frames, [&, first = frames.front()](const Joint* frame) {
    return glm::dot(riseOf(frame), rise) < 0.5F && frame != first;
  });
  return frames;
}

/// Returns a common unit that gives the legs a human length, or failing that any scale that does.
float likelyUnit(const ImportedCharacter& imported, const Landmarks& marks) {
  const Index thigh = marks.thighs[0] != noIndex ? marks.thighs[0] : marks.pelvis;
  const HumanoidMap humanoid(imported.bones);
  const float leg =
      humanoid.legLength > 0
          ? humanoid.legLength
          : glm::distance(imported.bones[thigh].position, imported.bones[marks.ankles[0]].position);
  constexpr float inch = 0.0254F;
  constexpr float carnegieMellon = inch / 0.45F;
  for (const float unit : {1.0F, 0.01F, 0.001F, inch, carnegieMellon}) {
    if (leg * unit > 0.65F && leg * unit < 1.05F) {
      return unit;
    }
  }
  return leg > 1e-6F ? 0.83F / leg : 1;
}

/// A capture often starts with a T-pose or two, from which it leaps into its motion.
void trimLeadingPoses(SampledMotion& take, std::size_t bones) {
  const std::vector<const Joint*> frames = distinctFramesOf(take, bones);
  // A runner's own travel would hide a leap in its pose, so the two are measured apart.
  const auto leapAfter = [&](std::size_t frame) {
    const Joint* from = frames[frame];
    const Joint* to = frames[frame + 1];
    Vec3 travel(0);
    for (std::size_t bone = 0; bone < bones; ++bone) {
      travel += (to[bone].position - from[bone].position) / static_cast<float>(bones);
    }
    Vec2 leap(glm::length(travel) * static_cast<float>(bones), 0);
    for (std::size_t bone = 0; bone < bones; ++bone) {
      leap.y += glm::distance(from[bone].position + travel, to[bone].position);
    }
    return leap;
  };
  for (std::size_t first = 3; first > 0 && frames.size() > 7; --first) {
    const Vec2 leap = leapAfter(first - 1);
    const Vec2 usual = glm::max(leapAfter(first), leapAfter(first + 1));
    if (leap.y > 3 * usual.y || leap.x > 3 * (usual.x + usual.y)) {
      const auto kept = static_cast<std::size_t>(frames[first] - take.keys.data()) / bones;
      take = framesOf(take, bones, kept, take.keys.size() / bones - 1);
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
Quat turnToLevel(std::span<const Joint* const> frames, const Landmarks& marks) {
  constexpr float steepest = 0.05F;
  // The lowest toe position in each third of the take. Only the first and last are used.
  std::array<Vec3, 3> lowest;
  lowest.fill(Vec3(INFINITY));
  for (std::size_t frame = 0; frame < frames.size(); ++frame) {
    Vec3& low = lowest[3 * frame / frames.size()];
    for (const Index toe : marks.toes) {
      low = frames[frame][toe].position.y < low.y ? frames[frame][toe].position : low;
    }
  }
  const Vec3 way = lowest.back() - lowest.front();
  const bool isAFault = way.z > 1.5F && std::abs(way.y) < steepest * way.z && std::isfinite(way.z);
  return glm::angleAxis(isAFault ? std::atan2(way.y, way.z) : 0, Vec3(1, 0, 0));
}

/// Moves a capture to start at the origin and head along +Z, wherever the performer started.
void straighten(SampledMotion& take, std::size_t bones, const Landmarks& marks) {
  const std::vector<const Joint*> frames = distinctFramesOf(take, bones);
  Vec3 leftward(0);
  float ground = INFINITY;
  for (const Joint* frame : frames) {
    leftward += leftwardIn(frame, marks);
    ground = std::min({ground, frame[marks.toes[0]].position.y, frame[marks.toes[1]].position.y});
  }
  const Vec3 start = frames.front()[marks.pelvis].position;
  const Vec2 facing = unitOr(flat(glm::cross(leftward, up)), {0, 1});
  const Vec2 travel = flat(frames.back()[marks.pelvis].position - start);
  const Vec2 ahead = glm::dot(travel, facing) > 0.8F * glm::length(travel) + 0.1F ? travel : facing;
  const Quat turn = glm::angleAxis(-std::atan2(ahead.x, ahead.y), up);
  placeAll(take.keys, {1, turn, -(turn * atHeight(flat(start), ground))});
  placeAll(take.keys, {.turn = turnToLevel(frames, marks)});
}

void takeAsRest(std::vector<Bone>& bones, const Joint* frame) {
  for (std::size_t bone = 0; bone < bones.size(); ++bone) {
    bones[bone].position = frame[bone].position;
    bones[bone].axes = frame[bone].rotation;
  }
}

/// Returns the bones with their parts and roles. A single frame can mislead, so several vote.
std::vector<Bone> recognisedIn(const SampledMotion& take, const std::vector<Bone>& bones,
                               const RigHints& hints) {
  constexpr std::size_t voters = 7;
  const std::vector<const Joint*> frames = distinctFramesOf(take, bones.size());
  std::vector<std::vector<Bone>> readings(voters, bones);
  for (std::size_t voter = 0; voter < voters; ++voter) {
    takeAsRest(readings[voter], frames[(2 * voter + 1) * frames.size() / (2 * voters)]);
    findBodyParts(readings[voter], hints);
  }
  return std::ranges::max(readings, {}, [&](const std::vector<Bone>& reading) {
    return std::pair(missingRolesOf(reading).empty(),
                     std::ranges::count_if(readings, [&](const std::vector<Bone>& other) {
                       return std::ranges::equal(reading, other, {}, &Bone::role, &Bone::role);
                     }));
  });
}

/// Stands up a file of clips by its frames, and makes one of those its reference pose. Returns
/// nothing, and leaves the reference pose, if that gives no humanoid.
std::optional<Placement> standUpByFrames(ImportedCharacter& imported, const RigHints& hints) {
  std::vector<Bone> bones = imported.bones;
  const SampledMotion& take =
      *std::ranges::max_element(imported.recordings, {}, &SampledMotion::duration);
  bones = recognisedIn(take, bones, hints);
  if (!missingRolesOf(bones).empty()) {
    return std::nullopt;
  }
  const Landmarks marks = landmarksOf(bones);
  const std::vector<const Joint*> frames = straightFramesOf(take, bones.size(), marks);
  const Placement placement{.turn = turnToStand(frames, marks)};
  takeAsRest(bones, std::ranges::max(frames, {}, [&](const Joint* frame) {
               return placement.of(frame[marks.head].position - frame[marks.pelvis].position).y;
             }));
  std::vector<Bone> stood = bones;
  for (Bone& bone : stood) {
    bone.position = placement.of(bone.position);
  }
  if (!HumanoidMap(stood).isHumanoid) {
    return std::nullopt;
  }
  imported.bones = std::move(bones);
  return placement;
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

Placement standUp(ImportedCharacter& imported, std::span<const BodyPartRoot> corrections) {
  for (SampledMotion& take : imported.recordings) {
    if (imported.isCapture) {
      trimLeadingPoses(take, imported.bones.size());
    }
  }
  const RigHints hints = hintsFor(imported, corrections);
  const auto byFrames =
      imported.hasStandingRest() ? std::nullopt : standUpByFrames(imported, hints);
  if (!byFrames) {
    findBodyParts(imported.bones, hints);
  }
  const Landmarks marks = landmarksOf(imported.bones);
  Placement placement;
  if (marks.hasLegs()) {
    const std::vector<Joint> rest = restPoseOf(imported.bones);
    placement.turn = byFrames ? byFrames->turn : turnToStand(std::array{rest.data()}, marks);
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
      const std::size_t count = imported.bones.size();
      placeAll(recording.keys,
               {.turn = turnToStand(straightFramesOf(recording, count, marks), marks)});
      straighten(recording, count, marks);
    }
  }
  return placement;
}

}  // namespace throng::inline model
