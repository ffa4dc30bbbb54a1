#include "simcore/anim/fitting.h"

#include "simcore/base/axes.h"

namespace throng {
namespace {

using Grip = AttachmentChoice::Hands;

/// Returns how a prop is held, which is never `Automatic`.
Grip handsFor(const WornProp& prop) {
  const AttachmentChoice& choice = *prop.choice;
  if (choice.hands != Grip::Automatic) {
    return choice.hands;
  }
  if (choice.overlay.index == noIndex &&
      (choice.staticMesh == "bag" || choice.staticMesh == "umbrella")) {
    return Grip::Hanging;
  }
  const bool isBuiltIn = std::ranges::count(propFiles, choice.staticMesh) > 0;
  return isBuiltIn || prop.socket.name == "carry" ? Grip::Busy : Grip::Free;
}

std::array<bool, 2> busyArmsFor(const AnimSet& animSet, const WornProp& prop) {
  const AttachmentChoice& choice = *prop.choice;
  const bool isBusy = handsFor(prop) != Grip::Free;
  const auto holds = [&](BodyPart hand, BodyPart arm) {
    return animSet.rig->bones[prop.socket.bone].part == hand ||
           (choice.overlay.index != noIndex &&
            animSet.overlays[choice.overlay.index].curveOf(arm).weight > 0);
  };
  return {isBusy && holds(BodyPart::LeftHand, BodyPart::LeftArm),
          isBusy && holds(BodyPart::RightHand, BodyPart::RightArm)};
}

}  // namespace

OverlayBinding bindingOf(const PoseOverlay& overlay, const Rig& rig) {
  using Region = RegionCurve::Region;
  constexpr std::array regionsOfParts = {Region::Pelvis,    Region::Spine,    Region::Head,
                                         Region::LeftArm,   Region::RightArm, Region::LeftHand,
                                         Region::RightHand, Region::Legs,     Region::Legs};
  OverlayBinding binding{rig.findClip(overlay.pose), rig.findClip(overlay.basePose),
                         rig.findClip(overlay.aimSweep), rig.findSocket(overlay.gripSocket)};
  binding.curves.fill({.weight = 0});
  std::ranges::transform(regionsOfParts, binding.curves.begin(), [&](Region region) {
    const auto found = std::ranges::find(overlay.curves, region, &RegionCurve::region);
    RegionCurve curve = found != overlay.curves.end() ? *found : RegionCurve{.weight = 0};
    std::ranges::stable_sort(curve.keys, {}, &CurveKey::time);
    return curve;
  });
  return binding;
}

WornProp fitProp(const Rig& rig, const Build& build, const RigSocket& socket,
                 const AttachmentSet& set, const AttachmentChoice& choice) {
  WornProp prop{&set, &choice, socket, choice.scale3D * socket.size};
  Joint& place = prop.socket.place;
  place = place * Joint{rotationOf(choice.rotation), choice.position};
  const Bone& bone = rig.bones[socket.bone];
  if (bone.role == BoneRole::Head) {
    place.position = bone.position + (place.position - bone.position) * build.headSize;
    prop.scale *= build.headSize;
  } else if (socket.name == "back") {
    place.position.z += (socket.place.position.z - bone.position.z) * (build.girth - 1);
  }
  return prop;
}

void fitProps(AnimSet& animSet) {
  const std::array<Build, 1> plain;
  const std::span<const Build> builds = animSet.wardrobe.builds();
  for (const Build& build : builds.empty() ? std::span<const Build>(plain) : builds) {
    auto& sets = animSet.props.emplace_back();
    for (const AttachmentSet& set : animSet.appearance->attachments) {
      std::vector<WornProp>& worn = sets.emplace_back();
      const std::optional<RigSocket> socket = animSet.rig->findSocket(set.socketName);
      for (std::size_t index = 0; socket && index < set.list.size(); ++index) {
        worn.push_back(fitProp(*animSet.rig, build, *socket, set, set.list[index]));
        worn.back().busyArms = busyArmsFor(animSet, worn.back());
        worn.back().hangs = handsFor(worn.back()) == Grip::Hanging;
      }
    }
  }
}

}  // namespace throng
