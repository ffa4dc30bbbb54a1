#include "simcore/anim/playlist.h"

#include <limits>

#include "simcore/anim/clips.h"

namespace throng {
namespace {

float itemLength(const PlayAnimation& behavior, std::size_t item, float loopTime) {
  if (behavior.looping && item == static_cast<std::size_t>(behavior.loopIndex)) {
    return loopTime < 0 ? std::numeric_limits<float>::infinity() : loopTime;
  }
  const Index clip = findMannequinClip(behavior.animationList[item]);
  return clip == noIndex ? 0 : mannequinClips()[clip].duration;
}

}  // namespace

float playlistLength(const PlayAnimation& behavior, float loopTime) {
  if (behavior.duration > 0) {
    return behavior.duration;
  }
  float length = 0;
  for (std::size_t item = 0; item < behavior.animationList.size(); ++item) {
    length += itemLength(behavior, item, loopTime);
  }
  return length;
}

ClipTime playlistAt(const PlayAnimation& behavior, float loopTime, float elapsed) {
  for (std::size_t item = 0; item < behavior.animationList.size(); ++item) {
    const float length = itemLength(behavior, item, loopTime);
    if (elapsed < length) {
      return {findMannequinClip(behavior.animationList[item]), elapsed};
    }
    elapsed -= length;
  }
  return {};
}

}  // namespace throng
