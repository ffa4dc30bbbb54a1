#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/groups/party.h"
#include "simcore/crowd/motion/internal.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

using Node = LaneNetwork::Node;

/// A walker aims at the first node that is farther off than this many metres.
constexpr float lookAhead = 2.2F;
constexpr float secondsBetweenLooks = 3;

/// Follows the lanes for one agent, at one of its waypoints.
class LaneFollower {
 public:
  LaneFollower(Simulation& sim, AgentIndex agent, const WaypointQuery& query)
      : sim_(sim),
        ways_(sim.waysOf(agent)),
        nodes_(sim.layout.lanes.nodes()),
        query_(query),
        field_(ways_.lanes().fieldTo(query.goal)),
        progress_(ownMotion(sim).progress[agent]),
        share_(sim.identityOf(partyOf(sim, agent).leader()).lane) {}

  std::optional<Waypoint> run() {
    Index& node = progress_.laneNode;
    node = node != noIndex && hopAt(node).remaining < noWay ? node : findEntry();
    while (node != noIndex && isDoneWith(node)) {
      progress_.laneCostToGo = hopAt(node).remaining;
      // A lane may lead away from the goal for a while, so each node counts as progress.
      progress_.stalled = 0;
      progress_.leastDistance = progress_.leastToGo = Progress::unmeasured;
      node = hopAt(node).next;
    }
    if (node != noIndex && !isTargetCheaperThan(node)) {
      for (const NavPoint& point : {ownPointAt(node), nodes_[node].point}) {
        if (auto waypoint = waypointStraightTo(ways_.graph(), ways_.routes(), query_, point)) {
          return waypoint;
        }
      }
    }
    node = noIndex;
    progress_.looksForLaneAt = sim_.after(secondsBetweenLooks);
    return std::nullopt;
  }

 private:
  const NextHop& hopAt(Index node) const { return (*field_)[node]; }
  Vec2 here() const { return flat(query_.from.position); }

  /// Each walker has its own line along a lane: anywhere across a one-way lane, and anywhere on its
  /// own side of a two-way one.
  NavPoint ownPointAt(Index index) const {
    const Node& node = nodes_[index];
    const auto leadsAlong = [&](Index from, Index to) {
      return isIndexOf(from, nodes_) && isIndexOf(to, nodes_) && hopAt(from).next == to &&
             nodes_[from].lane == nodes_[to].lane;
    };
    const bool isBackward = leadsAlong(index, index - 1) ||
                            (!leadsAlong(index, index + 1) && leadsAlong(index + 1, index));
    float low = -node.left;
    float high = node.right;
    if (!sim_.pack.lanes[node.lane].oneWay) {
      const bool isRight = isBackward != (sim_.pack.settings.laneSide == Settings::Side::Right);
      const float middle = (low + high) / 2;
      const float gap = std::min(0.25F, high - middle);
      high = isRight ? high : low;
      low = middle + (isRight ? gap : -gap);
    }
    const NavPoint own = walkFrom(sim_, ways_.graph(), node.point,
                                  perpendicular(node.along) * glm::mix(low, high, share_));
    return own.isValid() ? own : node.point;
  }

  bool isDoneWith(Index node) const {
    const Index next = hopAt(node).next;
    const NavPoint own = ownPointAt(node);
    const Vec2 offset = here() - flat(own.position);
    const bool isNear = lengthSquared(offset) < square(lookAhead);
    if (next == noIndex || !isOnSameFloor(own.position, query_.from.position)) {
      return isNear;
    }
    const NavPoint& beyond = nodes_[next].point;
    const bool isPast = glm::dot(offset, flat(beyond.position - nodes_[node].point.position)) > 0 &&
                        lengthSquared(offset) < square(2 * lookAhead);
    return lengthSquared(offset) < square(0.3F) ||
           ((isNear || isPast) && canWalkStraight(ways_.graph(), query_.from, beyond));
  }

