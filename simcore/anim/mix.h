#pragma once

#include <array>
#include <span>

#include "simcore/base/geometry.h"
#include "simcore/types/fields/field.h"

namespace throng {

struct ClipTime {
  Index clip = noIndex;  ///< Indexes the rig's clips. `noIndex` is the reference pose.
  float time = 0;        ///< Seconds into the clip.
  float weight = 0;
};

/// Clips that are blended with each other, and compete with other layers as one.
struct Layer {
  std::array<ClipTime, 5> clips;  ///< Their weights add up to 1.
  float presence = 1;             ///< The layer's fade weight, from 0 to 1.
  float priority = 1;
  std::span<const float> mask;  ///< Empty for the whole body.
  bool isLocomotion = false;
  Index maskIndex = noIndex;  ///< Which of the pack's masks `mask` is made from.
};

/// Everything that an agent is playing. A game with its own animation system needs nothing more.
class Mix {
 public:
  static constexpr std::size_t capacity = 14;

  // NOLINTNEXTLINE(modernize-use-equals-default): that would be deleted, because of the union.
  Mix() {}

  /// Adds a layer, unless its presence is 0.
  void add(const Layer& layer);
  /// Returns the layers by rising priority, and then in the order that they were added.
  std::span<const Layer> layers() const { return std::span(layers_).first(count_); }

  /// Returns a layer's final weight on a bone that is fully in its mask, and in no other mask.
  float shareOf(const Layer& layer) const;
  /// Returns how much a layer covers the lower layers, on the same kind of bone.
  float opacityOf(const Layer& layer) const { return opacityOf(layer, layer); }

  Vec2 shift{0};  ///< The body's offset, from root motion that the agent does not follow.

 private:
  /// Returns the opacity of `layer` on a bone that is only in the mask of `focus`.
  float opacityOf(const Layer& layer, const Layer& focus) const;

  // A mix is made for each agent in each frame, and setting up its unused layers was most of that.
  union {
    std::array<Layer, capacity> layers_;
  };
  std::size_t count_ = 0;
};

/// Returns how much of a layer's priority competes with a higher one: all of it when they are
/// close, and none when it is lower by more than 5.
float competingPriority(float lower, float higher);

}  // namespace throng
