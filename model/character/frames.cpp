#include "model/character/frames.h"

namespace throng::inline model {
namespace {

/// Whether two frames differ by no more than a file's rounding, in whatever unit it has.
bool areSame(const Joint* one, const Joint* other, std::size_t bones) {
  float size = 0;
  for (std::size_t bone = 1; bone < bones; ++bone) {
    size += glm::distance(one[bone].position, one[bone - 1].position);
  }
  return distanceBetween(one, other, bones) <= 1e-4F * size;
}

}  // namespace

std::vector<Joint> restPoseOf(std::span<const Bone> bones) {
  std::vector<Joint> rest;
  rest.reserve(bones.size());
  for (const Bone& bone : bones) {
    rest.push_back({bone.axes, bone.position});
  }
  return rest;
}

float distanceBetween(const Joint* from, const Joint* to, std::size_t bones) {
  float sum = 0;
  for (std::size_t bone = 0; bone < bones; ++bone) {
    sum += glm::distance(from[bone].position, to[bone].position);
  }
  return sum;
}

std::vector<const Joint*> distinctFramesOf(const SampledMotion& motion, std::size_t bones) {
  std::vector<const Joint*> frames;
  for (std::size_t first = 0; first < motion.keys.size(); first += bones) {
    if (frames.empty() || !areSame(frames.back(), &motion.keys[first], bones)) {
      frames.push_back(&motion.keys[first]);
    }
  }
  return frames;
}

SampledMotion framesOf(const SampledMotion& motion, std::size_t bones, std::size_t first,
                       std::size_t last) {
  const std::size_t spans = motion.keys.size() / bones - 1;
  const auto keys = std::span(motion.keys).subspan(first * bones, (last - first + 1) * bones);
  return {motion.name,
          motion.duration * static_cast<float>(last - first) / static_cast<float>(spans),
          {keys.begin(), keys.end()}};
}

LoopFrames unpaddedFramesOf(const SampledMotion& motion, std::size_t bones) {
  const auto frame = [&](std::size_t index) { return &motion.keys[index * bones]; };
  const std::size_t spans = motion.keys.size() / bones - 1;
  std::size_t first = 0;
  std::size_t last = spans;
  while (first < spans && areSame(frame(0), frame(first + 1), bones)) {
    ++first;
  }
  while (last > first && areSame(frame(spans), frame(last - 1), bones)) {
    --last;
  }
  return first < last ? LoopFrames{first, last} : LoopFrames{0, spans};
}

SampledMotion withoutPadding(const SampledMotion& motion, std::size_t bones) {
  const auto [first, last] = unpaddedFramesOf(motion, bones);
  return framesOf(motion, bones, first, last);
}

}  // namespace throng::inline model
