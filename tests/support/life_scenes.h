#pragma once

#include "tests/support/run.h"

namespace throng::test {

// Scenes on the plaza with stimuli, scenes and staff.

/// "onlooker" is a person of scale 1, who stands at the origin and faces +Z. After 1 s, "raise"
/// raises "sound" 4 m ahead of it. It notices at once, and draws "act", which has these properties.
TestLevel onlooker(const std::string& act);
/// Adds someone of the archetype "person" who stands at a point with nothing to do. The spawner is
/// "spawner ID".
TestLevel withBystander(TestLevel level, const Id& id, Vec3 position,
                        const Id& archetype = "person");
/// A "host" at the origin draws "act" at once, with a "person" 2 m along +Z. Both have scale 1.
TestLevel meeting(const std::string& act);
/// So many people stroll over "square", 50 m by 32 m.
TestLevel strollers(int people);
/// The stroll, with a queue for "goal" and a "vendor" 1.3 m behind it. Customers there draw "sale".
TestLevel stall(int customers);

/// Returns those who are playing the behaviour with this id.
std::vector<AgentView> playing(const Run& run, const Id& behavior);
/// Returns the name of the clip that an agent's behaviour plays, or no text.
std::string clipOf(const Run& run, const AgentView& agent);
int countWithin(const Run& run, Vec3 centre, float radius);

}  // namespace throng::test
