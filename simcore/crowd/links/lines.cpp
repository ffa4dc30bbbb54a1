#include "simcore/crowd/links/internal.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

const LinkLane& laneOf(const Simulation& sim, AgentIndex agent) {
  return sim.layout.linkLanes[tripOf(sim, agent).lane];
}

float distanceToEntry(const Simulation& sim, AgentIndex agent) {
  return glm::distance(positionOf(sim, agent), laneOf(sim, agent).entry.position);
}

/// Returns the metres from a lane's entry at which a rank stands. People stand in file where there
/// are lanes beside theirs, and otherwise fan out. They leave room for those who come the other
/// way.
float distanceOfRank(const Simulation& sim, const LinkLane& lane, Index rank) {
  const Link& link = sim.pack.links[lane.link];
  const auto ahead = static_cast<float>(rank);
  const float cabin = link.isLift() ? link.width * 0.7F + 0.5F : 0;
  const float front =
      std::max(cabin - glm::distance(lane.from, lane.entry.position), lane.isShared ? 1.0F : 0.15F);
  return lanesOf(link) > 1 ? front + 0.6F * ahead : std::sqrt(square(front) + 0.42F * ahead);
}

bool isNearEntry(const Simulation& sim, AgentIndex agent, float metres) {
  const NavPoint& entry = laneOf(sim, agent).entry;
  return distanceToEntry(sim, agent) < metres &&
         isOnSameFloor(positionOf(sim, agent), entry.position) &&
         canWalkStraight(sim.graphOf(agent), footingOf(sim, agent), entry);
}

}  // namespace

bool isInLineFor(const Simulation& sim, AgentIndex agent, Index lane) {
  return sim.agents.isAlive(agent) && tripOf(sim, agent).lane == lane && isInLine(sim, agent);
}

void tidyLines(Simulation& sim) {
  LinkState& own = ownLinks(sim);
  for (Index lane = 0; lane < std::ssize(own.lines); ++lane) {
    std::vector<AgentIndex>& line = own.lines[lane];
    std::erase_if(line, [&](AgentIndex agent) { return !isInLineFor(sim, agent, lane); });
    // Someone who cannot get to its place must not hold up those who are nearer.
    for (std::size_t rank = 1; rank < line.size(); ++rank) {
      if (distanceToEntry(sim, line[rank]) + 0.3F < distanceToEntry(sim, line[rank - 1])) {
        std::swap(line[rank], line[rank - 1]);
      }
    }
    for (Index rank = 0; rank < std::ssize(line); ++rank) {
      own.places[line[rank]].rank = rank;
      // People in a line watch for room on every tick.
      sim.agents.skipTicks(line[rank], 0);
    }
  }
}

void joinLineIfNear(Simulation& sim, AgentIndex agent) {
  std::vector<AgentIndex>& line = ownLinks(sim).lines[tripOf(sim, agent).lane];
  const auto rank = static_cast<Index>(line.size());
  if (isNearEntry(sim, agent, distanceOfRank(sim, laneOf(sim, agent), rank) + 2)) {
    ownLinks(sim).places[agent].rank = rank;
    line.push_back(agent);
  }
}

float wayToPlaceInLine(const Simulation& sim, AgentIndex agent) {
  const float distance = distanceToEntry(sim, agent);
  const float way = distance - distanceOfRank(sim, laneOf(sim, agent), placeInLineOf(sim, agent));
  // Someone who has been pushed round a corner is near the entry, but could not board from there.
  return way < 0.2F && !isNearEntry(sim, agent, distance + 1) ? 0.5F : way;
}

Vec2 wayOutOfCabin(const Simulation& sim, AgentIndex agent) {
  const LinkLane& lane = laneOf(sim, agent);
  const Link& link = sim.pack.links[lane.link];
  const Vec2 offset = flat(positionOf(sim, agent) - lane.from);
  return link.isLift() && lengthSquared(offset) < square(0.5F * link.width)
             ? unitOr(offset, -lane.ahead)
             : Vec2(0);
}

bool isAtTheFront(const Simulation& sim, AgentIndex agent) {
  return isNearEntry(sim, agent, distanceOfRank(sim, laneOf(sim, agent), 0) + 0.9F);
}

}  // namespace throng
