#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/internal.h"
#include "simcore/crowd/groups/groups.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/spawning/spawning.h"
#include "simcore/crowd/tables/restore.h"
#include "simcore/nav/walk.h"

namespace throng {
namespace {

using Mode = DrawnRoute::Mode;

/// After this many seconds without getting nearer to a point, a follower goes on to the next.
constexpr float skippingTime = 20;

const Person& masterOf(const Simulation& sim, AgentIndex agent) {
  return sim.pack.persons[originOf(sim, agent).person];
}

/// Returns null for someone who keeps a post.
const DrawnRoute* routeOf(const Simulation& sim, AgentIndex agent) {
  const Index route = masterOf(sim, agent).route.index;
  return route != noIndex && !sim.pack.routes[route].points.empty() ? &sim.pack.routes[route]
                                                                    : nullptr;
}

Index routeGoalOf(const Simulation& sim, AgentIndex agent, Index point) {
  return routeOf(sim, agent) != nullptr
             ? sim.layout.routeGoalOfPoint(masterOf(sim, agent).route.index, point)
             : sim.layout.routeGoalOfPost(originOf(sim, agent).person);
}

bool isLast(const DrawnRoute* route, const Duty& duty) {
  return route == nullptr || route->points.size() == 1 ||
         (route->mode == Mode::Once && duty.point == std::ssize(route->points) - 1);
}

Duty dutyAfter(const DrawnRoute& route, const Duty& duty) {
  const auto count = static_cast<Index>(route.points.size());
  const bool isBackward = route.mode == Mode::PingPong && duty.point > 0 &&
                          (duty.isBackward || duty.point == count - 1);
  return {(duty.point + (isBackward ? -1 : 1)) % count, duty.point, isBackward};
}

/// A follower joins its route at a point that it stands by, or else at the end of the nearest leg.
Duty firstDutyOn(const DrawnRoute& route, Vec3 here) {
  const auto count = static_cast<Index>(route.points.size());
  const auto distanceTo = [&](Index point) { return glm::distance(here, route.points[point]); };
  const Index nearest = std::ranges::min(std::views::iota(0, count), {}, distanceTo);
  if (count == 1 || distanceTo(nearest) < 2) {
    return {nearest};
  }
  const auto missOf = [&](Index start) {
    const Vec3 from = route.points[start];
    const Vec3 to = route.points[(start + 1) % count];
    return glm::distance(here, glm::mix(from, to, shareAlong(flat(here), flat(from), flat(to))));
  };
  const Index start =
      std::ranges::min(std::views::iota(0, count - (route.mode == Mode::Loop ? 0 : 1)), {}, missOf);
  return missOf(start) < 2 ? dutyAfter(route, {start})
                           : Duty{route.mode == Mode::Once ? 0 : nearest};
}

int rankOf(const Simulation& sim, AgentIndex agent) {
  int rank = 0;
  for (AgentIndex member = partyOf(sim, agent).leader(); member != agent; ++rank) {
    member = membershipOf(sim, member).next;
  }
  return rank;
}

void headForDuty(Simulation& sim, AgentIndex agent) {
  const Duty& duty = sim.destinations->duties[agent];
  const DrawnRoute* route = routeOf(sim, agent);
  const RouteStop* stop = route != nullptr ? route->stopAt(duty.point) : nullptr;
  const Index goal = routeGoalOf(sim, agent, duty.point);
  const NavPoint& point = sim.layout.routeGoals[goal];
  const Vec3 from = route != nullptr && duty.before != noIndex
                        ? route->points[duty.before]
                        : positionOf(sim, partyOf(sim, agent).leader());
  Vec2 facing = directionOfYaw(stop != nullptr ? stop->facing : masterOf(sim, agent).yaw());
  if (route != nullptr && stop == nullptr) {
    facing = unitOr(flat(point.position - from), facing);
  }
  const int rank = rankOf(sim, agent);
  const NavPoint beside = walkFrom(sim, sim.graphOf(agent), point, placeInParty(rank, facing));
  const Approach halt = rank == 0 ? Approach::StopExactly : Approach::Stop;
  changeGoal(sim, agent).activity = Activity::OnRoute;
  changeGoal(sim, agent).waitReason = Refusal::None;
  setTarget(sim, agent,
            {stop != nullptr || isLast(route, duty) ? halt : Approach::Pass,
             beside.isValid() ? beside : point, goal, facing});
}

void waitFor(Simulation& sim, AgentIndex agent, Refusal reason, float seconds) {
  Goal& goal = changeGoal(sim, agent);
  goal.activity = Activity::Waiting;
  goal.waitReason = reason;
  goal.due = sim.after(seconds);
  setTarget(sim, agent, {});
}

void headForDutyIfOpen(Simulation& sim, AgentIndex agent) {
  stopActions(sim, agent, &Action::belongsToVisit);
  if (canReach(sim, agent, routeGoalOf(sim, agent, sim.destinations->duties[agent].point))) {
    headForDuty(sim, agent);
  } else {
    waitFor(sim, agent, Refusal::Unreachable, 1);
  }
}

/// Sends a party to a point or, if a gate shuts its leader out of that, to the next that is open.
void sendTo(Simulation& sim, const Party& party, Duty duty) {
  const AgentIndex leader = party.leader();
  const DrawnRoute* route = routeOf(sim, leader);
  const auto isOpen = [&] { return canReach(sim, leader, routeGoalOf(sim, leader, duty.point)); };
  for (std::size_t tries = 0; !isOpen() && !isLast(route, duty) && tries < 2 * route->points.size();
       ++tries) {
    duty = dutyAfter(*route, duty);
    duty.before = noIndex;
  }
  for (const AgentIndex member : party) {
    ownDestinations(sim).duties[member] = duty;
    headForDutyIfOpen(sim, member);
  }
}

void goOn(Simulation& sim, AgentIndex agent) {
  sendTo(sim, partyOf(sim, agent),
         dutyAfter(*routeOf(sim, agent), sim.destinations->duties[agent]));
}

void takePost(Simulation& sim, AgentIndex agent) {
  const DrawnRoute* route = routeOf(sim, agent);
  const RouteStop* stop =
      route != nullptr ? route->stopAt(sim.destinations->duties[agent].point) : nullptr;
  Goal& goal = changeGoal(sim, agent);
  goal.activity = Activity::AtPost;
  goal.due = never;
  setApproach(sim, agent, Approach::Stand);
  if (stop != nullptr) {
    goal.due = stop->wait.high > 0
                   ? sim.after(sim.randomOf(agent).between(stop->wait.low, stop->wait.high))
                   : never;
    const Vec3 ahead = positionOf(sim, agent) + atHeight(targetOf(sim, agent).facing * 3.0F, 0);
    drawBehavior(sim, agent, stop->behaviors,
                 {.trigger = Trigger::Reached, .focus = focusOnPoint(ahead)});
  }
}

void giveUpOnPoint(Simulation& sim, AgentIndex agent) {
  if (partyOf(sim, agent).leader() != agent) {
    strayFromGroup(sim, agent);
  }
  if (isLast(routeOf(sim, agent), sim.destinations->duties[agent])) {
    waitFor(sim, agent, Refusal::Blocked, 5);
  } else {
    goOn(sim, agent);
  }
}

void walkDuty(Simulation& sim, AgentIndex agent) {
  const Target& target = targetOf(sim, agent);
  const Duty& duty = sim.destinations->duties[agent];
  const DrawnRoute* route = routeOf(sim, agent);
  const bool passes = !isLast(route, duty) && route->stopAt(duty.point) == nullptr;
  const AgentIndex leader = partyOf(sim, agent).leader();
  const bool isKeptOff = ticksStalled(sim, agent) >= sim.ticksIn(passes ? 2 : 6);
  if (!canReach(sim, agent, routeGoalOf(sim, agent, duty.point)) ||
      ticksStalled(sim, agent) >= sim.ticksIn(skippingTime)) {
    giveUpOnPoint(sim, agent);
  } else if (target.approach == Approach::Stand ||
             target.routeGoal != routeGoalOf(sim, agent, duty.point)) {
    headForDuty(sim, agent);
  } else if (!isNearTarget(sim, agent, isKeptOff ? 1.5F : (passes ? 0.6F : 0.09F))) {
    return;
  } else if (!passes) {
    takePost(sim, agent);
  } else if (leader == agent || isNearTarget(sim, leader, 1.2F)) {
    goOn(sim, agent);
  } else {
    setApproach(sim, agent, Approach::Stop);
  }
}

/// A person who has just finished one of its own behaviours goes straight on to the next.
void passTheTime(Simulation& sim, AgentIndex agent) {
  const BehaviorList& behaviors = masterOf(sim, agent).behaviors;
  const Target& target = targetOf(sim, agent);
  Tick& due = changeGoal(sim, agent).due;
  const bool isReady = !behaviors.empty() && personOf(sim, agent) != noIndex &&
                       !actionOf(sim, agent).isActive() && (due == never || sim.tick >= due);
  if (isReady) {
    const Vec3 ahead = positionOf(sim, agent) + atHeight(target.facing * 3.0F, 0);
    drawBehavior(sim, agent, behaviors, {.trigger = Trigger::AtPost, .focus = focusOnPoint(ahead)});
    due = sim.after(1);
  }
}

void standDuty(Simulation& sim, AgentIndex agent) {
  const Party party = partyOf(sim, agent);
  if (isLast(routeOf(sim, agent), sim.destinations->duties[agent])) {
    const bool isOffPost = !isNearTarget(sim, agent, party.leader() == agent ? 0.15F : 0.6F);
    if (isOffPost && !isPaused(sim, agent) && !jamPartOf(sim, agent).isAway &&
        sim.isTurnOf(agent, sim.ticksIn(2))) {
      headForDutyIfOpen(sim, agent);
    } else if (!isOffPost) {
      passTheTime(sim, agent);
    }
  } else if (const Tick due = goalOf(sim, agent).due; party.leader() == agent) {
    const auto isActing = [&](AgentIndex member) { return isPaused(sim, member); };
    if (due != never ? sim.tick >= due : std::ranges::none_of(party, isActing)) {
      goOn(sim, agent);
    }
  }
}

}  // namespace

Vec2 placeInParty(int rank, Vec2 facing) {
  // They go in pairs, one behind another.
  const int row = rank / 2;
  return perpendicular(facing) * (0.65F * static_cast<float>(rank % 2)) -
         facing * (0.9F * static_cast<float>(row));
}

NavPoint pointOnCourse(const Simulation& sim, AgentIndex agent) {
  constexpr float lookAhead = 2;
  const Duty& duty = sim.destinations->duties[agent];
  if (duty.before == noIndex) {
    return {};
  }
  const NavPoint& from = sim.layout.routeGoals[routeGoalOf(sim, agent, duty.before)];
  const NavPoint& to = sim.layout.routeGoals[routeGoalOf(sim, agent, duty.point)];
  const NavPoint here = footingOf(sim, agent);
  const Vec2 along = unitOr(flat(to.position - from.position), {0, 0});
  const Vec2 end = flat(to.position) + placeInParty(rankOf(sim, agent), along);
  const float left = glm::dot(end - flat(here.position), along) - lookAhead;
  if (left <= 0 || !from.isValid() || !canWalkStraight(sim.graphOf(agent), from, to)) {
    return {};
  }
  const Vec2 offset = end - along * left - flat(here.position);
  return lengthSquared(offset) < square(3 * lookAhead)
             ? walkFrom(sim, sim.graphOf(agent), here, offset)
             : NavPoint();
}

void resumeDuty(Simulation& sim, const Party& party) {
  Duty duty = sim.destinations->duties[party.leader()];
  duty.before = noIndex;
  if (const DrawnRoute* route = routeOf(sim, party.leader());
      route != nullptr && duty.point == noIndex) {
    duty = firstDutyOn(*route, positionOf(sim, party.leader()));
  }
  sendTo(sim, party, duty);
}

void keepDuty(Simulation& sim, AgentIndex agent) {
  const Goal& goal = goalOf(sim, agent);
  if (isCarried(sim, agent)) {
    return;
  }
  if (goal.activity == Activity::AtPost) {
    standDuty(sim, agent);
  } else if (goal.activity == Activity::OnRoute && !isPaused(sim, agent)) {
    walkDuty(sim, agent);
  } else if (goal.claim != Claim::None && panicOf(sim, partyOf(sim, agent)) == nullptr) {
    dropGoal(sim, agent);
  }
}

void mendDuty(Simulation& sim, const RestoreContext& restore, AgentIndex agent) {
  const bool isOnDuty = goalOf(sim, agent).activity >= Activity::OnRoute && !isDirected(sim, agent);
  bool isSound = hasDuty(sim, agent);
  if (const DrawnRoute* route = isSound ? routeOf(sim, agent) : nullptr; route != nullptr) {
    Duty& duty = ownDestinations(sim).duties[agent];
    isSound = isIndexOf(duty.point, route->points) && duty.before < std::ssize(route->points);
    duty = isSound ? duty : Duty();
  } else if (isSound) {
    ownDestinations(sim).duties[agent] = {};
  }
  const auto isOnTarget = [&] {
    return targetOf(sim, agent).routeGoal ==
           routeGoalOf(sim, agent, sim.destinations->duties[agent].point);
  };
  if (isOnDuty && (!isSound || (!restore.isSamePack && !isOnTarget()))) {
    changeGoal(sim, agent).activity = Activity::Gathering;
    setTarget(sim, agent, {});
  }
  // The members of a party share one route.
  if (originOf(sim, agent).person != originOf(sim, partyOf(sim, agent).leader()).person) {
    strayFromGroup(sim, agent);
  }
}

}  // namespace throng
