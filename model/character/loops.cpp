#include "model/character/loops.h"

#include "model/character/anatomy.h"
#include "model/character/frames.h"
#include "simcore/anim/post_process/turns.h"

namespace throng::inline model {
namespace {

/// Returns the yaw, in radians, of the way that the hips face in a frame.
float headingIn(const Joint* frame, const Landmarks& marks) {
  if (marks.thighs[0] == noIndex || marks.thighs[1] == noIndex) {
    return 0;
  }
  return anglesOf(
             glm::cross(frame[marks.thighs[0]].position - frame[marks.thighs[1]].position, upward))
      .x;
}

class LoopFinder {
 public:
  LoopFinder(std::span<const Bone> bones, const SampledMotion& motion)
      : motion_(motion),
        boneCount_(bones.size()),
        frameCount_(motion.keys.size() / bones.size()),
        marks_(landmarksOf(bones)) {
    // Fingers and controls would make the choice depend on the rig.
    const bool hasRoles = bones[marks_.pelvis].role == BoneRole::Pelvis;
    for (Index bone = 0; bone < std::ssize(bones); ++bone) {
      if (!hasRoles || bones[bone].role != BoneRole::None) {
        compared_.push_back(bone);
      }
    }
    for (std::size_t first = 0; first < motion.keys.size(); first += boneCount_) {
      const Joint* frame = &motion.keys[first];
      const Quat back = glm::angleAxis(-headings_.emplace_back(headingIn(frame, marks_)), upward);
      for (const Joint& key : std::span(frame, boneCount_)) {
        places_.push_back(back * (key.position - atHeight(flat(frame[marks_.pelvis].position), 0)));
      }
    }
    if (marks_.hasLegs()) {
      legLength_ = glm::distance(bones[marks_.pelvis].position, bones[marks_.ankles[0]].position);
    }
  }

  std::optional<LoopFrames> findStride() const {
    if (!marks_.hasLegs()) {
      return std::nullopt;
    }
    const std::vector<float> leads = findLeads();
    std::optional<LoopFrames> best;
    float leastCost = INFINITY;
    const auto longest = static_cast<std::size_t>(2.4F * framesASecond());
    for (std::size_t first = 0; first < frameCount_; ++first) {
      float most = leads[first];
      float least = leads[first];
      float swept = 0;
      for (std::size_t last = first + 1; last < frameCount_ && last <= first + longest; ++last) {
        most = std::max(most, leads[last]);
        least = std::min(least, leads[last]);
        swept += std::abs(leads[last] - leads[last - 1]);
        // In one stride, the lead goes once from each foot to the other.
        const float range = most - least;
        if (std::min(most, -least) < 0.15F * legLength_ || std::abs(swept / range - 2) > 0.25F ||
            std::abs(leads[last] - leads[first]) > 0.15F * range) {
          continue;
        }
        // Short steps, as in a start or a stop, differ little because they move little.
        if (const float cost = mismatch(first, last) / square(range); cost < leastCost) {
          leastCost = cost;
          best = {first, last};
        }
      }
    }
    return best;
  }

  LoopFrames findLikeFrames() const {
    const auto shortest = std::min(frameCount_ - 1, static_cast<std::size_t>(framesASecond()));
    const std::size_t step = 1 + frameCount_ / 1000;
    std::tuple<float, std::size_t, std::size_t> best(INFINITY, 0, frameCount_ - 1);
    for (std::size_t first = 0; first < frameCount_; first += step) {
      for (std::size_t last = first + shortest; last < frameCount_; last += step) {
        // A long loop is worth a worse join.
        const auto length = static_cast<float>(last - first);
        best = std::min(best, {(mismatch(first, last) + 1e-4F) / length, first, last});
      }
    }
    return {std::get<1>(best), std::get<2>(best)};
  }

  bool isClosed() const {
    return poseGap(0, frameCount_ - 1) < 0.02F * legLength_ &&
           turnBetweenFrames(0, frameCount_ - 1) < 0.1F;
  }

 private:
  float framesASecond() const { return static_cast<float>(frameCount_ - 1) / motion_.duration; }

  Vec3 at(std::size_t frame, Index bone) const { return places_[frame * boneCount_ + bone]; }

  /// Returns for each frame how far the left foot is ahead of the right.
  std::vector<float> findLeads() const {
    std::vector<float> leads(frameCount_);
    for (std::size_t frame = 0; frame < frameCount_; ++frame) {
      leads[frame] = at(frame, marks_.ankles[0]).z - at(frame, marks_.ankles[1]).z;
    }
    return leads;
  }

