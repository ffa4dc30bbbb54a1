#pragma once

#include "simcore/anim/mix.h"
#include "simcore/anim/rig.h"
#include "simcore/types/behavior.h"
#include "simcore/types/playlist.h"

// The timing of a behaviour's clips. A clip that does not exist takes no time.

namespace throng {

/// The random values for one agent's use of a playlist.
struct PlaylistVariation {
  float loopTime = 0;   ///< Seconds. Negative for a loop that never ends.
  float loopPhase = 0;  ///< From 0 to 1: the start phase, if the looped clip comes first.
};

/// The current clip and the one that it fades in over. Their weights add up to 1 at most, and the
/// rest goes to the agent's walk or idle.
struct ClipMix {
  ClipTime playing;
  ClipTime fading;

  float weight() const { return playing.weight + fading.weight; }
};

/// Returns the progress of a fade of `length` seconds, from 0 to 1.
inline float ramp(float seconds, float length) {
  return seconds >= length ? 1 : seconds / length;
}

/// Returns the seconds from the first clip's start to the last one's end, which may be infinite.
float playlistLength(const Rig& rig, const Playlist& playlist, const PlaylistVariation& variation);

/// Returns the clips that play `elapsed` seconds after the start, with at most `remaining` to go.
ClipMix playlistAt(const Rig& rig, const Playlist& playlist, const PlaylistVariation& variation,
                   float elapsed, float remaining);

}  // namespace throng
