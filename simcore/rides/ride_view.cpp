#include "simcore/rides/ride_view.h"

#include "simcore/state/simulation.h"

namespace throng {
namespace {

class RideViewer {
 public:
  RideViewer(const Simulation& sim, Slot slot)
      : sim_(sim),
        slot_(slot),
        ride_(sim.agents.ride[slot]),
        rig_(*sim.repertoireOf(slot).rig),
        elapsed_(secondsSince(ride_.start)),
        remaining_(std::max(0.0F, -secondsSince(ride_.end))) {}

  void showLink(RideView& view) const {
    const Link& link = sim_.pack.links[view.link];
    const float weight = std::min(ramp(elapsed_, rideFade), ramp(remaining_, rideFade));
    view.clips.playing = loop(weight);
    view.carriage = link.speed > 0 || link.isLift() ? ramp(elapsed_, 0.1F) : view.clips.weight();
  }

  void showSeat(RideView& view) const {
    const float progress = glm::smoothstep(0.0F, 1.0F, ramp(elapsed_, elapsed_ + remaining_));
    float sunk = 1;
    if (ride_.stage == RideStage::Entering) {
      sunk = progress;
      view.clips.playing = has(Ride::Enter) ? once(Ride::Enter, elapsed_, ramp(elapsed_, rideFade))
                                            : once(Ride::Loop, 0, progress);
    } else if (ride_.stage == RideStage::Seated) {
      const float share = has(Ride::Enter) ? ramp(secondsSince(ride_.departs), rideFade) : 1;
      view.clips = {loop(share), once(Ride::Enter, noWay, 1 - share)};
    } else {
      sunk = 1 - progress;
      const float share = has(Ride::Exit) ? ramp(elapsed_, rideFade) : progress;
      view.clips = {once(Ride::Exit, elapsed_, share * ramp(remaining_, rideFade)),
                    loop(1 - share)};
    }
    view.isSeated = view.clips.weight() > 0;
    view.carriage = view.clips.weight();
    view.lift = sunk * liftToSeat();
  }

 private:
  float secondsSince(Tick tick) const {
    const Tick now = std::min(sim_.tick, sim_.agents.vitals[slot_].diedAt);
    return static_cast<float>(std::int64_t{now} - tick) * sim_.tickSeconds;
  }

  bool has(Ride::Clips which) const { return ride_.clips[which] != noIndex; }

  ClipTime once(Ride::Clips which, float time, float weight) const {
    const Index clip = ride_.clips[which];
    return has(which) ? ClipTime{clip, std::min(time, rig_.clips[clip].duration), weight}
                      : ClipTime();
  }

  ClipTime loop(float weight) const {
    const float length = has(Ride::Loop) ? rig_.clips[ride_.clips[Ride::Loop]].duration : 1;
    return once(Ride::Loop, wrapped(secondsSince(ride_.departs), length), weight);
  }

  /// A sitting clip is taken to be made for a seat that is a little below the knee.
  float liftToSeat() const {
    const float height = sim_.layout.seats[ride_.seat].seat->height;
    const Physique& physique = sim_.repertoireOf(slot_).physique;
    if (height == 0 || !has(Ride::Loop) || !physique.isHumanoid || !sim_.agents.isAlive(slot_)) {
      return 0;
    }
    return height - 0.9F * rig_.bones[physique.legs[0].lower].position.y * sim_.scaleOf(slot_).y;
  }

  const Simulation& sim_;
  Slot slot_;
  const Ride& ride_;
  const Rig& rig_;
  float elapsed_;
  float remaining_;
};

}  // namespace

RideView rideViewOf(const Simulation& sim, Slot slot) {
  const Ride& ride = sim.agents.rideOf(slot);
  RideView view{.stage = ride.stage};
  if (ride.transit != noIndex && (ride.isInLine() || ride.isUnderWay())) {
    view.link = sim.layout.transits[ride.transit].link;
  }
  if (ride.stage == RideStage::Along) {
    RideViewer(sim, slot).showLink(view);
  } else if (ride.stage >= RideStage::Entering && ride.stage <= RideStage::Exiting) {
    RideViewer(sim, slot).showSeat(view);
  }
  return view;
}

}  // namespace throng
