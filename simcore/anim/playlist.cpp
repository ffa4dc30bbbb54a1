#include "simcore/anim/playlist.h"

#include <limits>

#include "simcore/anim/clips.h"

namespace throng {
namespace {

bool isLooped(const Playlist& playlist, std::size_t item) {
  return playlist.looping && item == static_cast<std::size_t>(playlist.loopIndex);
}

float clipLength(const Playlist& playlist, std::size_t item) {
  const Index clip = findMannequinClip(playlist.animationList[item]);
  return clip == noIndex ? 0 : mannequinClips()[clip].duration;
}

float itemLength(const Playlist& playlist, const Take& take, std::size_t item) {
  if (isLooped(playlist, item)) {
    return take.loopTime < 0 ? std::numeric_limits<float>::infinity() : take.loopTime;
  }
  return clipLength(playlist, item);
}

ClipTime itemAt(const Playlist& playlist, const Take& take, std::size_t item, float time,
                float weight) {
  const bool isShifted = item == 0 && isLooped(playlist, item);
  return {findMannequinClip(playlist.animationList[item]),
          time + (isShifted ? take.loopPhase * clipLength(playlist, item) : 0), weight};
}

float ramp(float seconds, float length) {
  return seconds >= length ? 1 : seconds / length;
}

}  // namespace

float playlistLength(const Playlist& playlist, const Take& take) {
  float length = 0;
  for (std::size_t item = 0; item < playlist.animationList.size(); ++item) {
    length += itemLength(playlist, take, item);
  }
  return length;
}

ClipMix playlistAt(const Playlist& playlist, const Take& take, float elapsed, float remaining) {
  remaining = std::clamp(playlistLength(playlist, take) - elapsed, 0.0F, std::max(remaining, 0.0F));
  const float weight =
      std::min(ramp(elapsed, playlist.blendInTime), ramp(remaining, playlist.blendOutTime));
  float time = elapsed;
  for (std::size_t item = 0; item < playlist.animationList.size(); ++item) {
    if (const float length = itemLength(playlist, take, item); time >= length) {
      time -= length;
      continue;
    }
    const float share =
        item > 0 && playlist.blendBetweenAnims ? ramp(time, playlist.blendInTime) : 1;
    ClipMix mix{itemAt(playlist, take, item, time, weight * share)};
    if (share < 1) {
      mix.fading = itemAt(playlist, take, item - 1, itemLength(playlist, take, item - 1),
                          weight * (1 - share));
    }
    return mix;
  }
  return {};
}

}  // namespace throng