  /// The lanes lead to the route's goal, and the agent's own spot may come before that.
  bool isTargetCheaperThan(Index node) const {
    const float byLane =
        glm::distance(here(), flat(nodes_[node].point.position)) *
            sim_.pack.lanes[nodes_[node].lane].cost +
        hopAt(node).remaining +
        glm::distance(sim_.layout.routeGoals[query_.goal].position, query_.target.position);
    return glm::distance(here(), flat(query_.target.position)) <
               std::min(byLane, LaneNetwork::noticeDistance) &&
           canWalkStraight(ways_.graph(), query_.from, query_.target) &&
           effortOfWalk(ways_.graph(), query_.from, query_.target.position) < byLane;
  }

  /// Returns the best node in sight to join the lanes at, if that beats going without them.
  Index findEntry() const {
    // The cheapest may all be behind a wall, so each ring round the agent offers its own.
    constexpr int rings = 6;
    std::array<std::pair<float, Index>, rings> cheapest;
    cheapest.fill({noWay, noIndex});
    sim_.layout.lanes.forEachNear(
        query_.from.position, LaneNetwork::noticeDistance, [&](Index node, float metres) {
          if (hopAt(node).next != noIndex && hopAt(node).remaining < progress_.laneCostToGo) {
            auto& best =
                cheapest[static_cast<int>(metres / LaneNetwork::noticeDistance * (rings - 1))];
            best = std::min(best, std::pair(metres + hopAt(node).remaining, node));
          }
        });
    std::ranges::sort(cheapest);
    if (cheapest.front().second == noIndex) {
      return noIndex;
    }
    // Nobody turns back for a lane. The costs of routes are too rough to show that it would pay.
    const Vec2 onward =
        unitOr(findWaypoint(ways_.graph(), ways_.routes(), query_).aim - here(), {0, 0});
    const auto liesBehind = [&](Index node) {
      return glm::dot(unitOr(flat(nodes_[node].point.position) - here(), onward), onward) < -0.3F;
    };
    for (const auto& [estimate, node] : cheapest) {
      if (node != noIndex && !liesBehind(node) &&
          canWalkStraight(ways_.graph(), query_.from, nodes_[node].point)) {
        const float cost = effortOfWalk(ways_.graph(), query_.from, nodes_[node].point.position) +
                           hopAt(node).remaining;
        const bool isWorthIt =
            cost < glm::distance(here(), flat(sim_.layout.routeGoals[query_.goal].position)) ||
            cost < ways_.effortFrom(query_.from, query_.goal);
        return isWorthIt ? node : noIndex;
      }
    }
    return noIndex;
  }

  Simulation& sim_;
  const Ways& ways_;
  const std::vector<Node>& nodes_;
  const WaypointQuery& query_;
  std::shared_ptr<const LaneField> field_;
  Progress& progress_;
  float share_;
};

}  // namespace

std::optional<Waypoint> followLane(Simulation& sim, AgentIndex agent, const WaypointQuery& query) {
  Progress& progress = ownMotion(sim).progress[agent];
  const Goal& goal = goalOf(sim, agent);
  const bool isOnErrand =
      goal.activity == Activity::Walking && !goal.isPresent && !isPanicked(sim, agent);
  // Someone whom a lane has led into a jam finds its own way from there.
  if (!isOnErrand || progress.blockedWays[0] != noIndex || progress.stalled >= sim.ticksIn(10)) {
    progress.laneNode = noIndex;
    return std::nullopt;
  }
  if (progress.laneNode == noIndex && sim.tick < progress.looksForLaneAt) {
    return std::nullopt;
  }
  return LaneFollower(sim, agent, query).run();
}

void forgetLane(Simulation& sim, AgentIndex agent) {
  Progress& progress = ownMotion(sim).progress[agent];
  progress.laneNode = noIndex;
  progress.laneCostToGo = Progress::unmeasured;
}

}  // namespace throng
