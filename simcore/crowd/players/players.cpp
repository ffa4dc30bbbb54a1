#include "simcore/crowd/players/players.h"

#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/script/script.h"

namespace throng {

struct PlayersState::Key {};

namespace {

PlayersState& ownPlayers(Simulation& sim) {
  return sim.players.edit({});
}

/// Whether a closed gate or a wall is in a short stretch of a path.
bool isPathShut(const Simulation& sim, const PatrolPath& path, double from, double to) {
  constexpr double probeStep = 0.1;
  const Vec3 start = path.at(sim.navMesh, from);
  Vec3 last = start;
  for (int probe = 1; from + (probe - 1) * probeStep < to; ++probe) {
    const Vec3 point = path.at(sim.navMesh, from + probe * probeStep);
    for (std::size_t index = 0; index < sim.pack.volumes.size(); ++index) {
      const Prism& prism = sim.layout.volumePrisms[index];
      if (sim.pack.volumes[index].effect == Volume::Effect::Blocker &&
          switchesOf(sim).volumes[index] && prism.holdsPersonAt(point) &&
          !prism.holdsPersonAt(start)) {
        return true;
      }
    }
    if (!path.isOnNavMesh(from + probe * probeStep) && isWallBetween(sim, last, point)) {
      return true;
    }
    last = point;
  }
  return false;
}

PlayerState walkPlayer(Simulation& sim, std::size_t index) {
  constexpr double armsLength = 0.3;
  const Player& player = sim.pack.players[index];
  const PatrolPath& path = sim.layout.playerPaths[index];
  Tick& delay = ownPlayers(sim).delays[index];
  const double step = sim.isInPreRoll() ? 0 : static_cast<double>(player.speed) * sim.tickSeconds;
  const double before = step * std::max(sim.tick - sim.startTick - delay, 0);
  const bool isHeld = step > 0 && isPathShut(sim, path, before, before + step + armsLength);
  delay += isHeld ? 1 : 0;
  const double distance = before + (isHeld ? 0 : step);
  const Vec3 position = path.at(sim.navMesh, distance);
  const Vec2 moved = flat(position - path.at(sim.navMesh, before));
  // Looking a little way ahead rounds the corners.
  const Vec2 ahead = flat(path.at(sim.navMesh, distance + 1.5) - position);
  const bool isWalking = player.speed > 0 && lengthSquared(ahead) > 1e-6F;
  return {.position = position,
          .velocity = moved / sim.tickSeconds,
          .yaw = isWalking ? yawOfDirection(ahead) : player.yaw(),
          .fieldOfView = player.fieldOfView,
          .warnsCrowd = player.warnCrowdMembers};
}

void describePlayer(RowLayout& row, const PlayerState& player) {
  row.amount("position", player.position);
  row.amount("velocity", player.velocity);
  row.amount("yaw", player.yaw);
  row.amount("fieldOfView", player.fieldOfView);
  row.amount("eyeHeight", player.eyeHeight);
  row.flag("warnsCrowd", player.warnsCrowd);
  row.unit("gaze", player.gaze);
  row.unit("up", player.up);
  row.number("aspect", player.aspect, 0.01F, 100);
}

void describeExposure(RowLayout& row, const PlayerExposure& exposure) {
  row.flag("isSeen", exposure.isSeen);
  row.time("lastSeen", exposure.lastSeen);
  row.number("distance", exposure.distance, 0, 1e9);
  row.integer("nearest", exposure.nearest, noIndex);
}

}  // namespace

float headHeightOf(const Simulation& sim, AgentIndex agent) {
  return headHeight * sim.scaleOf(agent).y;
}

void setPlayers(Simulation& sim, std::span<const PlayerState> players) {
  // A recording leaves out a list that has not changed, so one that has -0 for 0 must not replace
  // it.
  if (!std::ranges::equal(playersOf(sim), players) || !sim.players->areFromGame) {
    ownPlayers(sim).players.assign(players.begin(), players.end());
  }
  ownPlayers(sim).areFromGame = !players.empty();
}

void movePlayers(Simulation& sim) {
  PlayersState& own = ownPlayers(sim);
  if (own.areFromGame) {
    return;
  }
  own.players.resize(sim.pack.players.size());
  own.delays.resize(sim.pack.players.size());
  for (std::size_t index = 0; index < own.players.size(); ++index) {
    own.players[index] = walkPlayer(sim, index);
  }
}

void warmUp(Simulation& sim, AgentIndex agent, Tick until) {
  ownPlayers(sim).exposures[agent].lastSeen = until;
}

void updateExposure(Simulation& sim, AgentIndex agent) {
  PlayerExposure& exposure = ownPlayers(sim).exposures[agent];
  const auto players = playersOf(sim);
  if (players.empty()) {
    exposure = {.lastSeen = std::max(exposure.lastSeen, sim.tick)};
    return;
  }
  const Vec3 feet = feetOf(sim, agent);
  exposure.isSeen = isVisible(sim, feet, headHeightOf(sim, agent));
  if (exposure.isSeen) {
    exposure.lastSeen = std::max(exposure.lastSeen, sim.tick);
  }
  for (Index player = 0; player < std::ssize(players); ++player) {
    const float distance = glm::distance(feet, players[player].position);
    if (player == 0 || distance < exposure.distance) {
      exposure.nearest = player;
      exposure.distance = distance;
    }
  }
}

void declarePlayers(Simulation& sim) {
  PlayersState& own = ownPlayers(sim);
  StateTables& tables = sim.tables;
  tables.beginSystem("players", 1);
  tables.list("players", own.players, describePlayer);
  tables.list("delays", own.delays,
              [](RowLayout& row, const Tick& ticks) { row.time("ticks", ticks, 0); });
  tables.single("source", own.areFromGame,
                [](RowLayout& row, const Bool& flag) { row.flag("isGame", flag); });
  tables.perAgent("exposures", own.exposures, describeExposure);
}

}  // namespace throng
