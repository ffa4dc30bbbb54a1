#include "simcore/movement/stride.h"

#include <array>

#include "simcore/nav/walk.h"

namespace throng {
namespace {

constexpr float greatestAcceleration = 5;
/// The share by which someone who is not held to its pace speeds up to get past others.
constexpr float greatestHurry = 0.4F;

/// The few walls nearest to an agent. The navmesh already keeps a body's radius from real walls,
/// so the distance to its edge is the gap beside the body.
class Walls {
 public:
  Walls() = default;
  Walls(const NavGraph& graph, const NavPoint& point) {
    const Vec2 here = flat(point.position);
    for (const Index index : graph.wallsNear(point.polygon)) {
      const NavEdge& edge = graph.edges[index];
      const bool isWayOutOfGate = edge.isClosed && graph.polygons[point.polygon].isClosed;
      if (edge.isWall() && !isWayOutOfGate && edge.isNear(point.position, walls_.back().gap)) {
        const Vec2 away = here - flat(edge.nearestTo(here));
        const float gap = glm::length(away);
        walls_.back() = {gap > 0.001F ? away / gap : edge.inward, gap};
        for (std::size_t at = walls_.size() - 1; at > 0 && gap < walls_[at - 1].gap; --at) {
          std::swap(walls_[at], walls_[at - 1]);
        }
      }
    }
  }

  Vec2 repulsion() const {
    return walls_.front().normal * (1.43F * std::max(0.0F, 1 - walls_.front().gap / 0.204F));
  }

  /// `velocity`, slowed so that it closes no gap more than `rate` times a second.
  Vec2 restrain(Vec2 velocity, float rate) const {
    for (const Wall& wall : walls_) {
      velocity += wall.normal * std::max(0.0F, -glm::dot(velocity, wall.normal) - wall.gap * rate);
    }
    return velocity;
  }

