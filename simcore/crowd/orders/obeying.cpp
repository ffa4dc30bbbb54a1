#include <numbers>

#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/obstacles/obstacles.h"
#include "simcore/crowd/orders/internal.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/seats/seats.h"

namespace throng {
namespace {

// In seconds.
constexpr float longestStall = 60;
constexpr float longestTurn = 10;
/// Nobody has arrived who is more than this many metres from its spot.
constexpr float widestGathering = 8;

/// Takes one agent through one tick of its order.
class Obedience {
 public:
  Obedience(Simulation& sim, AgentIndex agent)
      : sim_(sim),
        agent_(agent),
        order_(ownOrders(sim).orders[agent]),
        target_(targetOf(sim, agent)) {}

  void run() {
    if (order_.owesBehavior && !actionOf(sim_, agent_).isOrdered &&
        !sim_.behaviors->suspended[agent_].isOrdered) {
      settleCommand(sim_, agent_, order_.owesBehavior, Command::Behavior, Mishap::Interrupted);
    }
    if (order_.kind == Command::Take) {
      goWhereItIsPut();
    } else if (order_.kind != Command::None && isWalledIn(sim_, agent_)) {
      end(order_.kind == Command::Stop ? Mishap::None : Mishap::Unreachable);
      settleCommand(sim_, agent_, order_.owesFace, Command::Face, Mishap::Blocked);
    } else if (isCarried(sim_, agent_) || isPaused(sim_, agent_)) {
      order_.since = sim_.tick;
    } else if (order_.kind == Command::GoTo) {
      goTo();
    } else if (order_.kind == Command::Follow) {
      follow();
    } else if (order_.kind == Command::Stop) {
      stay();
    }
  }

 private:
  bool isWalking() const { return target_.approach != Approach::Stand; }
  float secondsStalled() const {
    return static_cast<float>(ticksStalled(sim_, agent_)) * sim_.tickSeconds;
  }

  bool canGetTo(const NavPoint& spot) const {
    const NavPoint here = footingOf(sim_, agent_);
    if (passesThroughWalls(sim_, agent_)) {
      return spot.isValid();
    }
    return findsPaths(sim_, agent_) ? sim_.waysOf(agent_).connects(here, spot)
                                    : sim_.graphOf(agent_).connects(here, spot);
  }

  void walkTo(const NavPoint& spot) {
    setTarget(sim_, agent_, {.approach = Approach::Stop, .spot = spot, .routesToSpot = true});
  }

  int standersWithin(Vec3 spot, float reach) const {
    int count = 0;
    sim_.grid.forEachWithin(spot, reach, [&](const Neighbor& other) {
      count += other.agent != agent_ && bodyOf(sim_, other.agent).intent.isStanding() ? 1 : 0;
    });
    return count;
  }

  bool hasStanderToward(Vec3 spot, float reach) const {
    const Vec3 here = positionOf(sim_, agent_);
    bool isFound = false;
    sim_.grid.forEachWithin(here, reach, [&](const Neighbor& other) {
      isFound |= bodyOf(sim_, other.agent).intent.isStanding() &&
                 glm::dot(other.position - flat(here), flat(spot - here)) > 0;
    });
    return isFound;
  }

  /// Whether those who stand nearer to its spot are enough to fill the ground there. A crowd that
  /// comes from one side fills only that side, and then nobody pushes through it to the other.
  bool isAtEdgeOfGathering() const {
    if (!isNearTarget(sim_, agent_, widestGathering)) {
      return false;
    }
    const float width = 2 * sim_.archetypeOf(agent_).avoidOtherRadius;
    const Vec3 spot = target_.spot.position;
    const float reach =
        std::max(glm::distance(flat(spot), flat(positionOf(sim_, agent_))) - width, width / 2);
    const float fullness = static_cast<float>(standersWithin(spot, reach)) * square(1.8F * width) /
                           (std::numbers::pi_v<float> * square(reach));
    return fullness >= 1 || (fullness >= 0.5F && hasStanderToward(spot, 2 * width));
  }

