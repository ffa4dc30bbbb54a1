#include "simcore/anim/post_process/inertialization.h"

namespace throng {
namespace {

Vec3 turnFrom(const Joint& from, const Joint& to) {
  return vectorOf(to.rotation * glm::conjugate(from.rotation));
}

}  // namespace

void Inertialization::restart(const BodyPose& pose, const Joints& before, float elapsed,
                              float duration) {
  offsets_.clear();
  age_ = 0;
  duration_ = last_.empty() ? 0 : duration;
  for (Index bone = 0; bone < std::ssize(last_); ++bone) {
    const Joint was = pose.localIn(last_, bone);
    const Joint source = pose.localIn(before, bone);
    const Joint next = pose.localIn(pose.joints, bone);
    Offset offset{turnFrom(source, was), Vec3(0), was.position - source.position, Vec3(0)};
    if (between_ > 0) {
      // Extrapolate the joint to where it would be without the switch.
      const Joint earlier = pose.localIn(earlier_, bone);
      const float frames = elapsed / between_;
      const Joint due{turnOf(turnFrom(earlier, was) * frames) * was.rotation,
                      was.position + (was.position - earlier.position) * frames};
      const Vec3 spin = turnFrom(next, due) - offset.turn;
      // Near half a turn, the two rotations may have been measured in opposite directions.
      offset.spin = glm::length(spin) < 2 ? spin / elapsed : Vec3(0);
      offset.drift = (due.position - next.position - offset.shift) / elapsed;
    }
    offsets_.push_back(offset);
  }
}

void Inertialization::apply(const BodyPose& pose, float elapsed) {
  age_ += elapsed;
  if (age_ < duration_) {
    // The quintics that start with the offset's value and rate, and end at rest. Neither end has
    // any acceleration.
    const float t = age_ / duration_;
    const float ofValue = square(1 - t) * (1 - t) * (1 + 3 * t + 6 * square(t));
    // Over a long blend, the velocity would make the joint overshoot badly.
    const float u = std::min(age_ / std::min(duration_, 0.5F), 1.0F);
    const float ofRate = square(1 - u) * (1 - u) * (1 + 3 * u) * age_;
    // Convert to local space children first, while each parent is still in character space.
    const std::vector<Index>& order = pose.humanoid.order;
    for (std::size_t rank = order.size(); rank-- > 0;) {
      pose[order[rank]] = pose.localIn(pose.joints, order[rank]);
    }
    for (const Index bone : order) {
      const Offset& offset = offsets_[bone];
      pose.setLocal(bone,
                    {turnOf(offset.turn * ofValue + offset.spin * ofRate) * pose[bone].rotation,
                     pose[bone].position + offset.shift * ofValue + offset.drift * ofRate});
    }
  }
  if (elapsed > 0 && !last_.empty()) {
    earlier_.swap(last_);
    between_ = elapsed;
  }
  last_ = pose.joints;
}

}  // namespace throng
