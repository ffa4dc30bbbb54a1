#include "exporters/crowd_exporter.h"

#include "exporters/gltf/gltf_figure.h"
#include "simcore/anim/post_process/crowd_post_process.h"
#include "simcore/base/text.h"

namespace throng::inline exporters {
namespace {

using Use = GltfFile::Use;

/// One agent's recorded motion in the exported time range.
struct AgentTracks {
  AnimatedAgent agent;  ///< The agent in its first frame.
  int firstFrame = 0;
  /// A track for each bone, and then one for the agent itself. Each has a joint for each frame.
  std::vector<std::vector<Joint>> tracks;
};
using Takes = std::map<std::uint32_t, AgentTracks>;

/// Records one frame of every agent. Returns roughly how many more bytes the export now needs.
std::size_t addFrame(Takes& takes, const World& world, CrowdPostProcess& postProcess, int frame) {
  constexpr std::size_t bytesForTrack = 4000;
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
  for (const auto& [view, request, pose] : subjects) {
    const AnimatedAgent& agent = *view;
    const Rig& rig = *world.pack().animSets[agent.archetype].rig;
    const auto [entry, isNew] = takes.try_emplace(agent.number, AgentTracks{agent, frame});
    auto& tracks = entry->second.tracks;
    tracks.resize(rig.bones.size() + 1);
    for (Index bone = 0; bone < std::ssize(pose); ++bone) {
      tracks[bone].push_back(localJointOf(rig, pose, bone));
    }
    tracks.back().push_back({rotationOf({agent.pitch, agent.yaw, 0}), agent.position});
    bytes += tracks.size() * (sizeof(Joint) + (isNew ? bytesForTrack : 0));
  }
  return bytes;
}

Result<Takes> recordTracks(const Scenario& run, Tick first, int lastFrame, const Job& job) {
  constexpr std::size_t mostBytes = std::size_t{1} << 30U;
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
                   " people passes 1 GB after " +
                   std::to_string(frame / run.pack->settings.tickRate) +
                   " s; export a shorter stretch, or fewer people"};
    }
  }
  return takes;
}

/// Adds a node's translation and rotation channels, leaving out any that never changes.
void animate(GltfFile& file, int node, int times, const std::vector<Joint>& track) {
  std::vector<Vec3> positions;
  std::vector<glm::vec4> rotations;
  for (const auto& [rotation, position] : track) {
    const glm::vec4 turn(rotation.x, rotation.y, rotation.z, rotation.w);
    rotations.push_back(!rotations.empty() && glm::dot(turn, rotations.back()) < 0 ? -turn : turn);
    positions.push_back(position);
  }
  const auto addIfMoving = [&](const char* path, const auto& keys) {
    if (std::ranges::any_of(keys, [&](auto key) { return glm::distance(key, keys[0]) > 2e-5F; })) {
      file.animate(node, path, times, file.add(keys, Use::Other));
    }
  };
  addIfMoving("translation", positions);
  addIfMoving("rotation", rotations);
}

/// Scales an agent to 0 before it spawns and after it is removed, because glTF cannot hide a node.
void animatePresence(GltfFile& file, int node, const AgentTracks& take,
                     std::span<const float> times) {
  const int end = take.firstFrame + static_cast<int>(take.tracks.front().size());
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

void addAgent(GltfFile& file, int parent, const AgentTracks& take, std::span<const float> times,
              const Compilation& build, int lod) {
  const AnimatedAgent& agent = take.agent;
  const Archetype& archetype = build.pack->archetypes[agent.archetype];
  const AnimSet& animSet = build.pack->animSets[agent.archetype];
  const Outfit outfit = outfitOf(agent.look, archetype.color);
  std::vector<Joint> start(take.tracks.size());
  std::ranges::transform(take.tracks, start.begin(), [](const auto& track) { return track[0]; });

  const int root =
      file.addNode("Agent" + std::to_string(agent.number), parent, start.back().position,
                   start.back().rotation, take.firstFrame == 0 ? agent.scale : Vec3(0));
  file.model().nodes[root].extras = tinygltf::Value(
      tinygltf::Value::Object{{"agent", tinygltf::Value(static_cast<int>(agent.number))},
                              {"archetype", tinygltf::Value(archetype.id)}});
  const Skin& skin = *build.characterSet->assetOf(archetype.character.id).skin;
  std::vector<int> nodes = addFigure(file, root, *animSet.rig, start, skin.levels[lod], outfit);
  for (const WornProp& prop : propsOf(animSet, agent.look)) {
    if (const auto found = build.characterSet->props.find(prop.choice->staticMesh);
        found != build.characterSet->props.end()) {
      addProp(file, nodes[prop.socket.bone], *animSet.rig, prop, found->second->levels[lod],
              outfit);
    }
  }

  nodes.push_back(root);
  const auto own = times.subspan(take.firstFrame, take.tracks.front().size());
  const int keys = file.add(std::vector(own.begin(), own.end()), Use::Times);
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    animate(file, nodes[index], keys, take.tracks[index]);
  }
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
  const int crowd = file.addNode("Crowd", -1);
  const auto count = static_cast<float>(takes->size());
  for (; !takes->empty() && !job.isCancelled(); takes->erase(takes->begin())) {
    job.report("Writing the figures", 1 - static_cast<float>(takes->size()) / count);
    addAgent(file, crowd, takes->begin()->second, times, build, target.lod);
  }
  return job.isCancelled() ? Bytes() : file.write();
}

}  // namespace throng::inline exporters
