#pragma once

#include "simcore/crowd/activity.h"
#include "simcore/crowd/agents.h"
#include "simcore/crowd/decision.h"
#include "simcore/crowd/memories.h"

namespace throng {

/// An agent's share in its destination.
enum class Claim : std::int32_t {
  None,
  Intended,  ///< It is going there, and will ask for room later.
  Promised,  ///< There will be room for it, inside or in the queue.
  Queued,
  Held,  ///< It has one of the places that `capacity` counts.
};

/// A destination that an agent has been told to go to, whatever its links say.
struct Sending {
  Index destination = noIndex;
  Index node = noIndex;  ///< The `SendCrowd` that told it.
  Bool isGoingHome;      ///< Its source wants fewer people, and the destination is an exit.
};

/// Where an agent is going, and how far it has got with that.
struct Goal {
  Activity activity = Activity::Waiting;
  Claim claim = Claim::None;
  Index destination = noIndex;  ///< The one that it has a claim on.
  Index lastStop = noIndex;     ///< Where it last arrived, or was spawned.
  Index stopBefore = noIndex;
  Index firstStop = noIndex;  ///< Where it goes while it has no last stop.
  Index home = noIndex;       ///< The dead end that a panic has driven it from.
  Bool hasArrivedAnywhere;
  Bool isPresent;              ///< It has reached its destination, and has not left.
  std::int32_t stopsLeft = 0;  ///< In an area, after this one. It stays present as it walks on.
  Tick due = never;            ///< When its present wait ends.
  Refusal waitReason = Refusal::None;
  Tick waitingSince = never;  ///< When a full destination first turned it away.
  Sending sending;
};

/// How far a person or a companion has got along its route.
struct Duty {
  Index point = noIndex;   ///< The one that it walks to, or stands at.
  Index before = noIndex;  ///< The one that it has come from, unless it has been interrupted.
  Bool isBackward;
};

/// How full a destination is. It is counted from the agents' claims.
struct Occupancy {
  int claims = 0;   ///< The agents for whom it keeps room, inside or in its queue.
  int holders = 0;  ///< Those of them who hold a place.
};

/// Whether anyone waits for room at a destination.
struct Demand {
  /// When the first of them began to wait. Room is kept from all who came later.
  Tick since = never;
};

struct DestinationState {
  struct Key;

  PlanColumn<Goal> goals;
  std::vector<Duty> duties;  ///< Empty in a level with no persons.
  AgentMemories recentTags;  ///< The interaction tags that each agent may not choose again yet.
  AgentMemories shunned;     ///< The destinations whose queues each agent has given up on.
  AgentMemories blocked;     ///< The destinations that each agent has failed to get to.
  std::vector<Occupancy> occupancy;
  std::vector<Demand> demands;
  /// For each destination, when its staff left the post, or `never` while it serves.
  std::vector<Tick> unstaffedSince;
  Bool hasRoomComeFree;  ///< At a destination that is in demand, since the waiters last tried.
  /// Those who must look for safe ground once the grid is up to date. A step leaves it empty.
  std::vector<AgentIndex> withNowhereToFlee;
};

}  // namespace throng
