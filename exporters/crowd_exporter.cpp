#include "exporters/crowd_exporter.h"

#include "exporters/gltf/figure_meshes.h"
#include "exporters/gltf/gltf_figure.h"
#include "exporters/gltf/gltf_level.h"
#include "exporters/gltf/thinned_track.h"
#include "simcore/anim/post_process/crowd_post_process.h"
#include "simcore/base/text.h"

namespace throng::inline exporters {
namespace {

using Use = GltfFile::Use;

struct JointTracks {
  ThinnedTrack<Vec3> position{0.001F};
  ThinnedTrack<Quat> rotation{0.01F};

  Joint first() const { return {rotation.first(), position.first()}; }
};

/// One agent's recorded motion in the exported time range.
struct AgentTracks {
  AnimatedAgent agent;  ///< The agent in its first frame.
  int firstFrame = 0;
  int frameCount = 0;
  Vec3 lastPosition = agent.position;
  /// Any step at all gets a key, for the reason that `unevenPositionOf` gives.
  JointTracks root{ThinnedTrack<Vec3>(1e-5F)};
  std::vector<JointTracks> bones;
};
using Takes = std::map<std::uint32_t, AgentTracks>;

/// By default, Godot's importer drops each key at which the velocity changes by under 1%, and those
/// errors add up to half a metre. So steps alternate between 2% long and 2% short, which is under 1
/// mm.
Vec3 unevenPositionOf(Vec3 position, Vec3 last, double seconds) {
  constexpr double godotFramesASecond = 30;
  const float side = std::lround(seconds * godotFramesASecond) % 2 == 0 ? 1 : -1;
  const Vec3 step = position - last;
  return position + step * (side * std::min(0.01F, 0.001F / std::max(glm::length(step), 1e-6F)));
}

/// Records one frame of every agent. Returns roughly how much more memory the export now needs.
std::size_t addFrame(Takes& takes, const World& world, CrowdPostProcess& postProcess, int frame) {
  constexpr std::size_t bytesForTrack = 5000;
  constexpr std::size_t bytesForKey = 40;
  std::vector<AgentView> agents;
  world.viewAgents(agents);
  std::vector<std::vector<BoneMatrix>> poses(agents.size());
  std::vector<CrowdPostProcess::PostProcessInput> subjects(agents.size());
  for (std::size_t index = 0; index < agents.size(); ++index) {
    poses[index].resize(world.pack().animSets[agents[index].archetype].rig->bones.size());
    subjects[index] = {&agents[index], {}, poses[index]};
  }
  postProcess.pose({world.pack().animAssets, world.players(), world.seconds()}, subjects);
  std::size_t bytes = 0;
  const auto add = [&](JointTracks& tracks, const Joint& joint) {
    const std::size_t before = tracks.position.keyCount() + tracks.rotation.keyCount();
    tracks.position.add(joint.position);
    tracks.rotation.add(joint.rotation);
    bytes += (tracks.position.keyCount() + tracks.rotation.keyCount() - before) * bytesForKey +
             (before == 0 ? bytesForTrack : 0);
  };
  const double seconds = static_cast<double>(frame) / world.pack().settings.tickRate;
  for (const auto& [view, request, pose] : subjects) {
    const AnimatedAgent& agent = *view;
    const Rig& rig = *world.pack().animSets[agent.archetype].rig;
    AgentTracks& take = takes.try_emplace(agent.number, AgentTracks{agent, frame}).first->second;
    take.bones.resize(rig.bones.size());
    for (Index bone = 0; bone < std::ssize(pose); ++bone) {
      add(take.bones[bone], localJointOf(rig, pose, bone));
    }
    add(take.root, {rotationOf({agent.pitch, agent.yaw, 0}),
                    unevenPositionOf(agent.position,
                                     std::exchange(take.lastPosition, agent.position), seconds)});
    ++take.frameCount;
  }
  return bytes;
}

Result<Takes> recordTracks(const Scenario& run, Tick first, int lastFrame, const Job& job) {
  constexpr std::size_t mostBytes = std::size_t{4} << 30U;
  Playback playback(run, job.parallelFor, 0);
  const auto mustStop = [&] {
    job.report("Simulating", static_cast<float>(std::max(playback.world().tick(), 0)) /
                                 static_cast<float>(first + lastFrame + 1));
    return job.isCancelled();
  };
  Takes takes;
  CrowdPostProcess postProcess;
  std::size_t bytes = 0;
  for (int frame = 0; frame <= lastFrame && !job.isCancelled(); ++frame) {
    playback.goTo(first + frame, mustStop);
    bytes += addFrame(takes, playback.world(), postProcess, frame);
    if (bytes > mostBytes) {
      return Error{"the animation of these " + std::to_string(takes.size()) +
                   " people needs over 4 GB of memory after " +
                   std::to_string(frame / run.pack->settings.tickRate) +
                   " s; export a shorter stretch, or fewer people"};
    }
  }
  return takes;
}

/// Scales an agent to 0 before it spawns and after it is removed, because glTF cannot hide a node.
void animatePresence(GltfFile& file, int node, const AgentTracks& take,
                     std::span<const float> times) {
  const int end = take.firstFrame + take.frameCount;
  const std::set<int> frames = {0, take.firstFrame, std::min<int>(end, std::ssize(times) - 1),
                                static_cast<int>(times.size()) - 1};
  std::vector<float> keys;
  std::vector<Vec3> scales;
  for (const int frame : frames) {
    keys.push_back(times[frame]);
    scales.push_back(frame >= take.firstFrame && frame < end ? take.agent.scale : Vec3(0));
  }
  file.animate(node, "scale", file.add(keys, Use::Times), file.add(scales, Use::Other), true);
}

void addAgent(GltfFile& file, FigureMeshes& meshes, int parent, AgentTracks& take,
              std::span<const float> times, const Compilation& build, int lod) {
  const AnimatedAgent& agent = take.agent;
  const Archetype& archetype = build.pack->archetypes[agent.archetype];
  const AnimSet& animSet = build.pack->animSets[agent.archetype];
  std::vector<Joint> start(take.bones.size());
  std::ranges::transform(take.bones, start.begin(), &JointTracks::first);

  // At rest everyone has their true scale, since Blender divides by it.
  const int root =
      file.addNode("Agent" + std::to_string(agent.number), parent, take.root.first().position,
                   take.root.first().rotation, agent.scale);
  file.model().nodes[root].extras = tinygltf::Value(
      tinygltf::Value::Object{{"agent", tinygltf::Value(static_cast<int>(agent.number))},
                              {"archetype", tinygltf::Value(archetype.id)}});
  const std::vector<WornSkin> skins = skinsWornBy(
      build.characterSet->assetOf(archetype.character.id), animSet.wardrobe, agent.look);
  const std::vector<int> nodes =
      addFigure(file, root, *animSet.rig, start, meshes.dressed(skins, lod, true));
  for (const WornProp& prop : propsOf(animSet, agent.look)) {
    if (const auto found = build.characterSet->props.find(prop.choice->staticMesh);
        found != build.characterSet->props.end()) {
      addProp(file, nodes[prop.socket.bone], *animSet.rig, prop,
              meshes.dressed(std::array{WornSkin{found->second}}, lod, false));
    }
  }

  const auto write = [&](JointTracks& tracks, int node) {
    tracks.position.write(file, node, times.subspan(take.firstFrame));
    tracks.rotation.write(file, node, times.subspan(take.firstFrame));
  };
  for (std::size_t bone = 0; bone < nodes.size(); ++bone) {
    write(take.bones[bone], nodes[bone]);
  }
  write(take.root, root);
  animatePresence(file, root, take, times);
}

}  // namespace

Result<Bytes> exportCrowd(const ExportTarget& target, const Compilation& build, const Scenario& run,
                          const Job& job) {
  const Settings& settings = build.pack->settings;
  const int lastFrame = settings.ticksIn(target.seconds);
  auto takes = recordTracks(run, settings.ticksIn(target.start), lastFrame, job);
  if (!takes) {
    return takes.error();
  }
  if (takes->empty()) {
    return Error{"nobody is in the level from " + formatNumber(target.start) + " s to " +
                 formatNumber(target.start + target.seconds) + " s"};
  }
  std::vector<float> times;
  for (int frame = 0; frame <= lastFrame; ++frame) {
    times.push_back(static_cast<float>(frame) / static_cast<float>(settings.tickRate));
  }
  GltfFile file;
  FigureMeshes meshes(file);
  const int crowd = file.addNode("Crowd", -1);
  const auto count = static_cast<float>(takes->size());
  for (; !takes->empty() && !job.isCancelled(); takes->erase(takes->begin())) {
    job.report("Writing the figures", 1 - static_cast<float>(takes->size()) / count);
    addAgent(file, meshes, crowd, takes->begin()->second, times, build, target.lod);
  }
  if (target.hasLevel) {
    addLevel(file, build);
  }
  return job.isCancelled() ? Bytes() : file.write();
}

}  // namespace throng::inline exporters
