#include "simcore/closeup/hand_ik.h"

namespace throng {
namespace {

Vec3 scaleOfPropOn(const Shot& shot, const std::string& socket) {
  const std::vector<AttachmentSet>& sets = shot.archetype.attachments;
  for (std::size_t set = 0; set < sets.size(); ++set) {
    if (const AttachmentChoice* choice = attachmentOf(shot.archetype, set, shot.agent.look);
        choice != nullptr && sets[set].socketName == socket) {
      return choice->scale3D;
    }
  }
  return Vec3(1);
}

/// The upper of the overlays that have the hand, if that one has it grip something.
Index overlayGrippingWith(const Shot& shot, BodyPart part) {
  Index found = noIndex;
  for (const Index index : shot.agent.overlays) {
    if (index != noIndex && shot.repertoire.overlays[index].curveOf(part).weight > 0) {
      const OverlayBinding& overlay = shot.repertoire.overlays[index];
      const bool grips = overlay.curveOf(part).handIk && overlay.gripSocket &&
                         shot.repertoire.rig->bones[overlay.gripSocket->bone].part != part;
      found = grips ? index : noIndex;
    }
  }
  return found;
}

}  // namespace

void HandIk::follow(const Shot& shot, int side, Hand& hand) {
  const BodyPart part = side == 0 ? BodyPart::LeftHand : BodyPart::RightHand;
  const Index index = overlayGrippingWith(shot, part);
  if (index != noIndex) {
    const OverlayBinding& overlay = shot.repertoire.overlays[index];
    const PoseOverlay& source = shot.pack.overlays[index];
    const Vec3 grip = overlay.curveOf(part).grip * scaleOfPropOn(shot, source.gripSocket);
    if (std::exchange(hand.bone, overlay.gripSocket->bone) != overlay.gripSocket->bone) {
      hand.grip = {};
    }
    hand.lag = shot.request.skips(Step::Inertia) ? 0 : source.blendTime / 2;
    hand.grip.follow((overlay.gripSocket->place * Joint{.position = grip}).position, hand.lag,
                     shot.elapsed);
  }
  hand.weight.follow(index != noIndex ? 1 : 0, hand.lag, shot.elapsed);
}

void HandIk::apply(const Shot& shot, const BodyPose& pose, std::array<float, 2> shares) {
  const float presence = std::min(shot.weightOf(Step::HandIk), shot.weightOf(Step::Overlays));
  if (presence <= 0) {
    *this = {};
    return;
  }
  for (const int side : {0, 1}) {
    Hand& hand = hands_[side];
    follow(shot, side, hand);
    // Eased, because a spring sets off with a jerk.
    const float weight = presence * shares[side] * glm::smoothstep(0.0F, 1.0F, hand.weight.value());
    if (weight > 1e-4F) {
      pose.placePalm(
          side, glm::mix(pose.palmOf(side), pose.pointOn(hand.bone, hand.grip.value()), weight));
    }
  }
}

}  // namespace throng
