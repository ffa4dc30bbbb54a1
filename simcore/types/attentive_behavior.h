#pragma once

#include "simcore/types/playlist.h"

namespace throng {

/// The base of the behaviours that attend to whatever set them off. Each can loop a clip meanwhile.
struct AttentiveBehavior : Behavior, Playlist {
  float durationVariation = 0;

  AttentiveBehavior() {
    looping = true;
    blendInTime = blendOutTime = 0.4F;
  }

  /// Returns the seconds that it lasts with no `duration`, when no stimulus has set it off.
  virtual float usualLength() const { return 5; }

  float naturalLength(const BehaviorContext& agent) const override {
    return agent.isReacting() ? forever : usualLength();
  }
  std::optional<float> plainLength() const override { return usualLength(); }
  const Playlist* playlist() const override { return animationList.empty() ? nullptr : this; }
  float durationSpread() const override { return durationVariation; }
  bool facesFocus() const override { return true; }

  static void describe(auto& fields) {
    using A = AttentiveBehavior;
    Object::describe(fields);
    fields.group("Behaviour");
    fields
        .add("duration", &A::duration,
             "Ends it after this long. 0 is until it ends by itself, or its stimulus does.")
        .unit("s")
        .range(0, 86400);
    fields
        .add("durationVariation", &A::durationVariation,
             "Each use is longer or shorter by up to this share.")
        .range(0, 1);
    fields.add("maxPlayerDistance", &A::maxPlayerDistance, "It starts only this near to a player.")
        .unit("m")
        .range(0, 1e6)
        .isRare();
    describeStimulus(fields);
  }

  /// Each type calls this after it has described its own fields.
  static void describeLook(auto& fields) {
    fields.group("Clips");
    fields
        .add("animationList", &Playlist::animationList,
             "Played meanwhile. The last is looped. Give them a mask if the agent is to walk.")
        .holds(FieldKind::Clip)
        .listKind(ListKind::Ordered);
    Layering::describe(fields);
    BehaviorPose::describe(fields);
  }

  void prepare() { loopIndex = std::max(static_cast<int>(animationList.size()) - 1, 0); }
};

}  // namespace throng
