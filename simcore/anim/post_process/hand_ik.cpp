#include "simcore/anim/post_process/hand_ik.h"

namespace throng {
namespace {

/// Returns a point of the prop that the agent has on a socket, in the reference pose.
Vec3 pointOfPropOn(const PostProcessInput& input, const RigSocket& socket, Vec3 point) {
  for (std::size_t set = 0; set < input.archetype.attachments.size(); ++set) {
    if (const WornProp* prop = propOf(input.animSet, set, input.agent.look);
        prop != nullptr && prop->socket.name == socket.name) {
      return (prop->socket.place * Joint{.position = point * prop->scale}).position;
    }
  }
  return (socket.place * Joint{.position = point * socket.size}).position;
}

/// Returns the top overlay that affects this hand if it gives the hand a grip, or else `noIndex`.
Index overlayGrippingWith(const PostProcessInput& input, BodyPart part) {
  Index found = noIndex;
  for (const Index index : input.agent.overlays) {
    if (index != noIndex && input.animSet.overlays[index].curveOf(part).weight > 0) {
      const OverlayBinding& overlay = input.animSet.overlays[index];
      const bool grips = overlay.curveOf(part).handIk && overlay.gripSocket &&
                         input.animSet.rig->bones[overlay.gripSocket->bone].part != part;
      found = grips ? index : noIndex;
    }
  }
  return found;
}

}  // namespace

void HandIk::follow(const PostProcessInput& input, int side, Hand& hand) {
  const BodyPart part = side == 0 ? BodyPart::LeftHand : BodyPart::RightHand;
  const Index index = overlayGrippingWith(input, part);
  if (index != noIndex) {
    const OverlayBinding& overlay = input.animSet.overlays[index];
    const PoseOverlay& source = input.assets.overlays[index];
    const Vec3 grip = pointOfPropOn(input, *overlay.gripSocket, overlay.curveOf(part).grip);
    if (std::exchange(hand.bone, overlay.gripSocket->bone) != overlay.gripSocket->bone) {
      hand.grip = {};
    }
    hand.lag = input.request.skips(PostProcessStep::Inertialization) ? 0 : source.blendTime / 2;
    hand.grip.follow(grip, hand.lag, input.elapsed);
  }
  hand.weight.follow(index != noIndex ? 1 : 0, hand.lag, input.elapsed);
}

void HandIk::apply(const PostProcessInput& input, const BodyPose& pose,
                   std::array<float, 2> shares) {
  const float presence =
      std::min(input.weightOf(PostProcessStep::HandIk), input.weightOf(PostProcessStep::Overlays));
  if (presence <= 0) {
    *this = {};
    return;
  }
  for (const int side : {0, 1}) {
    Hand& hand = hands_[side];
    follow(input, side, hand);
    // The weight is eased, because a spring starts with a jerk.
    const float weight = presence * shares[side] * glm::smoothstep(0.0F, 1.0F, hand.weight.value());
    if (weight > 1e-4F) {
      pose.placePalm(
          side, glm::mix(pose.palmOf(side), pose.pointOn(hand.bone, hand.grip.value()), weight));
    }
  }
}

}  // namespace throng
