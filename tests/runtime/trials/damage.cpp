#include <cstring>
#include <iostream>

#include "simcore/base/random.h"
#include "simcore/pack/container.h"
#include "tests/runtime/trials/trials.h"

namespace throng::test {
namespace {

/// Most of a section is coordinates, so this looks for a word that may be a count or an index.
std::size_t pickWord(const Bytes& bytes, Random& random) {
  std::size_t at = 0;
  for (int tries = random.bits() % 2 == 0 ? 1 : 200; tries > 0; --tries) {
    at = random.bits() % (bytes.size() / 4) * 4;
    if (bytes[at + 3] == 0 && bytes[at + 2] == 0 && bytes[at] != 0) {
      break;
    }
  }
  return at;
}

void damage(Bytes& bytes, Random& random) {
  // Among these are the bits of infinity, of NaN and of the largest float.
  constexpr auto extremes = std::to_array<std::uint32_t>(
      {0, 0xffff, 0x7f800000, 0x7f7fffff, 0x7fffffff, 0x80000000, 0xffffffff});
  const std::size_t at = pickWord(bytes, random);
  switch (random.bits() % 8) {
    case 0:
      bytes.resize(random.bits() % bytes.size());
      break;
    case 1:
    case 2:
      std::memcpy(&bytes[at], &extremes[random.bits() % extremes.size()], 4);
      break;
    case 3:
    case 4:
      bytes[at] += random.bits() % 9 - 4;
      break;
    default:
      bytes[at + random.bits() % 4] = static_cast<std::uint8_t>(random.bits());
  }
}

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

void use(ThrongPack pack) {
  ThrongPackInfo info{};
  throng_pack_info(pack, &info, sizeof info);
  readMeshes(pack, info);
  std::array<ThrongVec3, 6> floor{};
  std::size_t count = 0;
  throng_pack_navmesh(pack, floor.data(), floor.size(), &count);
  ThrongWorld world = 0;
  expect(throng_world_create(pack, nullptr, 0, &world) == THRONG_OK, "a world");
  const ThrongPlayer player{.position = floor[0], .forward = {1, 0, 0}};
  throng_world_set_players(world, &player, sizeof player, 1);
  for (int tick = 0; tick < 60; ++tick) {
    expect(throng_world_step(world) == THRONG_OK, "a step");
    if (tick == 40) {
      throng_world_panic(world, floor.data(), 100);
    }
  }
  readAgents(pack, world);
  ThrongAgent hit = 0;
  throng_world_hit_test(world, floor.data(), &floor[5], &hit, nullptr);
  throng_world_slide(world, floor.data(), &floor[5], &floor[1]);
  throng_world_destroy(world);
}

}  // namespace

void tryDamagedPacks(const Bytes& pack, int trials, std::uint64_t seed) {
  const auto originals = splitSections(pack);
  std::vector<SectionPtr> whole;
  for (const auto& [kind, section] : *originals) {
    whole.push_back(std::make_shared<Section>(section));
  }
  Random random(seed);
  int accepted = 0;
  for (int trial = 0; trial < trials; ++trial) {
    std::vector<SectionPtr> sections = whole;
    SectionPtr& victim = sections[trial % sections.size()];
    Bytes content = victim->bytes;
    damage(content, random);
    victim = std::make_shared<Section>(victim->kind, content);
    const Bytes bytes = joinSections(sections);
    ThrongPack loaded = 0;
    expect(throng_pack_load(bytes.data(), random.bits() % bytes.size(), nullptr, 0, &loaded) ==
               THRONG_BAD_DATA,
           "a pack that is cut short to be refused");
    const ThrongStatus status = throng_pack_load(bytes.data(), bytes.size(), nullptr, 0, &loaded);
    expect(status == THRONG_OK || status == THRONG_BAD_DATA, "the pack or a refusal of its data");
    if (status == THRONG_OK) {
      ++accepted;
      use(loaded);
      throng_pack_destroy(loaded);
    }
  }
  std::cout << trials << " damaged packs: " << accepted << " ran, and the rest were refused\n";
  expect(accepted > 0 && accepted < trials, "some of each");
}

}  // namespace throng::test
