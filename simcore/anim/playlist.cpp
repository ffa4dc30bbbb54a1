#include "simcore/anim/playlist.h"

#include <limits>

#include "simcore/anim/locomotion.h"

namespace throng {
namespace {

bool isLooped(const Playlist& playlist, std::size_t item) {
  return playlist.looping && item == static_cast<std::size_t>(playlist.loopIndex);
}

float clipLength(const Rig& rig, const Playlist& playlist, std::size_t item) {
  const Index clip = rig.findClip(playlist.animationList[item]);
  return clip == noIndex ? 0 : rig.clips[clip].duration;
}

float itemLength(const Rig& rig, const Playlist& playlist, const PlaylistVariation& variation,
                 std::size_t item) {
  if (isLooped(playlist, item)) {
    return variation.loopTime < 0 ? std::numeric_limits<float>::infinity() : variation.loopTime;
  }
  return clipLength(rig, playlist, item);
}

ClipTime itemAt(const Rig& rig, const Playlist& playlist, const PlaylistVariation& variation,
                std::size_t item, float time, float weight) {
  const Index clip = rig.findClip(playlist.animationList[item]);
  if (clip != noIndex && isLooped(playlist, item)) {
    const float length = rig.clips[clip].duration;
    time = wrapped(time + (item == 0 ? variation.loopPhase * length : 0), length);
  }
  return {clip, time, clip == noIndex ? 0 : weight};
}

}  // namespace

float playlistLength(const Rig& rig, const Playlist& playlist, const PlaylistVariation& variation) {
  float length = 0;
  for (std::size_t item = 0; item < playlist.animationList.size(); ++item) {
    length += itemLength(rig, playlist, variation, item);
  }
  return length;
}

ClipMix playlistAt(const Rig& rig, const Playlist& playlist, const PlaylistVariation& variation,
                   float elapsed, float remaining) {
  remaining = std::clamp(playlistLength(rig, playlist, variation) - elapsed, 0.0F,
                         std::max(remaining, 0.0F));
  const float weight =
      std::min(ramp(elapsed, playlist.blendInTime), ramp(remaining, playlist.blendOutTime));
  float time = elapsed;
  for (std::size_t item = 0; item < playlist.animationList.size(); ++item) {
    if (const float length = itemLength(rig, playlist, variation, item); time >= length) {
      time -= length;
      continue;
    }
    const float share =
        item > 0 && playlist.blendBetweenAnims ? ramp(time, playlist.blendInTime) : 1;
    ClipMix mix{itemAt(rig, playlist, variation, item, time, weight * share)};
    if (share < 1) {
      mix.fading = itemAt(rig, playlist, variation, item - 1,
                          itemLength(rig, playlist, variation, item - 1), weight * (1 - share));
    }
    return mix;
  }
  return {};
}

}  // namespace throng
