#include "simcore/anim/post_process/overlay_blend.h"

namespace throng {
namespace {

float timeOf(const Clip& clip, const AnimatedAgent& agent, float ahead) {
  if (clip.travels()) {
    return timeInStep(clip, agent.locomotionState.phase + agent.locomotionState.cadence * ahead);
  }
  const float start = static_cast<float>(agent.look % 241) / 241 * clip.duration;
  return wrapped(start + agent.age + ahead, clip.duration);
}

Mix mixOf(const PostProcessInput& input, const OverlayBinding& overlay, const Aim& aim,
          float ahead) {
  const std::vector<Clip>& clips = input.animSet.rig->clips;
  Layer layer{{ClipTime{overlay.pose, timeOf(clips[overlay.pose], input.agent, ahead), 1}}};
  if (overlay.aimSweep != noIndex) {
    const float through = 0.5F + aim.armPitch() / std::numbers::pi_v<float>;
    layer.clips[1] = {overlay.aimSweep, through * clips[overlay.aimSweep].duration,
                      aim.commitment()};
    layer.clips[0].weight -= aim.commitment();
  }
  Mix mix;
  mix.add(layer);
  return mix;
}

/// Returns the overlay's joint, plus a share of the locomotion's difference from the base pose.
Joint withMotion(const Joint& overlay, const Joint& base, const Joint& motion, float share) {
  const Quat change = glm::conjugate(base.rotation) * motion.rotation;
  return {overlay.rotation * blended(Quat(1, 0, 0, 0), change, share),
          overlay.position + (motion.position - base.position) * share};
}

/// Returns a region's weight at a time in its overlay's pose. The keys are in order of time.
float weightAt(const RegionCurve& curve, float time) {
  if (curve.keys.empty()) {
    return curve.weight;
  }
  const auto next = std::ranges::upper_bound(curve.keys, time, {}, &CurveKey::time);
  if (next == curve.keys.begin() || next == curve.keys.end()) {
    return curve.weight *
           (next == curve.keys.begin() ? curve.keys.front() : curve.keys.back()).weight;
  }
  const CurveKey& last = *std::prev(next);
  return curve.weight *
         glm::mix(last.weight, next->weight, (time - last.time) / (next->time - last.time));
}

void lay(const PostProcessInput& input, const OverlayBinding& overlay, const Mix& mix,
         const BodyPose& pose, PoseScratch& scratch) {
  const auto isAdditive = [](const RegionCurve& curve) { return curve.additive > 0; };
  const bool needsBase = std::ranges::any_of(overlay.curves, isAdditive);
  const Joints& motion = scratch.spares[0] = pose.joints;
  Joints& own = scratch.spares[1];
  Joints& base = scratch.spares[needsBase ? 2 : 0];
  scratch.blender.pose(pose.rig, mix, own);
  if (needsBase) {
    scratch.sample(pose.rig, overlay.basePose, 0, base);
  }
  const float presence = input.weightOf(PostProcessStep::Overlays);
  for (const Index bone : pose.humanoid.order) {
    const RegionCurve& curve = overlay.curveOf(pose.rig.bones[bone].part);
    Joint local = pose.localIn(motion, bone);
    if (curve.weight > 0) {
      Joint target =
          withMotion(pose.localIn(own, bone), pose.localIn(base, bone), local, curve.additive);
      const Index parent = pose.humanoid.parents[bone];
      if (curve.space == RegionCurve::Space::Mesh && parent != noIndex) {
        target.rotation = glm::conjugate(pose[parent].rotation) *
                          withMotion(own[bone], base[bone], motion[bone], curve.additive).rotation;
      }
      local =
          blended(local, target, presence * weightAt(curve, mix.layers().front().clips[0].time));
    }
    pose.setLocal(bone, local);
  }
}

void layAll(const PostProcessInput& input, const WornOverlays& worn, const Aim& aim, float ahead,
            const BodyPose& pose, PoseScratch& scratch) {
  for (const Index index : worn) {
    if (index != noIndex && input.animSet.overlays[index].pose != noIndex) {
      const OverlayBinding& overlay = input.animSet.overlays[index];
      lay(input, overlay, mixOf(input, overlay, aim, ahead), pose, scratch);
    }
  }
}

/// Returns the longest blend time among the overlays that change. Each change uses the incoming
/// overlay's time, or the outgoing one's if none replaces it.
float blendTimeOf(const AnimAssets& assets, const WornOverlays& from, const WornOverlays& to) {
  float seconds = 0;
  for (std::size_t kind = 0; kind < from.size(); ++kind) {
    if (from[kind] != to[kind]) {
      seconds =
          std::max(seconds, assets.overlays[to[kind] != noIndex ? to[kind] : from[kind]].blendTime);
    }
  }
  return seconds;
}

}  // namespace

void OverlayBlend::apply(const PostProcessInput& input, const Aim& aim, const BodyPose& pose,
                         PoseScratch& scratch) {
  if (input.weightOf(PostProcessStep::Overlays) <= 0 || input.animSet.overlays.empty()) {
    *this = {};
    return;
  }
  const WornOverlays before = lastLocomotion_.empty() ? input.agent.overlays : worn_;
  // With no time passed there is no velocity to keep, so a change waits for the next frame.
  worn_ = input.elapsed > 0 ? input.agent.overlays : before;
  Joints& earlier = scratch.spares[3];
  earlier.swap(lastLocomotion_);
  lastLocomotion_ = pose.joints;
  layAll(input, worn_, aim, input.ahead, pose, scratch);
  if (worn_ != before) {
    layAll(input, worn_, aim, input.ahead - input.elapsed, {pose.rig, pose.humanoid, earlier},
           scratch);
    inertialization_.restart(pose, earlier, input.elapsed,
                             input.request.skips(PostProcessStep::Inertialization)
                                 ? 0
                                 : blendTimeOf(input.assets, before, worn_));
  }
  inertialization_.apply(pose, input.elapsed);
}

}  // namespace throng
