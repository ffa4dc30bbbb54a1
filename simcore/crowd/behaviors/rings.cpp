#include <numbers>

#include "simcore/crowd/behaviors/internal.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/players/players.h"
#include "simcore/nav/cross_section.h"

namespace throng {
namespace {

// A ring's places are numbered row by row, with this many numbers to a row.
constexpr Index placesARow = 1000;
constexpr Index rows = 8;
// In metres.
constexpr float rowDepth = 0.7F;
constexpr float elbowRoom = 0.75F;
constexpr float wayLeftOpen = 1.5F;
/// Those whose foci are this near to each other are in one ring.
constexpr float sameCentre = 1;

float radiusOfRow(float radius, Index row) {
  return radius + rowDepth * static_cast<float>(row);
}

Index placesInRow(float radius, Index row) {
  return static_cast<Index>(2 * std::numbers::pi_v<float> * radiusOfRow(radius, row) / elbowRoom);
}

Vec2 offsetOfPlace(float radius, Index place) {
  const Index row = std::min(place / placesARow, rows);
  const float turn = (static_cast<float>(place % placesARow) + 0.5F * static_cast<float>(row)) /
                     static_cast<float>(placesInRow(radius, row));
  // A perfect circle would look drilled.
  const float scatter = Random(scramble(place)).between(-0.1F, 0.1F);
  return directionOfYaw(360 * turn) * (radiusOfRow(radius, row) + scatter);
}

/// Returns the ground at an offset from a ring's centre. It is invalid where there is none.
NavPoint groundAt(const Simulation& sim, Vec3 centre, Vec2 offset) {
  const NavPoint ground = sim.navMesh.snap(centre + atHeight(offset, 0));
  const bool isUnder =
      ground.isValid() && glm::distance(flat(ground.position), flat(centre) + offset) < 0.2F;
  return isUnder ? ground : NavPoint();
}

bool isInLineForCounter(const Simulation& sim, Vec3 point) {
  const auto isBeside = [&](Index routeGoal) {
    return glm::distance(point, sim.layout.routeGoals[routeGoal].position) < wayLeftOpen;
  };
  return std::ranges::any_of(sim.layout.destinations, [&](const Reference& place) {
    return (sim.pack.destinations[place.index].mustReachExactly && isBeside(place.index)) ||
           std::ranges::any_of(sim.navigation.queuePlacesOf(place.index), isBeside,
                               &QueuePlace::routeGoal);
  });
}

/// Chooses one agent's place in one ring.
class PlaceChooser {
 public:
  PlaceChooser(Simulation& sim, AgentIndex agent, float radius)
      : sim_(sim),
        agent_(agent),
        radius_(radius),
        centre_(actionOf(sim, agent).focus.point),
        taken_(sim.scratch.memory()) {
    for (const AgentHandle member : sim.behaviors->ringMembers) {
      const AgentIndex other = sim.agents.findLiving(member);
      if (other != noIndex && actionOf(sim, other).ringPlace != noIndex && hasMark(sim, other) &&
          glm::distance(actionOf(sim, other).focus.point, centre_) < sameCentre) {
        taken_.push_back(flat(markOf(sim, other).spot.position - centre_));
      }
    }
    if (const NavPoint middle = sim.navMesh.snap(centre_); middle.isValid()) {
      street_ = narrowestAt(sim.graphOf(agent), middle, radiusOfRow(radius, rows) + wayLeftOpen);
    }
  }

  /// Returns a place in the first row that has one: near the agent, but in a gap, so that the ring
  /// closes all round. Returns `noIndex` when it is full.
  Index choose() {
    const Vec2 own = flat(positionOf(sim_, agent_) - centre_);
    std::pmr::vector<std::pair<float, Index>> free(sim_.scratch.memory());
    for (Index row = 0; row < rows; ++row) {
      free.clear();
      for (Index place = row * placesARow; place < row * placesARow + placesInRow(radius_, row);
           ++place) {
        const Vec2 offset = offsetOfPlace(radius_, place);
        if (const float gap = gapAt(offset); gap > 0.5F) {
          free.emplace_back(0.15F * glm::distance(own, offset) - gap, place);
        }
      }
      std::ranges::sort(free);
      for (const auto& [cost, place] : free) {
        if (isUsable(offsetOfPlace(radius_, place))) {
          return place;
        }
      }
    }
    return noIndex;
  }