 private:
  struct Wall {
    Vec2 normal{0};
    float gap = NavGraph::nearWallReach;
  };
  std::array<Wall, 3> walls_;  ///< Nearest first.
};

Vec2 turnedHeading(Vec2 heading, Vec2 wanted, Vec2 direction, float share) {
  // Easing alone would never turn a heading that points straight back, and would circle a goal.
  if (glm::dot(heading, direction) < 0) {
    heading = perpendicular(direction) * (cross(direction, heading) < 0 ? -1.0F : 1.0F);
  }
  return unitOr(heading + (wanted - heading) * share, direction);
}

/// Steers the agent's heading, and gives the velocity that it would like.
Vec2 steer(Bodies& bodies, Slot slot, const Pressure& pressure, const Walls& walls,
           const Steering& steering) {
  const Intent& intent = bodies.intent[slot];
  const Vec2 ahead = intent.direction;
  const Vec2 aside = perpendicular(ahead);

  float& oncoming = bodies.oncoming[slot];
  oncoming += (pressure.oncoming / (1 + pressure.oncoming) - oncoming) *
              std::min(1.0F, steering.seconds / 0.5F);
  const float crowding = cross(ahead, pressure.spacing + walls.repulsion());
  const float side = std::clamp(pressure.anticipation - 2.09F * oncoming + crowding, -3.0F, 3.0F);
  const float forward = std::clamp(1 + glm::dot(pressure.spacing, ahead), 0.517F, 1.0F);
  const Vec2 wanted =
      unitOr(ahead * (forward * steering.gait.followPathStrength) + aside * side, ahead);
  // An unhurried turn would carry someone past the mouth of a narrow passage.
  const bool isThreading = pressure.spacing == Vec2(0) && walls.repulsion() != Vec2(0);
  const float turnTime = isThreading ? 0.12F : 0.422F;
  bodies.heading[slot] = turnedHeading(bodies.heading[slot], wanted, ahead,
                                       std::min(1.0F, steering.seconds / turnTime));

  const float excess = std::max(0.0F, pressure.density - 0.768F);
  const float hurry = steering.gait.clampMovementSpeed
                          ? 1
                          : 1 + greatestHurry * std::min(1.0F, 2 * pressure.density);
  const float speed =
      std::min(intent.speed * hurry * (0.161F + 0.839F / (1 + 1.1F * square(excess))),
               std::max(0.0F, pressure.headway));
  const float hindrance = std::max(0.0F, 1 - speed / std::max(intent.speed, 0.1F));
  const float sidestep =
      0.722F * std::clamp(side, -1.0F, 1.0F) * std::min(intent.speed, 1.0F) * hindrance;
  return bodies.heading[slot] * speed + aside * sidestep + pressure.contact;
}

/// Those who stand still hold their ground against all but players, and leave the avoiding to
/// those who walk.
Pressure pressureOn(const Bodies& bodies, Slot slot, const Surroundings& surroundings,
                    const Steering& steering) {
  Pressure pressure;
  if (bodies.intent[slot].isForcing) {
    return pressure;
  }
  if (steering.mindsOthers && bodies.intent[slot].direction != Vec2(0)) {
    pressure.add(senseNeighbors(bodies, slot, surroundings.grid), steering.gait.avoidOtherStrength);
  }
  if (!surroundings.players.empty()) {
    pressure.add(sensePlayers(bodies, slot, surroundings.players),
                 steering.gait.avoidPlayerStrength);
  }
  return pressure;
}

/// For someone who is not kept to the navmesh. The height is that of its nearest part.
NavPoint drift(const Surroundings& surroundings, const NavPoint& from, Vec2 to, Freedom freedom) {
  const NavGraph& graph = surroundings.graph;
  const Vec2 start = graph.clampInto(from.polygon, flat(from.position));
  const WalkEnd end = walkSliding(graph, from.polygon, nudgeInside(graph, from.polygon, start), to);
  NavPoint nearest = surroundings.navMesh.onGround(end.polygon, end.point);
  if (end.point != to) {
    const NavPoint beyond = surroundings.navMesh.snap(atHeight(to, from.position.y));
    const bool mayTake =
        freedom == Freedom::Anywhere ? beyond.isValid() : graph.connects(from, beyond);
    nearest = mayTake ? beyond : nearest;
  }
  return {atHeight(to, nearest.position.y), nearest.polygon};
}

}  // namespace

void steerBody(Bodies& bodies, Slot slot, const Surroundings& surroundings,
               const Steering& steering) {
  const Intent& intent = bodies.intent[slot];
  const Pressure pressure = pressureOn(bodies, slot, surroundings, steering);
  const bool isStanding = intent.direction == Vec2(0);
  Vec2& velocity = bodies.velocity[slot];
  if (isStanding && pressure.contact == Vec2(0) && lengthSquared(velocity) < square(0.03F)) {
    velocity = {0, 0};
    return;
  }
  const Walls walls = bodies.freedom[slot] == Freedom::NavMesh
                          ? Walls(surroundings.graph, bodies.point[slot])
                          : Walls();
  const float fastest = bodies.pace[slot] * (steering.gait.clampMovementSpeed ? 1.1F : 2);
  const Vec2 wanted = limitLength(isStanding || intent.isSettling
                                      ? intent.direction * intent.speed + pressure.contact
                                      : steer(bodies, slot, pressure, walls, steering),
                                  fastest);

  // Only speeding up is the archetype's to change: everyone can stop.
  const bool isSpeedingUp = lengthSquared(wanted) > lengthSquared(velocity) && !intent.isSettling;
  const float effort = steering.seconds * (isSpeedingUp ? steering.gait.followPathStrength : 1);
  const Vec2 eased =
      walls.restrain(velocity + (wanted - velocity) * std::min(1.0F, effort / 0.18F), 4);
  velocity += limitLength(eased - velocity, greatestAcceleration * effort);
  velocity = walls.restrain(velocity, 1 / steering.seconds);
}

void moveBody(Bodies& bodies, Slot slot, const Surroundings& surroundings, float seconds) {
  if (bodies.velocity[slot] == Vec2(0)) {
    return;
  }
  NavPoint& point = bodies.point[slot];
  const Vec2 to = flat(point.position) + bodies.velocity[slot] * seconds;
  if (bodies.freedom[slot] == Freedom::NavMesh) {
    const WalkEnd end = walkSliding(surroundings.graph, point.polygon, flat(point.position), to);
    point = surroundings.navMesh.onGround(end.polygon, end.point);
  } else {
    point = drift(surroundings, point, to, bodies.freedom[slot]);
  }
}

}  // namespace throng