  /// Others may stand on the spot, or all round it. The longer it is kept off, the less near it
  /// need be.
  bool hasArrived() {
    if (sim_.isTurnOf(agent_, sim_.ticksIn(0.1F)) && isAtEdgeOfGathering()) {
      return true;
    }
    if (isHeldUp(sim_, agent_) && isNearTarget(sim_, agent_, 3)) {
      countTickKeptOut(sim_, agent_);
    }
    return isNearTarget(sim_, agent_, std::clamp(0.4F * secondsStalled(), 0.12F, widestGathering));
  }

  /// The agent stays where it has got to.
  void end(Mishap mishap) {
    settleCommand(sim_, agent_, order_.owesKind, order_.kind, mishap);
    order_.kind = Command::Stop;
    order_.spot = {};
    order_.since = sim_.tick;
    ownOrders(sim_).paces[agent_].toKeepUp = 0;
    if (isWalking()) {
      setTarget(sim_, agent_, {});
    }
  }

  void goTo() {
    if (!isWalking() || sim_.isTurnOf(agent_, sim_.ticksIn(1))) {
      const NavPoint spot = clearOfObstacles(sim_, agent_, order_.spot);
      if (!canGetTo(spot)) {
        end(Mishap::Unreachable);
        return;
      }
      if (!isWalking() || spot.position != target_.spot.position) {
        walkTo(spot);
      }
    }
    if (hasArrived()) {
      end(Mishap::None);
    } else if (secondsStalled() >= longestStall) {
      end(Mishap::Blocked);
    }
  }

  void stay() {
    if (!order_.spot.isValid()) {
      if (lengthSquared(bodyOf(sim_, agent_).velocity) > square(0.05F) &&
          sim_.secondsSince(order_.since) < 2) {
        return;
      }
      order_.spot = footingOf(sim_, agent_);
      settleCommand(sim_, agent_, order_.owesKind, Command::Stop);
    }
    if (isWalking()) {
      if (hasArrived() || secondsStalled() >= 10) {
        end(Mishap::None);
      }
      return;
    }
    // Someone who has been pushed off its spot goes back.
    if (sim_.isTurnOf(agent_, sim_.ticksIn(2)) && !jamPartOf(sim_, agent_).isAway &&
        glm::distance(flat(positionOf(sim_, agent_)), flat(order_.spot.position)) > 0.4F &&
        canGetTo(order_.spot) &&
        standersWithin(order_.spot.position, 1.7F * sim_.archetypeOf(agent_).avoidOtherRadius) ==
            0 &&
        !sim_.obstacleGrid.touches(order_.spot.position, bodyOf(sim_, agent_).radius)) {
      walkTo(order_.spot);
    } else if (order_.hasFocus) {
      face(order_.focus);
    }
  }

  void face(Vec3 point) {
    const Vec2 now = stanceOf(sim_, agent_).facing;
    const Vec2 wanted = unitOr(flat(point - positionOf(sim_, agent_)), now);
    if (glm::dot(wanted, target_.facing) < 0.9998F ||
        glm::distance(target_.spot.position, positionOf(sim_, agent_)) > 0.5F) {
      setTarget(sim_, agent_, {.spot = footingOf(sim_, agent_), .facing = wanted});
    }
    if (glm::dot(wanted, now) > 0.999F) {
      settleCommand(sim_, agent_, order_.owesFace, Command::Face);
    } else if (sim_.secondsSince(order_.since) > longestTurn) {
      settleCommand(sim_, agent_, order_.owesFace, Command::Face, Mishap::Blocked);
    }
  }

