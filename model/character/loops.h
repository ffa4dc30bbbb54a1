#pragma once

#include <optional>

#include "model/character/frames.h"

namespace throng::inline model {

/// Returns the stride, of a left and a right step, that loops best. There is none in a motion that
/// does not walk or run.
std::optional<LoopFrames> findStride(std::span<const Bone> bones, const SampledMotion& motion);

/// Returns the best stride, or else the two frames most alike that are at least a second apart.
LoopFrames findLoop(std::span<const Bone> bones, const SampledMotion& motion);

/// Whether a motion ends in the pose that it starts in.
bool isClosed(std::span<const Bone> bones, const SampledMotion& motion);

/// Cuts out a loop, which starts at the origin, with its end eased onto its start. One that goes
/// roughly forward is turned to go along +Z.
SampledMotion cutLoop(std::span<const Bone> bones, const SampledMotion& motion, LoopFrames loop);

}  // namespace throng::inline model
