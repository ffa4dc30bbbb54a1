#include <cstdio>

#include "editor/viewport/crowd_renderer.h"
#include "simcore/anim/agent_mix.h"
#include "tests/bench/detour_crowd/detour_walkers.h"
#include "tests/bench/reports.h"
#include "tests/support/poses.h"
#include "tests/support/walk_scenes.h"

namespace throng::bench {
namespace {

constexpr int posedPeople = 10000;

Frame frameOf(const Compilation& level, std::uint64_t seed) {
  World world(level.pack, {.seed = seed, .parallelFor = threadPool()});
  while (world.seconds() < 3) {
    world.step();
  }
  Frame frame{.pack = level.pack};
  world.viewAgents(frame.agents);
  return frame;
}

void reportPose(const Options& options) {
  const Compilation plain = test::openPlazaScene(posedPeople).compile();
  const Compilation level =
      test::openPlazaScene(posedPeople)
          .add(
              R"("upper": {"type": "AnimMask", "blendTargets": [{"startBone": "Spine", "perBoneIncrease": 0.34}]},
              "graph": {"type": "AnimGraph", "layers": [{"clip": "wave", "mask": "upper"}]})")
          .set("person", R"("animGraph": "graph", "speedBlendStart": 0, "speedBlendEnd": 4)")
          .compile();
  const Rig& rig = level.pack->rigs->of(noIndex);
  std::vector<BoneMatrix> matrices(posedPeople * rig.bones.size());
  double ours = 0;
  double theirs = 0;
  for (int seed = 1; seed <= options.seeds; ++seed) {
    const Frame frame = frameOf(level, seed);
    PoseBlender blender;
    ours += millisecondsFor(30, [&] {
      for (std::size_t index = 0; index < frame.agents.size(); ++index) {
        blender.pose(rig, mixOf(level.pack->animAssets, frame.agents[index]),
                     std::span(matrices).subspan(index * rig.bones.size(), rig.bones.size()));
      }
    });
    if (!options.isAlone) {
      const auto peer = startDetourCrowd(plain, seed);
      millisecondsFor(30, [&] { peer->step(); });
      theirs += millisecondsFor(10, [&] { peer->step(); });
    }
  }
  std::printf("A pose of %zu bones, blending a walk, a run and a masked wave: %.0f ns\n",
              rig.bones.size(), 1e6 * ours / options.seeds / posedPeople);
  if (!options.isAlone) {
    std::printf("    That is %.2f of a DetourCrowd agent-step.\n", ours / theirs);
  }
}

void reportFrames(const Options& options) {
  const Compilation level = test::openPlazaScene(posedPeople).compile();
  const Frame frame = frameOf(level, 1);
  CrowdRenderer crowdRenderer(1, threadPool(2));
  for (const Camera& camera : {Camera{{70, 0, 70}, 190, 200, 38, {1280, 720}},
                               Camera{{70, 0, 70}, 60, 200, 38, {1280, 720}},
                               Camera{{120, 0, 120}, 12, 225, 12, {1280, 720}}}) {
    std::size_t shown = 0;
    for (const InstanceBatches::Batch& batch :
         crowdRenderer.stage(frame, *level.characterSet, camera, 0).batches) {
      shown += batch.figures.size();
    }
    std::printf(
        "A frame of %d people from %3.0f m, on 2 threads: %.2f ms, %zu in view\n", posedPeople,
        camera.distance,
        millisecondsFor(30 * options.seeds,
                        [&] { crowdRenderer.stage(frame, *level.characterSet, camera, 0.01F); }),
        shown);
  }
}

void reportDrift() {
  for (const std::string name :
       {"mannequin", "pab-arnaud/arnaud.fbx",
        "universal-animation-library/AnimationLibrary_Godot_Standard.gltf"}) {
    std::printf("Foot drift in cm, from 0.5 to 4 m/s, of %s:\n   ", name.c_str());
    for (int quarters = 2; quarters <= 16; ++quarters) {
      if (test::TestLevel level = test::march(quarters / 4.0);
          name == "mannequin" || test::useSampleCharacter(level, name)) {
        test::Run run(level);
        std::printf(" %.1f", 100 * test::footDrift(run));
      }
    }
    std::printf("\n");
  }
}

}  // namespace

void reportAnimation(const Options& options) {
  std::printf("\nAnimation\n");
  reportDrift();
  reportPose(options);
  reportFrames(options);
}

}  // namespace throng::bench
