#pragma once

#include "simcore/anim/pose_blender.h"
#include "tests/support/probes.h"

namespace throng::test {

/// Where each of an agent's joints is, from its feet and as it faces.
std::vector<Vec3> jointsOf(const Pack& pack, const AgentView& agent);

/// Of the oldest agent, along one axis.
Gauge jointAt(const std::string& bone, int axis);

/// The share of a clip in the oldest agent's layers, whatever their masks and priorities.
Gauge shareOf(const std::string& clip);

/// The farthest, in metres, that the ball of a foot slides in one step while it is within 1 cm of
/// its usual height when down. The oldest agent is watched for 4 s, once it has its pace.
double footDrift(Run& run);

/// The farthest that any joint of the oldest agent moves in a tick, from now until then.
double greatestLeap(Run& run, double until, const std::function<void()>& eachTick = {});

/// The stroll on a long floor, with a person of scale 1 at this speed.
TestLevel march(double speed);

/// Makes the person one of the sample data's characters, "hero". False when the data is not there.
bool useSampleCharacter(TestLevel& level, const std::string& name);

}  // namespace throng::test
