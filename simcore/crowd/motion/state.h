#pragma once

#include "simcore/crowd/activity.h"
#include "simcore/crowd/agents.h"
#include "simcore/movement/steering_batch.h"
#include "simcore/movement/way_round.h"
#include "simcore/nav/straits.h"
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
  Vec2 facing{0};     ///< The way to turn when it stands there, or zero for any.
  Bool routesToSpot;  ///< It has no route goal, and finds a way to the spot itself.

  bool hasRoute() const { return routeGoal != noIndex || routesToSpot; }
};

/// A spot that a behaviour has sent an agent to. It comes before the target, which is kept.
struct Mark {
  NavPoint spot;   ///< Invalid when there is no mark.
  Vec2 facing{0};  ///< The way to turn there, or zero for any.
  Bool runs;
  Bool needsRoute;  ///< It was not a straight walk when it was set.
};

/// Someone whom a player has just run into.
struct Stumble {
  // Seconds into a fall.
  static constexpr float getsUpAfter = 2;
  static constexpr float standsAfter = 4.4F;

  AgentHandle agent;
  Tick since = 0;
  Vec2 push{0};  ///< The velocity at which it is first sent off.
  Index player = noIndex;
  Bool falls;
};

/// Ground that walkers go round: a ring of people, or a frightening place.
struct KeepOut {
  NavPoint centre;
  float radius = 0;
  float innerRadius = 0;    ///< Those who are already this far in walk straight on.
  Index raising = noIndex;  ///< An index into the raisings, or `noIndex` for a ring.
  bool isHemmedIn = false;  ///< It is a ring with a wall in it, or close beside it.
};

/// The portals at which an agent has found the way blocked, and which its route now goes round.
using BlockedWays = std::array<Index, 4>;

/// How an agent is getting on with its walk to its target.
struct Progress {
  static constexpr float unmeasured = 1e8F;

  Waypoint waypoint;
  Vec2 refreshedAt{0};  ///< Where the waypoint was found.
  Tick refreshAt = 0;
  Tick guidedAt = 0;
  Tick looksForWallsAt = 0;
  Tick heldUp = 0;   ///< For how long it has hardly moved.
  Tick keptOut = 0;  ///< For how long it has been just outside its destination.
  BlockedWays blockedWays{noIndex, noIndex, noIndex, noIndex};
  std::int32_t bendsLeft = 0;  ///< Of its way round people who stand.
  Tick plansAgainAt = 0;       ///< The earliest that it looks for another such way.

  // The nearest that it has been to the end of its leg: in a straight line, and by its route.
  float leastDistance = unmeasured;
  float leastToGo = unmeasured;
  Tick sinceReview = 0;      ///< For how long it has walked since those were last measured.
  Tick stalled = 0;          ///< For how long it has walked without bettering them.
  Tick paused = 0;           ///< For how long behaviours have stopped it meanwhile.
  Vec2 anchor{0};            ///< A point that it has passed, and has not yet left 3 m behind.
  Tick lingered = 0;         ///< For how long it has walked since it passed that.
  Index laneNode = noIndex;  ///< The one that it is heading for, while it follows a lane.
  /// The cost of the way on from the last node that it passed. It joins lanes only beyond that.
  float laneCostToGo = unmeasured;
  Tick looksForLaneAt = 0;
};

/// What stands in the way of an agent who is held up. Those whom it only follows do not count.
enum class Blocker : std::int32_t { None, Stander, Walker };

/// An agent's dealings with a strait, which opposing streams take turns at.
struct Turn {
  enum class Stage : std::int32_t {
    None,
    Approaching,
    Waiting,
    Inside,
    Trapped,  ///< It is inside with no turn, as after a stop there, and others block its way out.
  };

  bool isWithin() const { return stage == Stage::Inside || stage == Stage::Trapped; }

  Stage stage = Stage::None;
  Straits::Entrance entrance;
  Tick since = 0;  ///< When it came to the door or, once inside, when its side's turn began.
  Tick enteredAt = 0;
  Tick hemmedInAt = 0;  ///< When it was last found to be still in the strait.
};

/// An agent's part in a jam.
struct JamPart {
  Tick heldSince = never;  ///< When it was first held up. The earliest has the right of way.
  Tick heldAt = 0;         ///< When it was last held up.
  Blocker blocker = Blocker::None;
  Tick asksStandersUntil = 0;
  Tick wedged = 0;     ///< For how long it has been blocked with no room to move.
  float slimness = 0;  ///< The share by which its body's radius is less than its archetype's.
  Tick steeredAt = -never / 4;  ///< When the jam last set its velocity.
  Vec2 wanted{0};               ///< The velocity that it wanted then.
  Tick askedAt = 0;             ///< When it was last asked to make way.
  Tick gaveWayAt = -never / 4;  ///< When a vehicle or a greater `rightOfWay` last turned it aside.
  Bool isAway;                  ///< It was standing at `home` then, and is to go back.
  Vec2 home{0};
  Turn turn;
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
  Vec2 remainder{0};  ///< What rounding has kept back from its steps.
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
  std::vector<JamPart> jamParts;
  std::vector<WayRound> waysRound;
  PlanColumn<Glide> glides;  ///< Empty in a level with no links or seats.
  PlanColumn<Mark> marks;    ///< Empty in a level whose behaviours set none.
  std::vector<Stumble> stumbles;

  // These are made again in each step.
  std::vector<KeepOut> keepOuts;
  std::vector<PlayerBody> playerBodies;
};

}  // namespace throng
