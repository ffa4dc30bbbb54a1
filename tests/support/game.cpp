#include "tests/support/game.h"

#include "model/document/level_file.h"
#include "model/io/files.h"
#include "tests/support/test_files.h"

namespace throng::test {

TestLevel cornerLevel() {
  TestLevel corner;
  corner.level = loadLevel(sourcePath("tests/scenes/corner.throng"))->level;
  return corner;
}

Bytes exported(const TestLevel& level, ExportTarget target) {
  const Scratch scratch;
  target.path = scratch.path("export");
  const Compilation build = level.compile();
  if (const auto size = exportTo(target, build, {level.pack()}, {}, {}); !size) {
    qFatal("%s", size.error().message.c_str());
  }
  const QByteArray content = contentOf(target.path);
  return {content.begin(), content.end()};
}

void must(ThrongStatus status) {
  if (status != THRONG_OK) {
    qFatal("%s", throng_message());
  }
}

Game::Game(ByteView bytes, const ThrongWorldOptions& options, std::int32_t axes) {
  const ThrongPackOptions packOptions{axes};
  must(throng_pack_load(bytes.data(), bytes.size(), &packOptions, sizeof packOptions, &pack));
  must(throng_world_create(pack, &options, sizeof options, &world));
}

Game::~Game() {
  throng_world_destroy(world);
  throng_pack_destroy(pack);
}

Game& Game::step(int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    must(throng_world_step(world));
  }
  return *this;
}

ThrongObject Game::find(const char* name) const {
  ThrongObject object = 0;
  must(throng_pack_find(pack, nullptr, name, &object));
  return object;
}

ThrongObjectInfo Game::infoOf(const char* name) const {
  ThrongObjectInfo info{};
  must(throng_pack_object(pack, find(name), &info, sizeof info));
  return info;
}

ThrongAgent Game::spawn(const char* archetype, Vec3 position, Vec3 forward, ThrongObject goal) {
  constexpr std::uint32_t tag = 77;
  const ThrongSpawn request{find(archetype), goal, toHost(position), toHost(forward), tag};
  must(throng_world_spawn(world, &request, sizeof request));
  for (const ThrongEvent& event : step().events()) {
    if (event.kind == THRONG_EVENT_SPAWNED && event.tag == tag) {
      return event.agent;
    }
  }
  qFatal("nobody spawned");
}

std::uint64_t Game::hash() const {
  std::uint64_t value = 0;
  must(throng_world_hash(world, &value));
  return value;
}

std::vector<ThrongTransform> Game::transforms() const {
  return listed<ThrongTransform>(throng_world_transforms, world, 0.0F);
}

std::vector<ThrongEvent> Game::events() const {
  return listed<ThrongEvent>(throng_world_events, world);
}

ThrongTransform Game::transformOf(ThrongAgent agent) const {
  const auto all = transforms();
  return all.at(std::ranges::find(all, agent, &ThrongTransform::agent) - all.begin());
}

ThrongAgentState Game::stateOf(ThrongAgent agent) const {
  ThrongAgentState state{};
  must(throng_world_agent(world, agent, &state, sizeof state));
  return state;
}

std::vector<ThrongMatrix> Game::poseOf(ThrongAgent agent) const {
  return listed<ThrongMatrix>(throng_world_poses, world, 0.0F, &agent, std::size_t{1});
}

}  // namespace throng::test
