#pragma once

#include "simcore/anim/mix.h"
#include "simcore/anim/rig.h"
#include "simcore/types/behavior.h"

// The timing of a behaviour's clips. A clip that does not exist takes no time.

namespace throng {

/// One agent's own draws for one use of a playlist.
struct Take {
  float loopTime = 0;   ///< Seconds. Negative for a loop that never ends.
  float loopPhase = 0;  ///< From 0 to 1: where in its clip a list that opens with its loop starts.
};

/// The weights add up to 1 at most. The rest is the agent's walk or stance.
struct ClipMix {
  ClipTime playing;
  ClipTime fading;

  float weight() const { return playing.weight + fading.weight; }
};

/// From 0 to 1, over a fade of this length.
inline float ramp(float seconds, float length) {
  return seconds >= length ? 1 : seconds / length;
}

/// Seconds from the first clip's start to the last one's end, which may be infinite.
float playlistLength(const Rig& rig, const Playlist& playlist, const Take& take);

/// What plays `elapsed` seconds after the start, when there are `remaining` to go at most.
ClipMix playlistAt(const Rig& rig, const Playlist& playlist, const Take& take, float elapsed,
                   float remaining);

}  // namespace throng
