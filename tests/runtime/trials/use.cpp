#include <algorithm>
#include <array>
#include <iostream>

#include "tests/runtime/trials/trials.h"

namespace throng::test {
namespace {

/// What a call lists, up to a bound.
template <class T, class Call, class... Arguments>
std::vector<T> some(Call call, Arguments... arguments) {
  std::vector<T> items(256);
  std::size_t count = 0;
  call(arguments..., items.data(), sizeof(T), items.size(), &count);
  items.resize(std::min(count, items.size()));
  return items;
}

/// A game indexes with these numbers, so each must be in range.
void readMeshes(ThrongPack pack, const ThrongPackInfo& info) {
  for (std::uint32_t mesh = 0; mesh < info.mesh_count; ++mesh) {
    const std::size_t bones =
        mesh < info.rig_count ? some<ThrongBone>(throng_pack_bones, pack, mesh).size() : 1;
    for (const ThrongMeshPart& part : some<ThrongMeshPart>(throng_pack_mesh, pack, mesh)) {
      for (const std::uint32_t index : std::span(part.indices, part.index_count)) {
        expect(index < part.vertex_count, "a vertex that exists");
      }
      for (const ThrongVertex& vertex : std::span(part.vertices, part.vertex_count)) {
        expect(std::ranges::max(vertex.bones) < bones && vertex.tint < 8,
               "bones and a tint that exist");
      }
    }
  }
}

void readAgents(ThrongPack pack, ThrongWorld world) {
  std::vector<ThrongMatrix> matrices(1024);
  std::size_t count = 0;
  some<ThrongTransform>(throng_world_transforms, world, 0.01F);
  some<ThrongClipWeight>(throng_world_clip_weights, world, 0.01F);
  some<ThrongEvent>(throng_world_events, world);
  for (const ThrongAgentState& state : some<ThrongAgentState>(throng_world_states, world)) {
    throng_world_poses(world, 0.01F, &state.agent, 1, matrices.data(), matrices.size(), &count);
    const ThrongCloseUp closeUp{.agent = state.agent, .aim = {1, 0, 1}, .cover_height = 1};
    throng_world_close_ups(world, 0.01F, &closeUp, sizeof closeUp, 1, matrices.data(),
                           matrices.size(), &count);
    some<ThrongAttachment>(throng_pack_attachments, pack, state.archetype, state.look);
  }
}

}  // namespace

void expect(bool condition, const char* what) {
  if (!condition) {
    std::cerr << "Expected " << what << ". The last message was: " << throng_message() << '\n';
    std::abort();
  }
}

void useWorld(ThrongPack pack, ThrongWorld world) {
  std::array<ThrongVec3, 6> floor{};
  std::size_t count = 0;
  throng_pack_navmesh(pack, floor.data(), floor.size(), &count);
  readAgents(pack, world);
  const ThrongPlayer player{.position = floor[0], .forward = {1, 0, 0}};
  for (int tick = 0; tick < 60; ++tick) {
    expect(throng_world_step(world) == THRONG_OK, "a step");
    if (tick == 1) {
      throng_world_set_players(world, &player, sizeof player, 1);
    } else if (tick == 40) {
      throng_world_panic(world, floor.data(), 100);
    }
  }
  readAgents(pack, world);
  ThrongAgent hit = 0;
  throng_world_hit_test(world, floor.data(), &floor[5], &hit, nullptr);
  throng_world_slide(world, floor.data(), &floor[5], &floor[1]);
}

bool usePack(ByteView bytes) {
  ThrongPack pack = 0;
  const ThrongStatus status = throng_pack_load(bytes.data(), bytes.size(), nullptr, 0, &pack);
  expect(status == THRONG_OK || status == THRONG_BAD_DATA, "the pack or a refusal of its data");
  if (status != THRONG_OK) {
    return false;
  }
  ThrongPackInfo info{};
  throng_pack_info(pack, &info, sizeof info);
  readMeshes(pack, info);
  ThrongWorld world = 0;
  expect(throng_world_create(pack, nullptr, 0, &world) == THRONG_OK, "a world");
  useWorld(pack, world);
  throng_world_destroy(world);
  throng_pack_destroy(pack);
  return true;
}

}  // namespace throng::test
