#include "simcore/crowd/animation/internal.h"
#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/seats/seats.h"
#include "simcore/nav/jump.h"

namespace throng {
namespace {

/// Works out the clips of one agent who is on a link or at a seat.
class RideClips {
 public:
  RideClips(const Simulation& sim, AgentIndex agent)
      : sim_(sim),
        agent_(agent),
        rig_(sim.rigOf(agent)),
        elapsed_(secondsSince(glideOf(sim, agent).start)),
        remaining_(std::max(0.0F, -secondsSince(glideOf(sim, agent).end))) {}

  void showLink(AnimatedAgent& view) const {
    const Link& link = linkOf(sim_, agent_);
    const Trip& trip = tripOf(sim_, agent_);
    if (link.isJump() && trip.clip == noIndex) {
      showJump(view);
      return;
    }
    const float weight = std::min(ramp(elapsed_, rideFade), ramp(remaining_, rideFade));
    view.rideClips.playing = looped(trip.clip, trip.departs, weight);
    view.carriage =
        link.speed > 0 || link.isLift() ? ramp(elapsed_, 0.1F) : view.rideClips.weight();
  }

  void showSeat(AnimatedAgent& view) const {
    const SeatUse& use = seatUseOf(sim_, agent_);
    const auto [enter, loop, exit] = use.clips;
    const RideStage stage = glideOf(sim_, agent_).stage;
    const float progress = glm::smoothstep(0.0F, 1.0F, ramp(elapsed_, elapsed_ + remaining_));
    float sunk = 1;
    if (stage == RideStage::Entering) {
      sunk = progress;
      // The last step is still under way, and a quick fade would add to the knee's own speed.
      const float fade = std::min(2 * rideFade, std::max(elapsed_ + remaining_, rideFade));
      view.rideClips.playing =
          enter != noIndex ? once(enter, elapsed_, ramp(elapsed_, fade)) : once(loop, 0, progress);
    } else if (stage == RideStage::Seated) {
      const float share = enter != noIndex ? ramp(secondsSince(use.seatedAt), rideFade) : 1;
      view.rideClips = {looped(loop, use.seatedAt, share), once(enter, noWay, 1 - share)};
    } else {
      sunk = 1 - progress;
      const float share = exit != noIndex ? ramp(elapsed_, rideFade) : progress;
      view.rideClips = {once(exit, elapsed_, share * ramp(remaining_, rideFade)),
                        looped(loop, use.seatedAt, 1 - share)};
    }
    view.carriage = view.rideClips.weight();
    view.seatLift = sunk * liftToSeat(use);
    view.position.y += view.seatLift;
  }

 private:
  /// A locomotion that has states plays the jump by those.
  void showJump(AnimatedAgent& view) const {
    constexpr float fade = 0.15F;
    const float weight = std::min(ramp(elapsed_, fade), ramp(remaining_, fade));
    view.carriage = weight;
    if (sim_.animSetOf(agent_).hasStates(view.locomotionState.style)) {
      return;
    }
    const float flown = std::max(0.0F, elapsed_ - Jump::crouchSeconds);
    const float landed = Jump::landingSeconds - remaining_;
    const Index fall = rig_.findClip("fall");
    const ClipTime falling =
        once(fall, wrapped(flown, fall != noIndex ? rig_.clips[fall].duration : 1), 1);
    const bool isLanding = landed > -fade;
    const float share = isLanding ? ramp(landed + fade, fade) : 1 - ramp(flown, fade);
    view.rideClips = {isLanding
                          ? once(rig_.findClip("land"), std::max(landed, 0.0F), weight * share)
                          : once(rig_.findClip("jump"), elapsed_, weight * share),
                      once(falling.clip, falling.time, weight * (1 - share))};
  }

  /// The clips stop where they are when the agent dies.
  float secondsSince(Tick tick) const {
    const Tick now = std::min(sim_.tick, vitalsOf(sim_, agent_).diedAt);
    return static_cast<float>(std::int64_t{now} - tick) * sim_.tickSeconds;
  }

  ClipTime once(Index clip, float time, float weight) const {
    return clip != noIndex ? ClipTime{clip, std::min(time, rig_.clips[clip].duration), weight}
                           : ClipTime();
  }

  ClipTime looped(Index clip, Tick since, float weight) const {
    const float length = clip != noIndex ? rig_.clips[clip].duration : 1;
    return once(clip, wrapped(secondsSince(since), length), weight);
  }

  /// Returns the metres by which the agent is raised to sit at its seat's height. A sitting clip is
  /// taken to be made for a seat that is a little below the knee.
  float liftToSeat(const SeatUse& use) const {
    const float height = sim_.layout.seats[use.occupied].seat->height;
    const HumanoidMap& humanoid = sim_.animSetOf(agent_).humanoid;
    if (height == 0 || use.clips[SeatUse::Loop] == noIndex || !humanoid.isHumanoid ||
        !sim_.agents.isAlive(agent_)) {
      return 0;
    }
    return height - 0.9F * rig_.bones[humanoid.legs[0].lower].position.y * sim_.scaleOf(agent_).y;
  }

  const Simulation& sim_;
  AgentIndex agent_;
  const Rig& rig_;
  float elapsed_;
  float remaining_;
};

}  // namespace

void viewRide(const Simulation& sim, AgentIndex agent, AnimatedAgent& view) {
  const RideStage stage = glideOf(sim, agent).stage;
  if (stage == RideStage::Along) {
    RideClips(sim, agent).showLink(view);
  } else if (stage >= RideStage::Entering && stage <= RideStage::Exiting) {
    RideClips(sim, agent).showSeat(view);
  }
}

}  // namespace throng
