#pragma once

#include "simcore/types/behavior.h"

namespace throng {

/// Clips that are played one after another.
struct Playlist {
  std::vector<std::string> animationList;
  float blendInTime = 0.2F;
  float blendOutTime = 0.2F;
  bool blendBetweenAnims = false;
  bool useRootMotion = false;
  bool looping = false;
  int loopIndex = 0;
  float loopTime = -1;
  float loopTimeVariation = 0;

  static void describe(auto& fields) {
    using P = Playlist;
    fields.group("Clips");
    fields.add("animationList", &P::animationList, "Played one after another.")
        .holds(FieldKind::Clip)
        .listKind(ListKind::Ordered);
    fields.add("blendInTime", &P::blendInTime, "How long a clip takes to fade in.")
        .unit("s")
        .range(0, 60);
    fields.add("blendOutTime", &P::blendOutTime, "How long the last clip takes to fade out.")
        .unit("s")
        .range(0, 60);
    fields
        .add("blendBetweenAnims", &P::blendBetweenAnims,
             "Fades each clip in over the one before, for clips whose ends do not match.")
        .isRare();

    fields.add("useRootMotion", &P::useRootMotion, "The agent moves as its clips do.");
    Layering::describe(fields);
    fields.group("Loop");
    fields.add("looping", &P::looping, "Repeats one of the clips.");
    fields.add("loopIndex", &P::loopIndex, "The clip to repeat, counted from 0.").range(0, 1000);
    fields.add("loopTime", &P::loopTime, "How long to repeat it. -1 is for ever.")
        .unit("s")
        .range(-1, 86400);
    fields
        .add("loopTimeVariation", &P::loopTimeVariation,
             "Each use is longer or shorter by up to this share.")
        .range(0, 1);
  }
};

/// The base of the behaviours that play a list of clips.
struct ClipBehavior : Behavior, Playlist {
  const Playlist* playlist() const override { return this; }
  float naturalLength(const BehaviorContext& agent) const override {
    return agent.playlistLength(*this);
  }
  Directive update(BehaviorContext& agent) const override {
    return {.velocity = useRootMotion ? agent.rootMotion() : Vec2(0)};
  }
};

}  // namespace throng
