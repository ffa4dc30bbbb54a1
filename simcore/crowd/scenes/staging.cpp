#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/scenes/internal.h"
#include "simcore/nav/cross_section.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

/// A scene is not played where the way is narrower than this, in metres.
constexpr float narrowestStage = 1.6F;

Vec2 centreOf(const Simulation& sim, const Cast& cast) {
  Vec2 sum(0);
  for (const AgentIndex agent : cast) {
    sum += flat(positionOf(sim, agent));
  }
  return sum / static_cast<float>(cast.size());
}

float widestRadiusIn(const Simulation& sim, const Cast& cast) {
  float radius = 0;
  for (const AgentIndex agent : cast) {
    radius = std::max(radius, sim.archetypeOf(agent).avoidOtherRadius);
  }
  return radius;
}

/// Whether someone who stood here would be in the way of a sitter.
bool isAtASeat(const Simulation& sim, Vec3 spot) {
  constexpr float legRoom = 0.6F;
  return std::ranges::any_of(sim.layout.seats, [&](const SeatPlace& seat) {
    return lengthSquared(flat(seat.position - spot)) < square(legRoom) &&
           isOnSameFloor(seat.position, spot);
  });
}

/// Adds the next agent's mark. Returns false if that is at a seat, or no straight walk from the
/// agent and from the first mark.
bool addMark(const Simulation& sim, const Cast& cast, Vec2 point, Vec2 facing, Marks& marks) {
  const AgentIndex agent = cast[marks.size()];
  const NavGraph& graph = sim.graphOf(agent);
  const NavPoint here = footingOf(sim, agent);
  const NavPoint spot = walkFrom(sim, graph, here, point - flat(here.position));
  if (!spot.isValid() || (!marks.empty() && !canWalkStraight(graph, marks.front().spot, spot)) ||
      narrowestAt(graph, spot, narrowestStage).width < narrowestStage ||
      isAtASeat(sim, spot.position)) {
    return false;
  }
  // People do not stop for a scene on stairs.
  constexpr float steepestStage = 0.25F;
  if (std::abs(stanceOf(sim, agent).slope) > steepestStage) {
    return false;
  }
  marks.push_back({spot, facing});
  return true;
}

/// The customer stays at the counter, or steps up to a vendor who is farther off.
Marks stageAtCounter(Simulation& sim, const SceneBehavior& scene, const Cast& cast) {
  const NavPoint customer = footingOf(sim, cast[0]);
  const NavPoint vendor = footingOf(sim, cast[1]);
  const Vec2 offset = flat(vendor.position - customer.position);
  const Vec2 toward = unitOr(offset, stanceOf(sim, cast[0]).facing);
  const float gap = glm::length(offset) - scene.cast[1].position.z;
  const Vec2 from = flat(customer.position);
  const bool staysPut = isAtPost(sim, cast[0]) && gap < 1;
  const WalkEnd end = walkStraight(sim.graphOf(cast[0]), customer.polygon, from,
                                   from + toward * (staysPut ? 0 : gap));
  const Vec2 point = nudgeInside(sim.graphOf(cast[0]), end.polygon, end.point);
  return Marks({{sim.navMesh.onGround(end.polygon, point), toward}, {vendor, -toward}},
               sim.scratch.memory());
}

/// Returns the factor by which a scene's marks are spread for its people.
float spreadFor(const Simulation& sim, const SceneBehavior& scene, const Cast& cast) {
  const float touching = 2 * widestRadiusIn(sim, cast) + 0.1F;
  float spread = meanSizeOf(sim, cast);
  for (std::size_t one = 0; one < cast.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      const float gap =
          glm::distance(flat(scene.cast[one].position), flat(scene.cast[other].position));
      spread = std::max(spread, touching / std::max(gap, 0.25F));
    }
  }
  return spread;
}

}  // namespace

float meanSizeOf(const Simulation& sim, std::span<const AgentIndex> people) {
  constexpr float usualHeight = 1.8F;
  float sum = 0;
  for (const AgentIndex agent : people) {
    sum += sim.rigOf(agent).height * sim.scaleOf(agent).y / usualHeight;
  }
  return sum / static_cast<float>(people.size());
}

