#include "simcore/crowd/players/players.h"

namespace throng {
namespace {

bool isSightLineBlocked(const Simulation& sim, Vec3 eye, Vec3 point) {
  return sim.isSightBlocked ? sim.isSightBlocked(eye, point)
                            : sim.pack.collisionMesh->blocks(eye, point);
}

bool couldGlimpse(const Simulation& sim, const PlayerState& player, Vec3 feet, float height) {
  constexpr float turningMargin = 25;
  constexpr float cornerOfTheEye = 4;
  if (!player.hasInView(feet, turningMargin) &&
      glm::distance(player.position, feet) > cornerOfTheEye) {
    return false;
  }
  const Vec3 head = feet + Vec3(0, height, 0);
  const Vec3 aside = atHeight(perpendicular(unitOr(flat(feet - player.position), {1, 0})), 0);
  for (const float secondsAhead : {0.0F, 0.6F}) {
    const Vec3 eye = player.eye() + atHeight(player.velocity * secondsAhead, 0);
    for (const Vec3 part :
         {head, head + aside * 0.5F, head - aside * 0.5F, head + Vec3(0, 0.2F, 0)}) {
      if (!isSightLineBlocked(sim, eye, part)) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace

bool hasSightLine(const Simulation& sim, const PlayerState& player, Vec3 feet, float height) {
  return !isSightLineBlocked(sim, player.eye(), feet + Vec3(0, height, 0));
}

bool isVisible(const Simulation& sim, Vec3 feet, float height) {
  return playersOf(sim).empty() ||
         std::ranges::any_of(playersOf(sim), [&](const PlayerState& player) {
           return player.hasInView(feet) && hasSightLine(sim, player, feet, height);
         });
}

bool isSafelyHidden(const Simulation& sim, Vec3 feet, float height) {
  return sim.isInPreRoll() || std::ranges::none_of(playersOf(sim), [&](const PlayerState& player) {
           return couldGlimpse(sim, player, feet, height);
         });
}

bool isWallBetween(const Simulation& sim, Vec3 a, Vec3 b) {
  const Vec3 toFace(0, 1.5F, 0);
  return sim.pack.collisionMesh->blocks(a + toFace, b + toFace);
}

}  // namespace throng