  float turnBetweenFrames(std::size_t first, std::size_t last) const {
    return std::abs(wrapRadians(headings_[last] - headings_[first]));
  }

  float poseGap(std::size_t one, std::size_t other) const {
    float sum = 0;
    for (const Index bone : compared_) {
      sum += glm::distance(at(one, bone), at(other, bone));
    }
    return sum / static_cast<float>(compared_.size());
  }

  /// Returns how much two frames differ in pose and in motion.
  float mismatch(std::size_t first, std::size_t last) const {
    const bool hasNext = last + 1 < frameCount_;
    return 0.05F * legLength_ * turnBetweenFrames(first, last) + poseGap(first, last) +
           (hasNext     ? poseGap(first + 1, last + 1)
            : first > 0 ? poseGap(first - 1, last - 1)
                        : poseGap(first, last));
  }

  const SampledMotion& motion_;
  std::size_t boneCount_;
  std::size_t frameCount_;
  Landmarks marks_;
  std::vector<Index> compared_;
  std::vector<float> headings_;
  std::vector<Vec3> places_;  ///< Of every key, from the ground under the hips and as they face.
  float legLength_ = 1;
};

/// Bends a motion's path so that it starts at the origin, and ends facing as it began.
void unbend(SampledMotion& motion, std::size_t bones, const Landmarks& marks) {
  const std::size_t lastFirst = motion.keys.size() - bones;
  const float bend =
      wrapRadians(headingIn(&motion.keys[lastFirst], marks) - headingIn(motion.keys.data(), marks));
  Vec3 before = atHeight(flat(motion.keys[marks.pelvis].position), 0);
  Vec3 place(0);
  for (std::size_t first = 0; first <= lastFirst; first += bones) {
    const Quat back =
        glm::angleAxis(-bend * static_cast<float>(first) / static_cast<float>(lastFirst), upward);
    const Vec3 under = atHeight(flat(motion.keys[first + marks.pelvis].position), 0);
    place += back * (under - std::exchange(before, under));
    for (Joint& key : std::span(motion.keys).subspan(first, bones)) {
      key = {back * key.rotation, place + back * (key.position - under)};
    }
  }
}

}  // namespace

std::optional<LoopFrames> findStride(std::span<const Bone> bones, const SampledMotion& motion) {
  return LoopFinder(bones, motion).findStride();
}

LoopFrames findLoop(std::span<const Bone> bones, const SampledMotion& motion) {
  const LoopFinder finder(bones, motion);
  const auto stride = finder.findStride();
  return stride ? *stride : finder.findLikeFrames();
}

bool isClosed(std::span<const Bone> bones, const SampledMotion& motion) {
  return LoopFinder(bones, motion).isClosed();
}

SampledMotion cutLoop(std::span<const Bone> bones, const SampledMotion& motion, LoopFrames loop) {
  const std::size_t count = bones.size();
  const Landmarks marks = landmarksOf(bones);
  const Index pelvis = marks.pelvis;
  SampledMotion straight = framesOf(motion, count, loop.first, loop.last);
  unbend(straight, count, marks);
  const Joint* start = straight.keys.data();
  const Joint* end = &straight.keys[straight.keys.size() - count];
  const Vec3 travel = atHeight(flat(end[pelvis].position), 0);
  Vec3 facing(0);
  for (const Joint* frame = start; frame < end; frame += count) {
    facing += frame[pelvis].rotation * glm::conjugate(bones[pelvis].axes) * forward;
  }
  const bool goesForward = glm::length(travel) > 0.1F * bones[pelvis].position.y &&
                           glm::dot(glm::normalize(travel), unitOr(facing, forward)) > 0.8F;
  const Quat turn = glm::angleAxis(goesForward ? -std::atan2(travel.x, travel.z) : 0, upward);
  SampledMotion cut = straight;
  for (std::size_t key = 0; key < cut.keys.size(); ++key) {
    const std::size_t bone = key % count;
    const std::size_t frame = key / count;
    const float share = static_cast<float>(frame) / static_cast<float>(loop.last - loop.first);
    const Quat mend = glm::slerp(Quat(1, 0, 0, 0),
                                 start[bone].rotation * glm::conjugate(end[bone].rotation), share);
    const Vec3 shift = (start[bone].position + travel - end[bone].position) * share;
    cut.keys[key] = {turn * mend * cut.keys[key].rotation, turn * (cut.keys[key].position + shift)};
  }
  return cut;
}

}  // namespace throng::inline model
