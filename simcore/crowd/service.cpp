#include "simcore/crowd/service.h"

#include "simcore/anim/playlist.h"

namespace throng {
namespace {

/// To turn, sit down and get up again.
float timeAtSeat(const Rig& rig, const Seat& seat) {
  float seconds = 1.5F;
  for (const Index clip : {rig.findClip(seat.enterClip), rig.findClip(seat.exitClip)}) {
    seconds += clip != noIndex ? rig.clips[clip].duration : 0;
  }
  return seconds;
}

}  // namespace

float serviceTime(const Pack& pack, const Rig& rig, const Destination& destination) {
  float seconds = 0;
  float weight = 0;
  for (const BehaviorEntry& entry : destination.reachedBehaviors) {
    if (entry.behavior.index != noIndex) {
      const Behavior& behavior = pack.behaviors[entry.behavior.index];
      const float length = behavior.duration > 0
                               ? behavior.duration
                               : playlistLength(rig, behavior, {behavior.loopTime});
      seconds += behavior.idleBehavior ? std::min(length, 86400.0F) * entry.frequency : 0;
      weight += entry.frequency;
    }
  }
  const float dwell = (destination.dwellTime.low + destination.dwellTime.high) / 2;
  return (weight > 0 ? seconds / weight : dwell) +
         (destination.slots.empty() ? 0 : timeAtSeat(rig, destination.slots.front()));
}

}  // namespace throng
