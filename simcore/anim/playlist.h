#pragma once

#include "simcore/types/behavior.h"

// The timing of a behaviour's clips. `loopTime` is one agent's own draw of the behaviour's, in
// seconds, and is negative for a loop that never ends. A clip that does not exist takes no time.

namespace throng {

struct ClipTime {
  Index clip = noIndex;  ///< Among the mannequin's.
  float time = 0;        ///< Seconds since the clip or its loop began.
};

/// Seconds from the behaviour's start to its end, which may be infinite.
float playlistLength(const PlayAnimation& behavior, float loopTime);

/// What plays `elapsed` seconds after the start. No clip once the list has run out.
ClipTime playlistAt(const PlayAnimation& behavior, float loopTime, float elapsed);

}  // namespace throng
