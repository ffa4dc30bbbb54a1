#include <cmath>

#include "simcore/base/text.h"
#include "simcore/pack/pack.h"
#include "simcore/world/input.h"

namespace throng {
namespace {

/// False for a number that is not one, too.
bool isWithin(float number, float low, float high) {
  return number >= low && number <= high;
}

bool isInWorld(Vec3 point) {
  return isWithin(glm::length(point), 0, 1e7F);
}

Status require(bool condition, const std::string& otherwise) {
  return condition ? Status() : Error{otherwise};
}

Status check(const Pack& /*pack*/, const input::SetPlayers& input) {
  const auto isSane = [](const PlayerState& player) {
    return isInWorld(player.position) && isWithin(glm::length(player.velocity), 0, 1e4F) &&
           isWithin(player.yaw, -1e6F, 1e6F) && isWithin(player.fieldOfView, 0, 360) &&
           isWithin(player.eyeHeight, -1e4F, 1e4F);
  };
  return require(std::ranges::all_of(input.players, isSane),
                 "a player needs finite numbers, and a field of view from 0 to 360");
}

Status check(const Pack& /*pack*/, const input::Damage& input) {
  return require(input.amount >= 0 && isInWorld(input.source.value_or(Vec3(0))),
                 "damage needs an amount of 0 or more, and a finite source");
}

Status check(const Pack& /*pack*/, const input::Panic& input) {
  return require(input.radius >= 0 && isInWorld(input.position),
                 "a panic needs a radius of 0 or more, and a finite position");
}

Status check(const Pack& pack, const input::Enable& input) {
  const bool exists = findById(pack.destinations, input.id) != noIndex ||
                      findById(pack.queuePoints, input.id) != noIndex ||
                      findById(pack.links, input.id) != noIndex ||
                      findById(pack.volumes, input.id) != noIndex;
  return require(exists, "there is no " + std::string(role::switchable) + " " + inQuotes(input.id));
}

Status check(const Pack& /*pack*/, const input::GameEvent& /*input*/) {
  return {};
}

Status check(const Pack& pack, const input::Send& input) {
  const Index node = findById(pack.nodes, input.node);
  if (node == noIndex) {
    return Error{"there is no script node " + inQuotes(input.node)};
  }
  return require(!findPort(pack.nodes[node].type->inputs, input.port).empty(),
                 inQuotes(input.node) + " has no input " + inQuotes(input.port));
}

Status check(const Pack& /*pack*/, const input::SetClip& /*input*/) {
  return {};
}

Status check(const Pack& pack, const input::SetParameter& input) {
  const auto declaresIt = [&](const AnimGraph& graph) {
    return graph.findParameter(input.name) >= std::ssize(AnimGraph::builtInParameters);
  };
  if (std::ranges::none_of(pack.graphs, declaresIt)) {
    return Error{"no animation graph declares the parameter " + inQuotes(input.name)};
  }
  return require(std::isfinite(input.value), "a parameter needs a finite value");
}

Status check(const Pack& /*pack*/, const input::SetObstacles& input) {
  const auto isSane = [](const Obstacle& obstacle) {
    return isInWorld(obstacle.position) && isWithin(glm::length(obstacle.velocity), 0, 1e4F) &&
           isWithin(obstacle.radius, 0.01F, 100) && isWithin(obstacle.height, 0, 1e4F);
  };
  return require(
      std::ranges::all_of(input.obstacles, isSane),
      "an obstacle needs finite numbers, a radius from 0.01 to 100 m, and a height of 0 or more");
}

Status check(const Pack& pack, const input::Spawn& input) {
  if (findById(pack.archetypes, input.archetype) == noIndex) {
    return Error{"there is no archetype " + inQuotes(input.archetype)};
  }
  if (!input.destination.empty() && findById(pack.destinations, input.destination) == noIndex) {
    return Error{"there is no destination " + inQuotes(input.destination)};
  }
  return require(isInWorld(input.position) && isWithin(input.yaw, -1e6F, 1e6F) &&
                     pack.navMesh->snap(input.position).isValid(),
                 "a spawn needs a finite facing, and a position within 2 m of the navmesh");
}

Status check(const Pack& /*pack*/, const input::Remove& /*input*/) {
  return {};
}

}  // namespace

Status checkInput(const Pack& pack, const Input& input) {
  return std::visit([&](const auto& kind) { return check(pack, kind); }, input);
}

}  // namespace throng
