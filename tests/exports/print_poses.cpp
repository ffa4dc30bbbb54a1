// print-poses PACK AXES: makes a "person" play each of its clips. For each, it prints a line with
// the clip's number, the time in it, and the runtime's skinning matrices.

#include <cstdint>
#include <fstream>
#include <iostream>
#include <vector>

#include <throng.h>

namespace {

void must(ThrongStatus status) {
  if (status != THRONG_OK) {
    throw std::runtime_error(throng_message());
  }
}

ThrongObjectInfo find(ThrongPack pack, const char* name, ThrongObject& object) {
  ThrongObjectInfo info{};
  must(throng_pack_find(pack, nullptr, name, &object));
  must(throng_pack_object(pack, object, &info, sizeof info));
  return info;
}

void printPose(ThrongWorld world, ThrongAgent agent) {
  ThrongClipWeight weight{};
  std::vector<ThrongMatrix> matrices(1024);
  std::size_t count = 0;
  must(throng_world_clip_weights(world, 0, &weight, sizeof weight, 1, &count));
  must(throng_world_poses(world, 0, &agent, 1, matrices.data(), matrices.size(), &count));
  matrices.resize(count);
  std::cout << weight.clip << ' ' << weight.time;
  for (const ThrongMatrix& matrix : matrices) {
    for (const auto& row : matrix.rows) {
      std::cout << ' ' << row[0] << ' ' << row[1] << ' ' << row[2] << ' ' << row[3];
    }
  }
  std::cout << '\n';
}

}  // namespace

int main(int /*argc*/, char** argv) {
  std::ifstream file(argv[1], std::ios::binary);
  const std::vector<char> bytes(std::istreambuf_iterator<char>(file), {});
  const ThrongPackOptions options{std::stoi(argv[2])};
  ThrongPack pack = 0;
  ThrongWorld world = 0;
  must(throng_pack_load(bytes.data(), bytes.size(), &options, sizeof options, &pack));
  must(throng_world_create(pack, nullptr, 0, &world));

  ThrongObject other = 0;
  ThrongSpawn spawn{.position = find(pack, "marker", other).position};
  const std::uint32_t rig = find(pack, "person", spawn.archetype).rig;
  find(pack, "spawner", other);
  must(throng_world_send(world, other, "stop", 0));
  must(throng_world_spawn(world, &spawn, sizeof spawn));
  must(throng_world_step(world));
  ThrongAgentState state{};
  std::size_t count = 0;
  must(throng_world_states(world, &state, sizeof state, 1, &count));

  std::vector<ThrongClip> clips(1024);
  must(throng_pack_clips(pack, rig, clips.data(), sizeof(ThrongClip), clips.size(), &count));
  clips.resize(count);
  for (const ThrongClip& clip : clips) {
    must(throng_world_set_clip(world, state.agent, clip.name));
    for (int tick = 0; tick < 23; ++tick) {
      must(throng_world_step(world));
    }
    printPose(world, state.agent);
  }
  return 0;
}
