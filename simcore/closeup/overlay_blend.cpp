#include "simcore/closeup/overlay_blend.h"

namespace throng {
namespace {

float timeOf(const Clip& clip, const AgentView& agent, float ahead) {
  if (clip.travels()) {
    return timeInStep(clip, agent.footwork.phase + agent.footwork.cadence * ahead);
  }
  const float start = static_cast<float>(agent.look % 241) / 241 * clip.duration;
  return wrapped(start + agent.age + ahead, clip.duration);
}

Mix mixOf(const Shot& shot, const OverlayBinding& overlay, const Aim& aim, float ahead) {
  const std::vector<Clip>& clips = shot.repertoire.rig->clips;
  Layer layer{{ClipTime{overlay.pose, timeOf(clips[overlay.pose], shot.agent, ahead), 1}}};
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

/// The overlay's joint, with a share of the locomotion's change from the base pose.
Joint withMotion(const Joint& overlay, const Joint& base, const Joint& motion, float share) {
  const Quat change = glm::conjugate(base.rotation) * motion.rotation;
  return {overlay.rotation * blended(Quat(1, 0, 0, 0), change, share),
          overlay.position + (motion.position - base.position) * share};
}

void lay(const Shot& shot, const OverlayBinding& overlay, const Mix& mix, const BodyPose& pose,
         Workbench& bench) {
  const auto isAdditive = [](const RegionCurve& curve) { return curve.additive > 0; };
  const bool needsBase = std::ranges::any_of(overlay.curves, isAdditive);
  const Joints& motion = bench.spares[0] = pose.joints;
  Joints& own = bench.spares[1];
  Joints& base = bench.spares[needsBase ? 2 : 0];
  bench.poser.pose(pose.rig, mix, own);
  if (needsBase) {
    bench.sample(pose.rig, overlay.basePose, 0, base);
  }
  const float presence = shot.weightOf(Step::Overlays);
  for (const Index bone : pose.physique.order) {
    const RegionCurve& curve = overlay.curveOf(pose.rig.bones[bone].part);
    Joint local = pose.localIn(motion, bone);
    if (curve.weight > 0) {
      Joint target =
          withMotion(pose.localIn(own, bone), pose.localIn(base, bone), local, curve.additive);
      const Index parent = pose.physique.parents[bone];
      if (curve.space == RegionCurve::Space::Mesh && parent != noIndex) {
        target.rotation = glm::conjugate(pose[parent].rotation) *
                          withMotion(own[bone], base[bone], motion[bone], curve.additive).rotation;
      }
      local = blended(local, target, presence * curve.weight);
    }
    pose.setLocal(bone, local);
  }
}

void layAll(const Shot& shot, const WornOverlays& worn, const Aim& aim, float ahead,
            const BodyPose& pose, Workbench& bench) {
  for (const Index index : worn) {
    if (index != noIndex && shot.repertoire.overlays[index].pose != noIndex) {
      const OverlayBinding& overlay = shot.repertoire.overlays[index];
      lay(shot, overlay, mixOf(shot, overlay, aim, ahead), pose, bench);
    }
  }
}

/// That of the one that comes, or with none of the one that goes.
float blendTimeOf(const Pack& pack, const WornOverlays& from, const WornOverlays& to) {
  float seconds = 0;
  for (std::size_t kind = 0; kind < from.size(); ++kind) {
    if (from[kind] != to[kind]) {
      seconds =
          std::max(seconds, pack.overlays[to[kind] != noIndex ? to[kind] : from[kind]].blendTime);
    }
  }
  return seconds;
}

}  // namespace

void OverlayBlend::apply(const Shot& shot, const Aim& aim, const BodyPose& pose, Workbench& bench) {
  if (shot.weightOf(Step::Overlays) <= 0 || shot.repertoire.overlays.empty()) {
    *this = {};
    return;
  }
  const WornOverlays before = lastLocomotion_.empty() ? shot.agent.overlays : worn_;
  // With no time passed there is no velocity to keep, so a change waits for the next frame.
  worn_ = shot.elapsed > 0 ? shot.agent.overlays : before;
  Joints& earlier = bench.spares[3];
  earlier.swap(lastLocomotion_);
  lastLocomotion_ = pose.joints;
  layAll(shot, worn_, aim, shot.ahead, pose, bench);
  if (worn_ != before) {
    layAll(shot, worn_, aim, shot.ahead - shot.elapsed, {pose.rig, pose.physique, earlier}, bench);
    inertia_.restart(pose, earlier, shot.elapsed,
                     shot.request.skips(Step::Inertia) ? 0 : blendTimeOf(shot.pack, before, worn_));
  }
  inertia_.apply(pose, shot.elapsed);
}

}  // namespace throng
