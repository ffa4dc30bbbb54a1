#pragma once

#include <array>
#include <span>

#include "simcore/base/geometry.h"
#include "simcore/fields/field.h"

namespace throng {

struct ClipTime {
  Index clip = noIndex;  ///< Among the rig's. With none, it stands for the reference pose.
  float time = 0;        ///< Seconds into the clip.
  float weight = 0;
};

/// Clips that are blended with each other, and compete with other layers as one.
struct Layer {
  std::array<ClipTime, 5> clips;  ///< Their weights add up to 1.
  float presence = 1;             ///< From 0 to 1, as it fades.
  float priority = 1;
  std::span<const float> mask;  ///< Empty for the whole body.
  bool isLocomotion = false;
};

/// All that an agent is playing. A game with its own animation system needs nothing more.
class Mix {
 public:
  static constexpr std::size_t capacity = 14;

  /// One that is not present at all is left out.
  void add(const Layer& layer);
  /// By rising priority, and then in the order that they were added.
  std::span<const Layer> layers() const { return std::span(layers_).first(count_); }

  /// A layer's share of a bone that lies wholly in its own mask, and in no other's.
  float shareOf(const Layer& layer) const;
  /// How far a layer covers those below it, on such a bone.
  float opacityOf(const Layer& layer) const { return opacityOf(layer, layer); }

  Vec2 shift{0};  ///< Of the whole body, by a clip whose travel the agent does not follow.

 private:
  /// On a bone that lies in the mask of `focus` alone.
  float opacityOf(const Layer& layer, const Layer& focus) const;

  std::array<Layer, capacity> layers_;
  std::size_t count_ = 0;
};

/// How much one layer's priority counts against a higher one: all of it when they are close, and
/// none when it trails by more than 5.
float rivalryOf(float lower, float higher);

}  // namespace throng