 private:
  float gapAt(Vec2 offset) const {
    float gap = radius_;
    for (const Vec2 other : taken_) {
      gap = std::min(gap, glm::distance(other, offset));
    }
    return gap;
  }

  /// A place needs a view of the centre. It leaves one side of a street free, and blocks no door
  /// and no queue.
  bool isUsable(Vec2 offset) const {
    if (street_.width > 0 &&
        glm::dot(offset, street_.roomierSide) > street_.roomThere - wayLeftOpen) {
      return false;
    }
    const NavGraph& graph = sim_.graphOf(agent_);
    const NavPoint ground = groundAt(sim_, centre_, offset);
    return ground.isValid() && !isInLineForCounter(sim_, ground.position) &&
           graph.connects(footingOf(sim_, agent_), ground) &&
           !isWallBetween(sim_, ground.position, centre_) &&
           narrowestAt(graph, ground, 2.5F).width >= 2.2F;
  }

  Simulation& sim_;
  AgentIndex agent_;
  float radius_;
  Vec3 centre_;
  std::pmr::vector<Vec2> taken_;  ///< From the centre.
  CrossSection street_;
};

}  // namespace

WalkStatus joinRing(Simulation& sim, AgentIndex agent, float radius) {
  if (!isFreeToWalk(sim, agent)) {
    return WalkStatus::There;  // It watches from where it is.
  }
  Action& action = changeAction(sim, agent);
  if (action.ringPlace == noIndex) {
    action.ringPlace = action.focus.isSet ? PlaceChooser(sim, agent, radius).choose() : noIndex;
    if (action.ringPlace == noIndex) {
      return WalkStatus::Failed;
    }
    std::vector<AgentHandle>& members = ownBehaviors(sim).ringMembers;
    std::erase(members, sim.agents.handleOf(agent));
    members.push_back(sim.agents.handleOf(agent));
    noteLeaving(sim, agent);
  }
  const Vec2 offset = offsetOfPlace(radius, action.ringPlace);
  const auto isNearPlace = [&](Vec3 point, float metres) {
    return glm::distance(flat(point), flat(action.focus.point) + offset) < metres;
  };
  constexpr float nearEnough = 2;
  if (isWalkStalled(sim, agent)) {
    // Others keep it from its place, so it makes do with where it is.
    const bool staysHere = isNearPlace(positionOf(sim, agent), nearEnough) &&
                           setMark(sim, agent, {footingOf(sim, agent)});
    resetProgress(sim, agent);
    return staysHere ? WalkStatus::There : WalkStatus::Failed;
  }
  if ((!hasMark(sim, agent) || !isNearPlace(markOf(sim, agent).spot.position, nearEnough)) &&
      !setMark(sim, agent, {groundAt(sim, action.focus.point, offset)})) {
    return WalkStatus::Failed;
  }
  return isAtMark(sim, agent) ? WalkStatus::There : WalkStatus::Going;
}

std::pmr::vector<Ring> listRings(Simulation& sim) {
  std::vector<AgentHandle>& members = ownBehaviors(sim).ringMembers;
  std::erase_if(members, [&](AgentHandle member) {
    const AgentIndex agent = sim.agents.findLiving(member);
    return agent == noIndex || actionOf(sim, agent).ringPlace == noIndex;
  });
  std::pmr::vector<Ring> rings(sim.scratch.memory());
  for (const AgentHandle member : members) {
    const AgentIndex agent = sim.agents.find(member);
    if (!hasMark(sim, agent) || !isAtMark(sim, agent, 0.6F)) {
      continue;
    }
    const Vec3 centre = actionOf(sim, agent).focus.point;
    const auto found = std::ranges::find_if(
        rings, [&](const Ring& ring) { return glm::distance(ring.centre, centre) < sameCentre; });
    Ring& ring = found != rings.end() ? *found : rings.emplace_back(Ring{centre});
    const float distance = glm::distance(flat(centre), flat(markOf(sim, agent).spot.position));
    ring.radius = std::max(ring.radius, distance + bodyOf(sim, agent).radius);
    ring.innerRadius = ring.people == 0 ? distance : std::min(ring.innerRadius, distance);
    ++ring.people;
  }
  return rings;
}

}  // namespace throng
