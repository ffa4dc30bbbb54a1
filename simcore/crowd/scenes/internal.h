#pragma once

#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/scenes/scenes.h"

namespace throng {

struct ScenesState::Key {};

inline ScenesState& ownScenes(Simulation& sim) {
  return sim.scenes.edit({});
}
inline const SceneBehavior& sceneOf(const Simulation& sim, const Performance& performance) {
  return *sim.pack.behaviors[performance.behavior]->scene();
}

/// The people of a scene, in the order of their roles.
using Cast = std::pmr::vector<AgentIndex>;
using Marks = std::pmr::vector<Mark>;

/// The most seconds that anyone waits for the others to reach their marks.
constexpr float longestWalkOn = 12;

/// Whether the agent stands on its mark, or as near as it can get, and faces the right way.
bool isOnMark(const Simulation& sim, AgentIndex agent);
/// Returns those who are still in a performance.
Cast castOf(Simulation& sim, const Performance& performance);
void setCast(const Simulation& sim, Performance& performance, const Cast& cast);
/// Returns the mean height of some people, as a share of the usual.
float meanSizeOf(const Simulation& sim, std::span<const AgentIndex> people);

// casting.cpp

/// Tries to cast the scene that an agent has drawn. Returns why it cannot be, or `None`.
Refusal castScene(Simulation& sim, AgentIndex agent);
/// Returns the free people within reach of an agent, nearest first.
Cast findFreePeople(Simulation& sim, AgentIndex agent, const SceneBehavior& scene);
/// Adds someone to a conversation. Returns false when there is no room.
bool addToConversation(Simulation& sim, Performance& performance, AgentIndex newcomer);

// staging.cpp. Each returns no marks where the ground does not allow them.

Marks stageScene(Simulation& sim, const SceneBehavior& scene, const Cast& cast);
Marks stageCircle(Simulation& sim, const Cast& cast, Vec3 centre);
void sendToMarks(Simulation& sim, const Cast& cast, const Marks& marks);

// conversations.cpp

/// Passes the turn to speak, and lets people come and go.
void advanceConversation(Simulation& sim, Performance& performance);

}  // namespace throng