Marks stageScene(Simulation& sim, const SceneBehavior& scene, const Cast& cast) {
  if (scene.isWithStaff()) {
    return stageAtCounter(sim, scene, cast);
  }
  // Someone who keeps a post stays on it, and the others come over.
  const auto keeper =
      std::ranges::find_if(cast, [&](AgentIndex agent) { return isAtPost(sim, agent); });
  if (scene.conversation() != nullptr) {
    const Vec3 first = positionOf(sim, keeper != cast.end() ? *keeper : cast[0]);
    const Vec2 toCentre = centreOf(sim, cast) - flat(first);
    return stageCircle(
        sim, cast,
        first + atHeight(keeper != cast.end() ? limitLength(toCentre, 0.5F) : toCentre, 0));
  }
  // The marks are turned so that the first two people need not change sides.
  const float turn = yawOfDirection(flat(positionOf(sim, cast[1]) - positionOf(sim, cast[0]))) -
                     yawOfDirection(flat(scene.cast[1].position - scene.cast[0].position));
  const Vec2 ahead = directionOfYaw(turn) * spreadFor(sim, scene, cast);
  const auto offsetOf = [&](std::size_t role) {
    return ahead * scene.cast[role].position.z - perpendicular(ahead) * scene.cast[role].position.x;
  };
  Vec2 middle(0);
  for (std::size_t role = 0; role < cast.size(); ++role) {
    middle += offsetOf(role) / static_cast<float>(cast.size());
  }
  const auto originAt = [&](std::size_t role) {
    return flat(positionOf(sim, cast[role])) - offsetOf(role);
  };
  const Vec2 best =
      keeper != cast.end() ? originAt(keeper - cast.begin()) : centreOf(sim, cast) - middle;
  Marks marks(sim.scratch.memory());
  for (const Vec2 origin : {best, originAt(0), originAt(1)}) {
    marks.clear();
    for (std::size_t role = 0; role < cast.size(); ++role) {
      if (!addMark(sim, cast, origin + offsetOf(role), directionOfYaw(turn + scene.cast[role].yaw),
                   marks)) {
        break;
      }
    }
    if (marks.size() == cast.size()) {
      return marks;
    }
  }
  marks.clear();
  return marks;
}

Marks stageCircle(Simulation& sim, const Cast& cast, Vec3 centre) {
  const auto count = static_cast<float>(cast.size());
  const float radius =
      std::max(0.28F + 0.11F * count, (0.6F + 0.25F * count) * (widestRadiusIn(sim, cast) + 0.05F));
  // Everyone keeps its place in the order round the circle, which is turned to suit them best.
  std::pmr::vector<float> bearings(sim.scratch.memory());
  for (const AgentIndex agent : cast) {
    bearings.push_back(yawOfDirection(flat(positionOf(sim, agent) - centre)));
  }
  const auto angleOf = [&](std::size_t one) {
    float before = 0;
    for (std::size_t other = 0; other < cast.size(); ++other) {
      before += std::pair(bearings[other], other) < std::pair(bearings[one], one) ? 1.0F : 0.0F;
    }
    return 360 * before / count;
  };
  Vec2 sum(0);
  for (std::size_t one = 0; one < cast.size(); ++one) {
    sum += directionOfYaw(bearings[one] - angleOf(one));
  }
  Marks marks(sim.scratch.memory());
  for (std::size_t one = 0; one < cast.size(); ++one) {
    const Vec2 outward = directionOfYaw(yawOfDirection(sum) + angleOf(one));
    if (!addMark(sim, cast, flat(centre) + outward * radius, -outward, marks)) {
      marks.clear();
      break;
    }
  }
  return marks;
}

void sendToMarks(Simulation& sim, const Cast& cast, const Marks& marks) {
  for (std::size_t index = 0; index < marks.size(); ++index) {
    noteLeaving(sim, cast[index]);
    setMark(sim, cast[index], marks[index]);
  }
}

}  // namespace throng
