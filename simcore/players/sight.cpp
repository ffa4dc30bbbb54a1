#include "simcore/players/sight.h"

namespace throng {
namespace {

Vec3 eyeOf(const PlayerState& player) {
  return player.position + Vec3(0, player.eyeHeight, 0);
}

bool isBlocked(const Simulation& sim, Vec3 eye, Vec3 point) {
  return sim.isSightBlocked ? sim.isSightBlocked(eye, point) : sim.pack.scenery->blocks(eye, point);
}

bool couldGlimpse(const Simulation& sim, const PlayerState& player, Vec3 feet, float height) {
  constexpr float turningMargin = 25;
  constexpr float cornerOfTheEye = 4;
  if (!isInCone(player, feet, turningMargin) &&
      glm::distance(player.position, feet) > cornerOfTheEye) {
    return false;
  }
  const Vec3 head = feet + Vec3(0, height, 0);
  const Vec3 aside = atHeight(perpendicular(unitOr(flat(feet - player.position), {1, 0})), 0);
  for (const float secondsAhead : {0.0F, 0.6F}) {
    const Vec3 eye = eyeOf(player) + atHeight(player.velocity * secondsAhead, 0);
    for (const Vec3 part :
         {head, head + aside * 0.5F, head - aside * 0.5F, head + Vec3(0, 0.2F, 0)}) {
      if (!isBlocked(sim, eye, part)) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace

bool isInCone(const PlayerState& player, Vec3 point, float extraDegrees) {
  const float bearing = yawOfDirection(flat(point - player.position));
  return std::abs(wrapDegrees(bearing - player.yaw)) <= player.fieldOfView / 2 + extraDegrees;
}

bool hasSightLine(const Simulation& sim, const PlayerState& player, Vec3 feet, float height) {
  return !isBlocked(sim, eyeOf(player), feet + Vec3(0, height, 0));
}

bool isVisible(const Simulation& sim, Vec3 feet, float height) {
  return sim.players.empty() || std::ranges::any_of(sim.players, [&](const PlayerState& player) {
           return isInCone(player, feet) && hasSightLine(sim, player, feet, height);
         });
}

bool isSafelyHidden(const Simulation& sim, Vec3 feet, float height) {
  return sim.isInPreRoll() || std::ranges::none_of(sim.players, [&](const PlayerState& player) {
           return couldGlimpse(sim, player, feet, height);
         });
}

bool isWallBetween(const Simulation& sim, Vec3 a, Vec3 b) {
  const Vec3 toFace(0, 1.5F, 0);
  return sim.pack.scenery->blocks(a + toFace, b + toFace);
}

}  // namespace throng
