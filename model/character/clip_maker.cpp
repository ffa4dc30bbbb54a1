#include "model/character/clip_maker.h"

#include <complex>
#include <numbers>
#include <ranges>

#include "model/character/anatomy.h"
#include "model/character/legs.h"

namespace throng::inline model {
namespace {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

class ClipAnalyzer {
 public:
  ClipAnalyzer(std::span<const Bone> bones, const SampledMotion& recording)
      : bones_(bones),
        recording_(recording),
        marks_(landmarksOf(bones)),
        spans_(static_cast<int>(recording.keys.size() / bones.size()) - 1) {
    if (marks_.hasLegs()) {
      size_ = std::max(
          0.01F, glm::distance(bones[marks_.pelvis].position, bones[marks_.ankles[0]].position));
    }
  }

  void measure(Clip& clip) const {
    const Vec2 travel = flat(at(spans_, marks_.pelvis) - at(0, marks_.pelvis));
    clip.hadTravel = glm::length(travel) > 0.15F * size_;
    clip.velocity = clip.hadTravel ? travel / clip.duration : Vec2(0);
    if (!marks_.hasLegs()) {
      return;
    }
    const std::array<std::vector<Contact>, 2> contacts = {contactsOf(0), contactsOf(1)};
    if (!clip.hadTravel) {
      clip.velocity = velocityOver(contacts);
    }
    clip.cycles = countCycles(unitOr(clip.velocity, {0, 1}));
    std::complex<float> middle;
    for (const int side : {0, 1}) {
      for (const Contact& contact : contacts[side]) {
        middle += waveAt(static_cast<float>(contact.frame) + 0.5F, clip.cycles) *
                  (side == 0 ? 1.0F : -1.0F);
      }
    }
    const float phase = std::arg(middle) / fullTurn;
    clip.stancePhase = phase - std::floor(phase);
  }

 private:
  /// A span between two frames in which a foot is down.
  struct Contact {
    int frame;
    Vec2 slide;  ///< The foot's velocity, in m/s.
  };

  Vec3 at(int frame, Index bone) const {
    return recording_.keys[frame * bones_.size() + bone].position;
  }

  std::complex<float> waveAt(float frame, int cycles) const {
    return std::polar(1.0F,
                      fullTurn * static_cast<float>(cycles) * frame / static_cast<float>(spans_));
  }

  std::vector<Contact> contactsOf(int side) const {
    const Index toe = marks_.toes[side];
    std::vector<float> heights;
    for (int frame = 0; frame <= spans_; ++frame) {
      heights.push_back(at(frame, toe).y);
    }
    std::vector<float> sorted = heights;
    std::ranges::sort(sorted);
    // A toe may dip under the ground for a frame or two.
    const float down = sorted[sorted.size() / 8] + 0.02F * size_;
    std::vector<Contact> contacts;
    for (int frame = 0; frame < spans_; ++frame) {
      if (std::max(heights[frame], heights[frame + 1]) < down) {
        contacts.push_back({frame, flat(at(frame + 1, toe) - at(frame, toe)) *
                                       (static_cast<float>(spans_) / recording_.duration)});
      }
    }
    return contacts;
  }

  /// Returns the velocity implied by the planted feet, or zero unless both feet agree.
  Vec2 velocityOver(const std::array<std::vector<Contact>, 2>& contacts) const {
    std::array<Vec2, 2> medians{};
    for (const int side : {0, 1}) {
      for (int axis = 0; axis < 2 && !contacts[side].empty(); ++axis) {
        std::vector<Contact> sorted = contacts[side];
        std::ranges::sort(sorted, {}, [&](const Contact& contact) { return contact.slide[axis]; });
        medians[side][axis] =
            (sorted[sorted.size() / 2].slide[axis] + sorted[(sorted.size() - 1) / 2].slide[axis]) /
            2;
      }
    }
    const Vec2 velocity = -(medians[0] + medians[1]) / 2.0F;
    const float speed = glm::length(velocity);
    return speed > 0.2F * size_ && glm::distance(medians[0], medians[1]) < speed ? velocity
                                                                                 : Vec2(0);
  }

  /// Returns the number of gait cycles, from how often the feet pass each other.
  int countCycles(Vec2 ahead) const {
    const auto strengthOf = [&](int cycles) {
      std::complex<float> sum;
      for (int frame = 0; frame < spans_; ++frame) {
        sum += waveAt(static_cast<float>(frame), cycles) *
               glm::dot(flat(at(frame, marks_.ankles[0]) - at(frame, marks_.ankles[1])), ahead);
      }
      return std::abs(sum);
    };
    const int best = std::ranges::max(std::views::iota(1, Clip::mostCycles + 1), {}, strengthOf);
    return strengthOf(best) > 0.02F * size_ * static_cast<float>(spans_) ? best : 1;
  }

  std::span<const Bone> bones_;
  const SampledMotion& recording_;
  Landmarks marks_;
  int spans_;
  float size_ = 1;  ///< The length of a leg.
};

}  // namespace

Clip makeClip(std::span<const Bone> bones, const SampledMotion& recording) {
  Clip clip{.name = recording.name, .duration = recording.duration, .keys = recording.keys};
  ClipAnalyzer(bones, recording).measure(clip);
  const std::size_t count = bones.size();
  const Vec3 travel = atHeight(clip.hadTravel ? clip.velocity * clip.duration : Vec2(0), 0);
  for (std::size_t key = 0; key < clip.keys.size(); ++key) {
    const Bone& bone = bones[key % count];
    Joint& joint = clip.keys[key];
    joint.rotation *= glm::conjugate(bone.axes);
    if (bone.parent == noIndex) {
      joint.position -= travel * (static_cast<float>(key - key % count) /
                                  static_cast<float>(clip.keys.size() - count));
    } else {
      const Joint& parent = recording.keys[key - key % count + bone.parent];
      const Quat undo = bones[bone.parent].axes * glm::conjugate(parent.rotation);
      joint = {undo * joint.rotation, undo * (joint.position - parent.position)};
    }
    // Keep neighbouring keys in one hemisphere, since blending does not check quaternion signs.
    const Quat before = key < count ? Quat(1, 0, 0, 0) : clip.keys[key - count].rotation;
    joint.rotation =
        glm::normalize(glm::dot(joint.rotation, before) < 0 ? -joint.rotation : joint.rotation);
  }
  return clip;
}

SampledMotion motionOf(const Rig& rig, const Clip& clip) {
  const std::size_t count = rig.bones.size();
  const Vec3 travel = atHeight(clip.hadTravel ? clip.velocity * clip.duration : Vec2(0), 0);
  SampledMotion motion{clip.name, clip.duration};
  for (std::size_t first = 0; first < clip.keys.size(); first += count) {
    const float share = static_cast<float>(first) / static_cast<float>(clip.keys.size() - count);
    const std::vector<Joint> frame = inModelSpace(rig, &clip.keys[first]);
    for (std::size_t bone = 0; bone < count; ++bone) {
      motion.keys.push_back(
          {frame[bone].rotation * rig.bones[bone].axes, frame[bone].position + travel * share});
    }
  }
  return motion;
}

}  // namespace throng::inline model
