#include "model/character/planting.h"

#include <algorithm>
#include <optional>

#include "model/character/legs.h"
#include "model/character/pops.h"

namespace throng::inline model {
namespace {

// These two are fractions of a leg's length.
constexpr float contactHeight = 0.025F;
constexpr float harmlessSlide = 0.016F;
// This is a fraction of the character's height.
constexpr float greatestShift = 0.1F;

/// For each frame of a loop, how far to move a foot. Empty while the foot is in the air.
using Shifts = std::vector<std::optional<Vec2>>;

/// Returns the shifts that hold a foot still during each contact. `balls` has the ball of the foot
/// in each frame but the last, which repeats the first.
Shifts holdContacts(const std::vector<Vec3>& balls, Vec2 travelPerFrame, float tolerance) {
  const std::size_t count = balls.size();
  std::vector<Vec3> byHeight = balls;
  std::ranges::sort(byHeight, {}, [](Vec3 ball) { return ball.y; });
  const auto onGround = [&](std::size_t frame) {
    return flat(balls[frame % count]) + travelPerFrame * static_cast<float>(frame);
  };
  // A foot can skim the ground as it swings, but it is then faster than the body.
  const auto isDown = [&](std::size_t frame) {
    const float move = glm::distance(onGround(frame + count - 1), onGround(frame + count + 1)) / 2;
    return balls[frame % count].y < byHeight[count / 8].y + tolerance &&
           move < 1.2F * glm::length(travelPerFrame);
  };
  Shifts shifts(count);
  for (std::size_t landing = 1; landing <= count; ++landing) {
    if (!isDown(landing) || isDown(landing - 1)) {
      continue;
    }
    Vec2 sum(0);
    std::size_t lift = landing;
    for (; isDown(lift); ++lift) {
      sum += onGround(lift);
    }
    for (std::size_t frame = landing; frame < lift; ++frame) {
      shifts[frame % count] = sum / static_cast<float>(lift - landing) - onGround(frame);
    }
  }
  return shifts;
}

/// Returns a frame's shift, interpolated between contacts. There must be a contact.
Vec2 shiftAt(const Shifts& shifts, std::size_t frame) {
  const std::size_t count = shifts.size();
  std::size_t back = 0;
  std::size_t on = 0;
  while (!shifts[(frame + count - back) % count]) {
    ++back;
  }
  while (!shifts[(frame + on) % count]) {
    ++on;
  }
  return glm::mix(*shifts[(frame + count - back) % count], *shifts[(frame + on) % count],
                  static_cast<float>(back) / std::max(1.0F, static_cast<float>(back + on)));
}

void plantFoot(const Rig& rig, const HumanoidMap& humanoid, Clip& clip, int side) {
  const Index ankle = humanoid.legs[side].end;
  const float leg =
      glm::distance(rig.bones[humanoid.legs[side].upper].position, rig.bones[ankle].position);
  const Index toe = landmarksOf(rig.bones).toes[side];
  const std::size_t bones = rig.bones.size();
  const std::size_t spans = clip.keys.size() / bones - 1;
  std::vector<Vec3> balls(spans);
  for (std::size_t frame = 0; frame < spans; ++frame) {
    balls[frame] = inModelSpace(rig, &clip.keys[frame * bones])[toe].position;
  }
  const Shifts shifts = holdContacts(
      balls, clip.velocity * clip.duration / static_cast<float>(spans), contactHeight * leg);
  float greatest = 0;
  for (const auto& shift : shifts) {
    greatest = std::max(greatest, glm::length(shift.value_or(Vec2(0))));
  }
  // A long slide is either deliberate or not part of a steady gait.
  if (greatest < harmlessSlide * leg || greatest > greatestShift * rig.height) {
    return;
  }
  for (std::size_t frame = 0; frame <= spans; ++frame) {
    Joint* keys = &clip.keys[frame * bones];
    Joint foot = inModelSpace(rig, keys)[ankle];
    foot.position += atHeight(shiftAt(shifts, frame), 0);
    placeFoot(rig, humanoid, keys, side, foot);
  }
  // A knee snaps straight where the foot is held beyond its reach.
  smoothPops(rig, clip);
}

}  // namespace

void plantFeet(Rig& rig) {
  const HumanoidMap humanoid(rig.bones);
  if (!hasJointedLegs(humanoid)) {
    return;
  }
  const auto isFinite = [](const Joint& key) { return std::isfinite(glm::length(key.rotation)); };
  for (Clip& clip : rig.clips) {
    if (clip.name.empty() || clip.shortSteps != noIndex || !isGait(rig, clip) ||
        clip.keys.size() < 4 * rig.bones.size()) {
      continue;
    }
    Clip planted = clip;
    for (const int side : {0, 1}) {
      plantFoot(rig, humanoid, planted, side);
    }
    if (std::ranges::all_of(planted.keys, isFinite)) {
      clip = std::move(planted);
    }
  }
}

}  // namespace throng::inline model