  void follow() {
    const AgentIndex leader = sim_.agents.findLiving(order_.leader);
    if (leader == agent_ || (leader == noIndex && !isIndexOf(order_.player, playersOf(sim_)))) {
      end(Mishap::Lost);
      return;
    }
    const Vec3 ahead =
        leader != noIndex ? positionOf(sim_, leader) : playersOf(sim_)[order_.player].position;
    const Vec3 here = positionOf(sim_, agent_);
    const float gap = glm::distance(flat(here), flat(ahead)) - order_.distance;
    const float speed = glm::length(leader != noIndex ? bodyOf(sim_, leader).velocity
                                                      : playersOf(sim_)[order_.player].velocity);
    // Behind someone who walks on, it slows down and does not stop and start.
    const float closest = speed > 0.3F ? -0.4F * order_.distance : 0;
    const float enough = isWalking() ? closest : 0.4F;
    if (gap <= enough && isOnSameFloor(here, ahead) && !isWallBetween(sim_, here, ahead)) {
      if (isWalking()) {
        setTarget(sim_, agent_, {});
        order_.since = sim_.tick;
      }
      face(order_.hasFocus ? order_.focus : ahead);
      return;
    }
    const Archetype& archetype = sim_.archetypeOf(agent_);
    const float least = speed > 0.3F && gap < 1 ? 0.3F : archetype.maxWalkingSpeed;
    ownOrders(sim_).paces[agent_].toKeepUp =
        std::max(std::min(speed + 0.4F * gap, archetype.maxRunningSpeed), least);
    if (sim_.isTurnOf(agent_, sim_.ticksIn(0.3F))) {
      chase(leader != noIndex ? footingOf(sim_, leader) : sim_.navMesh.snapMarker(ahead), gap);
    }
  }

  /// It waits where it is while there is no way to its leader.
  void chase(const NavPoint& spot, float gap) {
    if (!canGetTo(spot)) {
      if (isWalking()) {
        setTarget(sim_, agent_, {});
      }
    } else if (!isWalking() ||
               (!isInLine(sim_, agent_) && glm::distance(spot.position, target_.spot.position) >
                                               std::max(0.5F, 0.15F * gap))) {
      walkTo(spot);
    }
  }

  /// A game's frames need not fall on every tick, so the speed of the last move holds for a moment.
  void goWhereItIsPut() {
    constexpr float longestFrame = 0.15F;
    constexpr float fastest = 30;
    const float seconds = std::max(sim_.secondsSince(order_.since), sim_.tickSeconds);
    Vec2 velocity = seconds <= longestFrame ? bodyOf(sim_, agent_).velocity : Vec2(0);
    if (std::exchange(order_.wasMoved, false)) {
      velocity =
          flat(order_.spot.position - positionOf(sim_, agent_)) / std::min(seconds, longestFrame);
      velocity = lengthSquared(velocity) <= square(fastest) ? velocity : Vec2(0);
      order_.since = sim_.tick;
    }
    Vec2 facing = flat(order_.focus);
    if (!order_.hasFocus && sim_.agents.isAlive(agent_) && lengthSquared(velocity) > square(0.2F)) {
      facing = turnToward(stanceOf(sim_, agent_).facing, glm::normalize(velocity),
                          sim_.archetypeOf(agent_).maxYawRate * sim_.tickSeconds);
    }
    carryTo(sim_, agent_, order_.spot.position, velocity, facing);
  }

  Simulation& sim_;
  AgentIndex agent_;
  Order& order_;
  const Target& target_;
};

}  // namespace

void runOrders(Simulation& sim) {
  if (!sim.orders->isInUse) {
    return;
  }
  bool isInUse = false;
  forEachAliveOrDead(sim, [&](AgentIndex agent) {
    const Order& order = orderOf(sim, agent);
    if (order.kind != Command::None || order.owesBehavior) {
      Obedience(sim, agent).run();
      isInUse = true;
    }
    isInUse |= sim.orders->paces[agent].given > 0;
  });
  ownOrders(sim).isInUse = isInUse;
}

}  // namespace throng
