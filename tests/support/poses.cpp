#include "tests/support/poses.h"

#include "model/character/anatomy.h"
#include "simcore/anim/agent_mix.h"
#include "simcore/base/text.h"
#include "tests/support/scenes.h"
#include "tests/support/test_files.h"

namespace throng::test {
namespace {

/// `points` has one for each tick.
double driftOf(const std::vector<Vec3>& points) {
  std::vector<Vec3> byHeight = points;
  std::ranges::sort(byHeight, {}, [](Vec3 point) { return point.y; });
  const float down = byHeight[byHeight.size() / 10].y + 0.01F;
  double drift = 0;
  std::size_t landing = 0;
  for (std::size_t tick = 0; tick < points.size(); ++tick) {
    if (points[tick].y > down) {
      landing = tick + 1;
    } else {
      drift = std::max<double>(drift, glm::length(flat(points[tick] - points[landing])));
    }
  }
  return drift;
}

}  // namespace

std::vector<Vec3> jointsOf(const Pack& pack, const AgentView& agent) {
  const Rig& rig = *pack.animSets[agent.archetype].rig;
  std::vector<BoneMatrix> matrices(rig.bones.size());
  PoseBlender().pose(rig, mixOf(pack.animAssets, agent), matrices);
  std::vector<Vec3> joints(matrices.size());
  for (std::size_t bone = 0; bone < joints.size(); ++bone) {
    joints[bone] = movedBy(matrices[bone], rig.bones[bone].position) * agent.scale;
  }
  return joints;
}

Gauge jointAt(const std::string& bone, int axis) {
  return [=](const Run& run) {
    const AgentView& agent = run.agents.at(0);
    const Pack& pack = run.world.pack();
    return jointsOf(pack, agent).at(pack.animSets[agent.archetype].rig->findBone(bone))[axis];
  };
}

Gauge shareOf(const std::string& clip) {
  return [=](const Run& run) {
    const AgentView& agent = run.agents.at(0);
    const Rig& rig = *run.world.pack().animSets[agent.archetype].rig;
    const Index wanted = rig.findClip(clip);
    const Mix mix = mixOf(run.world.pack().animAssets, agent);
    float share = 0;
    for (const Layer& layer : mix.layers()) {
      for (const ClipTime& playing : layer.clips) {
        const bool isWanted =
            wanted != noIndex && playing.clip != noIndex &&
            (playing.clip == wanted || &rig.originalOf(playing.clip) == &rig.clips[wanted]);
        share += isWanted ? playing.weight * layer.presence : 0;
      }
    }
    return share;
  };
}

double footDrift(Run& run) {
  const Pack& pack = run.until(3).world.pack();
  const Landmarks marks = landmarksOf(pack.animSets[run.agents.at(0).archetype].rig->bones);
  std::array<std::vector<Vec3>, 2> tracks;
  run.until(7, [&] {
    const AgentView& agent = run.agents.at(0);
    const std::vector<Vec3> joints = jointsOf(pack, agent);
    for (const int side : {0, 1}) {
      tracks[side].push_back(
          transformPoint(transformOf(agent.position, {0, agent.yaw, 0}), joints[marks.toes[side]]));
    }
  });
  return std::max(driftOf(tracks[0]), driftOf(tracks[1]));
}

double greatestLeap(Run& run, double until, const std::function<void()>& eachTick) {
  std::vector<Vec3> before = jointsOf(run.world.pack(), run.agents.at(0));
  double leap = 0;
  run.until(until, [&] {
    const std::vector<Vec3> joints = jointsOf(run.world.pack(), run.agents.at(0));
    for (std::size_t bone = 0; bone < joints.size(); ++bone) {
      leap = std::max<double>(leap, glm::distance(joints[bone], before[bone]));
    }
    before = joints;
    if (eachTick) {
      eachTick();
    }
  });
  return leap;
}

TestLevel march(double speed) {
  return stroll()
      .set("start", R"("position": [-28, 0, 0])")
      .set("goal", R"("position": [28, 0, 0])")
      .set("person",
           R"("meshMinScale3D": [1, 1, 1], "meshMaxScale3D": [1, 1, 1], "maxWalkingSpeed": )" +
               formatNumber(speed));
}

bool useSampleCharacter(TestLevel& level, const std::string& name) {
  const std::string file = dataPath("characters/" + QString::fromStdString(name)).toStdString();
  Value::List clips;
  for (const std::string clip : {"walk", "jog", "run", "crossarms"}) {
    if (name.starts_with("pab-arnaud")) {
      clips.emplace_back(Value::Map{{"name", clip == "crossarms" ? "idle" : clip},
                                    {"file", file.substr(0, file.rfind('/') + 1) + clip + ".fbx"}});
    }
  }
  level.level.put(
      "hero", std::make_shared<Record>("Character", Value::Map{{"file", file}, {"clips", clips}}));
  level.set("person", R"("character": "hero")");
  return !file.empty();
}

}  // namespace throng::test
