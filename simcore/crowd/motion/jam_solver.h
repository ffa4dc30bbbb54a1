#pragma once

#include <memory_resource>
#include <vector>

#include "simcore/crowd/motion/lanes.h"
#include "simcore/movement/speed_limits.h"

namespace throng {

/// Works out the velocities of those in jams, for one tick.
///
/// Steering is even-handed, so people who meet in a narrow place can stand facing each other for
/// ever. Here one of them has the right of way. Whoever is in its lane steps aside, or back where
/// there is no room, and asks the same of those who stop it. That is priority inheritance, as in
/// Okumura and others' PIBT (2019), on open ground in place of a graph.
///
/// The first call that concerns an agent settles what it does, so call in order of right of way.
class JamSolver {
 public:
  explicit JamSolver(Simulation& sim);

  /// Gives an agent the right of way, unless it could not use it for those ahead in its stream.
  void press(AgentIndex agent);
  /// Makes an agent keep its distance from those ahead in its stream.
  void holdBack(AgentIndex agent);
  /// Holds back all who follow those who are stopped so far. This leaves the crowd round a jam
  /// loose enough for people to get out through it.
  void holdBackFollowers();
  /// Moves someone who cannot steer itself out of the way. One who stood goes back afterwards.
  void stepAside(AgentIndex agent, Vec2 velocity);

  /// Takes someone who has made way back to where it stood, once nobody is passing.
  void returnHome(AgentIndex agent);
  /// Replaces the intents of all whom the calls above have moved. Until now, each has been judged
  /// by where it wants to go.
  void steer();

 private:
  struct Mover {
    AgentIndex agent;
    Vec2 velocity;
    Vec2 yielding{0};  ///< The part of that which makes way. It is zero for one who is not asked.
    float elbowRoom = 0;        ///< The gap that it keeps from others, in metres.
    bool isBackingOut = false;  ///< Whether it backs along a strait, for one who is trapped there.
  };

  bool isMoved(AgentIndex agent) const { return parts_[agent].steeredAt == sim_.tick; }
  void shareTrappedTurn(AgentIndex leader, AgentIndex follower);
  void add(const Mover& mover);
  void slim(AgentIndex agent, float share);
  void clearLaneOfPresser(std::size_t mover);
  void clearLaneOfYielder(const Mover& yielder);
  /// Returns the side of the lane that the agent is to leave by: 1 or -1.
  float ask(AgentIndex agent, const Mover& asker, Vec2 direction, const Bearing& bearing);
  void makeWay(AgentIndex agent, const Mover& asker, Vec2 direction, const Bearing& bearing,
               float side);
  SpeedLimits speedLimitsOf(const Mover& mover) const;
  Vec2 spreadingOf(AgentIndex agent) const;

  Simulation& sim_;
  std::vector<JamPart>& parts_;
  std::pmr::vector<Mover> movers_;
  AgentIndex presser_ = noIndex;  ///< The one whose way is being cleared.
};

/// Whether a walker has been held up for long enough to disturb people who stand.
inline bool mayAskStanders(const Simulation& sim, AgentIndex agent) {
  return isCarried(sim, agent) || sim.tick < jamPartOf(sim, agent).asksStandersUntil;
}

}  // namespace throng
