#pragma once

#include "simcore/crowd/activity.h"
#include "simcore/crowd/agents.h"
#include "simcore/movement/steering_batch.h"
#include "simcore/nav/waypoint.h"

namespace throng {

/// How an agent ends its walk to a target.
enum class Approach : std::int32_t {
  Stand,  ///< It is going nowhere.
  Pass,   ///< It does not slow down.
  Stop,
  StopExactly,
};

/// Where an agent's feet are going.
struct Target {
  Approach approach = Approach::Stand;
  NavPoint spot;
  /// The agent follows the route to this goal, from which the spot is a straight walk. With none,
  /// it goes straight to the spot.
  Index routeGoal = noIndex;
  Vec2 facing{0};  ///< The way to turn when it stands there, or zero for any.
};

/// How an agent is getting on with its walk to its target.
struct Progress {
  Waypoint waypoint;
  Vec2 refreshedAt{0};  ///< Where the waypoint was found.
  Tick refreshAt = 0;
  Tick looksForWallsAt = 0;
  Tick heldUp = 0;   ///< For how long it has hardly moved.
  Tick keptOut = 0;  ///< For how long it has been just outside its destination.
  Tick detourUntil = 0;
  float detourSide = 0;
  Index shunnedPost = noIndex;  ///< The post of a door that it has given up on.
};

/// How an agent gets about, as its archetype and its spawner say.
struct Mobility {
  Bool findsPaths;
  MovementMode mode = MovementMode::NavMesh;  ///< Its mode whenever nothing carries it.
};

/// How an agent's body is placed on its spot of the navmesh.
struct Stance {
  Vec2 facing{0, 1};
  float turnRate = 0;  ///< Degrees a second.
  float pitch = 0;
  float lift = 0;   ///< The height of the feet above the navmesh.
  float slope = 0;  ///< The ground's, along its way. Uphill is positive.
  float distanceWalked = 0;
};

/// The present stage of a link or a seat, in which the agent is carried in a straight line.
struct Glide {
  RideStage stage = RideStage::None;
  Tick start = 0;
  Tick end = never;
  Vec3 from{0};
  Vec3 to{0};
  Vec2 facing{0};    ///< Zero keeps the way that it faces.
  NavPoint landing;  ///< Where it will be put back on the navmesh.
};

struct MotionState {
  struct Key;

  std::vector<Body> bodies;
  std::vector<Mobility> mobilities;
  std::vector<Stance> stances;
  PlanColumn<Target> targets;
  std::vector<Progress> progress;
  PlanColumn<Glide> glides;  ///< Empty in a level with no links or seats.

  // These are made again in each step.
  std::vector<PlayerBody> playerBodies;
  std::vector<ObstacleBody> obstacleBodies;
};

}  // namespace throng
