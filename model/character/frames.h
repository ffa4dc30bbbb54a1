#pragma once

#include "model/import/imported_character.h"

namespace throng::inline model {

// A frame is a joint for each of a motion's `bones`.

/// A stretch of a motion, with both its ends. In a loop they have the same pose.
struct LoopFrames {
  std::size_t first;
  std::size_t last;
};

std::vector<Joint> restPoseOf(std::span<const Bone> bones);

/// Returns the sum of the distances that the joints move from one frame to another.
float distanceBetween(const Joint* from, const Joint* to, std::size_t bones);

/// Returns the frames, without those that only repeat the one before.
std::vector<const Joint*> distinctFramesOf(const SampledMotion& motion, std::size_t bones);

/// Returns the frames from `first` to `last`, with both.
SampledMotion framesOf(const SampledMotion& motion, std::size_t bones, std::size_t first,
                       std::size_t last);

/// These leave out the frames that repeat a motion's first and its last.
LoopFrames unpaddedFramesOf(const SampledMotion& motion, std::size_t bones);
SampledMotion withoutPadding(const SampledMotion& motion, std::size_t bones);

}  // namespace throng::inline model
