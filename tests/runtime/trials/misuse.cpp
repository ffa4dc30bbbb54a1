#include <iostream>
#include <utility>

#include "tests/runtime/trials/trials.h"

namespace throng::test {
namespace {

/// A pointer that may be null.
template <class T>
struct Optional {
  T* pointer;
  operator T*() const { return pointer; }
};

/// A handle, and one of its kind that has gone.
struct Handle {
  std::uint64_t value;
  std::uint64_t stale;
  operator std::uint64_t() const { return value; }
};

template <class T>
void spoil(T& /*number*/, const auto& /*isRefused*/) {}

template <class T>
void spoil(T*& pointer, const auto& isRefused) {
  T* const kept = std::exchange(pointer, nullptr);
  isRefused(THRONG_BAD_ARGUMENT);
  pointer = kept;
}

void spoil(Handle& handle, const auto& isRefused) {
  const std::uint64_t kept = handle.value;
  for (const std::uint64_t bad :
       {handle.stale, ~kept, kept ^ (std::uint64_t{2} << 32U), kept + 100000}) {
    handle.value = bad;
    isRefused(THRONG_STALE_HANDLE);
  }
  handle.value = kept;
}

/// Each pointer and handle is spoilt in turn, and then the call is made as it is given.
void tryCall(auto function, auto... arguments) {
  const auto isRefused = [&](ThrongStatus status) {
    expect(function(arguments...) == status, "a refusal");
  };
  (spoil(arguments, isRefused), ...);
  expect(function(arguments...) == THRONG_OK, "the call to work as it was given");
}

template <class T>
void tryList(auto function, auto... leading) {
  T item{};
  std::size_t count = 0;
  if constexpr (std::is_invocable_v<decltype(function), decltype(leading)..., T*, std::size_t,
                                    std::size_t*>) {
    tryCall(function, leading..., &item, 1U, &count);
  } else {
    tryCall(function, leading..., &item, sizeof item, 1U, &count);
  }
}

ThrongObject objectOf(Handle pack, const char* name) {
  ThrongObject object = 0;
  tryCall(throng_pack_find, pack, Optional<const char>{}, name, &object);
  return object;
}

void tryPack(Handle pack) {
  const ThrongObject person = objectOf(pack, "person");
  ThrongPackInfo info{};
  ThrongObjectInfo object{};
  ThrongOutfit outfit{};
  tryCall(throng_pack_info, pack, &info, sizeof info);
  tryCall(throng_pack_object, pack, person, &object, sizeof object);
  tryCall(throng_pack_outfit, pack, person, 0U, &outfit, sizeof outfit);
  tryList<ThrongVec3>(throng_pack_navmesh, pack);
  tryList<ThrongPrefab>(throng_pack_prefabs, pack);
  tryList<ThrongBone>(throng_pack_bones, pack, 0U);
  tryList<ThrongClip>(throng_pack_clips, pack, 0U);
  tryList<float>(throng_pack_mask, pack, person, objectOf(pack, "head"));
  tryList<ThrongMeshPart>(throng_pack_mesh, pack, 0U);
  tryList<ThrongWornPart>(throng_pack_worn_parts, pack, person, 0U);
  tryList<ThrongAttachment>(throng_pack_attachments, pack, person, 0U);
}

void tryReading(Handle pack, Handle world, Handle agent) {
  std::int32_t tick = 0;
  std::uint64_t number = 0;
  ThrongAgentState state{};
  ThrongVec3 point{8, 0, 3};
  tryCall(throng_world_tick, world, &tick);
  tryCall(throng_world_hash, world, &number);
  tryCall(throng_world_agent, world, agent, &state, sizeof state);
  ThrongLinkState link{};
  tryCall(throng_world_link, world, objectOf(pack, "hop"), &link, sizeof link);
  tryCall(throng_world_hit_test, world, &point, &point, &number, Optional<ThrongVec3>{});
  tryCall(throng_world_slide, world, &point, &point, &point);
  tryList<ThrongTransform>(throng_world_transforms, world, 0.0F);
  tryList<ThrongAgentState>(throng_world_states, world);
  tryList<ThrongClipWeight>(throng_world_clip_weights, world, 0.0F);
  tryList<ThrongMatrix>(throng_world_poses, world, 0.0F, &agent.value, 1U);
  const ThrongCloseUp closeUp{.agent = agent};
  std::vector<ThrongMatrix> matrices(100);
  std::size_t count = 0;
  tryCall(throng_world_close_ups, world, 0.0F, &closeUp, sizeof closeUp, 1U, matrices.data(),
          matrices.size(), &count);
  tryCall(throng_world_eyes, world, agent, &point);
  tryList<ThrongVehicleState>(throng_world_vehicles, world);
  tryList<ThrongEvent>(throng_world_events, world);
  tryList<char>(throng_world_recording, world);
  Bytes saved(1U << 20U);
  std::size_t size = 0;
  tryCall(throng_world_save, world, saved.data(), saved.size(), &size);
  tryCall(throng_world_restore, world, saved.data(), size);
  tryCall(throng_world_save_with_recording, world, saved.data(), saved.size(), &size);
  std::array<ThrongRestoreChange, 4> changes{};
  tryCall(throng_world_restore_changes, world, changes.data(), sizeof changes[0], changes.size(),
          &size);
}

void tryInputs(Handle pack, Handle world, Handle agent) {
  const ThrongVec3 point{8, 0, 3};
  const ThrongPlayer player{};
  const ThrongObstacle obstacle{.radius = 1};
  const ThrongSpawn spawn{.archetype = objectOf(pack, "person"), .position = point};
  tryCall(throng_world_set_offset, world, &player.position);
  tryCall(throng_world_set_players, world, &player, sizeof player, 1U);
  tryCall(throng_world_set_obstacles, world, &obstacle, sizeof obstacle, 1U);
  tryCall(throng_world_spawn, world, &spawn, sizeof spawn);
  tryCall(throng_world_damage, world, agent, 1.0F, Optional<ThrongVec3>{});
  tryCall(throng_world_panic, world, &point, 1.0F);
  tryCall(throng_world_enable, world, objectOf(pack, "door"), 1);
  tryCall(throng_world_fire, world, "knock", agent);
  tryCall(throng_world_send, world, objectOf(pack, "answer"), "send", agent);
  tryCall(throng_world_remove, world, agent);
  tryCall(throng_world_set_clip, world, agent, "wave");
  tryCall(throng_world_set_mask_start, world, agent, objectOf(pack, "head"), "Head");
  tryCall(throng_world_set_parameter, world, agent, "glad", 1.0F);
  tryCall(throng_world_stimulate, world, objectOf(pack, "noise"), &point);
  tryCall(throng_world_stimulate_on_agent, world, objectOf(pack, "noise"), agent);
  tryCall(throng_world_stimulate_on_player, world, objectOf(pack, "noise"), 0U);
  tryCall(throng_world_stop_stimulus, world, objectOf(pack, "noise"), agent);
  tryCall(throng_world_set_hour, world, 6.0F);
  tryCall(throng_world_set_variable, world, "alert", 1.0F);
  float number = 0;
  tryCall(throng_world_hour, world, &number);
  tryCall(throng_world_variable, world, "alert", &number);
}

void tryQueries(Handle pack, Handle world, Handle agent) {
  ThrongVec3 point{8, 0, 3};
  const ThrongObject exit = objectOf(pack, "exit");
  const ThrongBox box{.width = 1};
  const ThrongCamera camera{};
  const ThrongDebugDraw drawing{[](void* /*user*/, const ThrongShape* /*shape*/) {}};
  ThrongTransform transform{};
  ThrongObjectInfo info{};
  ThrongHit hit{};
  ThrongObject object = 0;
  float density = 0;
  tryCall(throng_world_transform, world, agent, 0.0F, &transform, sizeof transform);
  tryCall(throng_world_density, world, &point, 1.0F, &density);
  tryCall(throng_world_nearest_ground, world, &point, 1.0F, &point);
  tryCall(throng_world_find, world, Optional<const char>{}, "exit", &object);
  tryCall(throng_world_object, world, exit, &info, sizeof info);
  tryCall(throng_world_hit, world, &point, &point, &hit, sizeof hit);
  tryCall(throng_world_debug_draw, world, &drawing, sizeof drawing);
  tryList<ThrongAgent>(throng_world_nearby, world, &point, 9.0F);
  tryList<ThrongAgent>(throng_world_in_box, world, &box, sizeof box);
  tryList<ThrongAgent>(throng_world_holders, world, exit);
  tryList<ThrongAgent>(throng_world_queue, world, exit);
  tryList<ThrongVec3>(throng_world_path, world, &point, &point, 0U);
  tryList<ThrongInstance>(throng_world_instances, world, 0.0F, &camera, sizeof camera,
                          Optional<ThrongClipRows>{}, 0U);
  tryList<ThrongEvent>(throng_world_take_events, world);
  tryList<char>(throng_world_take_recording, world);
  tryList<char>(throng_world_why, world, agent);
}

void tryCommands(Handle pack, Handle world, Handle agent) {
  const ThrongVec3 point{8, 0, 3};
  const Optional<ThrongVec3> none{};
  std::array<ThrongAgent, 2> others{};
  std::size_t count = 0;
  throng_world_nearby(world, &point, 99, others.data(), others.size(), &count);
  tryCall(throng_world_go_to, world, agent, &point);
  tryCall(throng_world_stop, world, agent);
  tryCall(throng_world_face, world, agent, &point);
  tryCall(throng_world_follow, world, agent,
          Handle{others[others[0] == agent ? 1 : 0], agent.stale}, 0.0F);
  tryCall(throng_world_follow_player, world, agent, 7U, 0.0F);
  tryCall(throng_world_start_behavior, world, agent, objectOf(pack, "stare"), none);
  tryCall(throng_world_teleport, world, agent, &point, none);
  tryCall(throng_world_set_pace, world, agent, 2.0F);
  tryCall(throng_world_take, world, agent);
  tryCall(throng_world_move, world, agent, &point, none);
  tryCall(throng_world_release, world, agent);
  tryCall(throng_world_set_user_data, world, agent, 1U);
  tryCall(throng_world_set_rate, world, objectOf(pack, "spawner"), 3.0F);
  tryCall(throng_world_set_population, world, objectOf(pack, "spawner"), 9);
  tryCall(throng_world_move_object, world, objectOf(pack, "marker"), &point, none);
  tryCall(throng_world_place_prefab, world, "kiosk", "mine", &point, none);
  tryCall(throng_world_remove_prefab, world, "mine");
  tryCall(throng_world_pre_roll, world, 1U, Optional<std::uint32_t>{});
  tryCall(throng_world_reload, world, pack);
  expect(throng_set_hooks(nullptr, 0) == THRONG_BUSY, "the hooks to stay while a world exists");
}

ThrongAgent oldestAfterASecond(Handle world) {
  for (int tick = 0; tick < 30; ++tick) {
    tryCall(throng_world_step, world);
  }
  ThrongAgentState state{};
  std::size_t count = 0;
  throng_world_states(world, &state, sizeof state, 1, &count);
  return state.agent;
}

}  // namespace

void tryMisuse(const Bytes& bytes) {
  Handle pack{};
  Handle world{};
  const ThrongWorldOptions options{.is_recorded = 1, .keeps_events = 1};
  // The live handles take the places of the stale ones.
  tryCall(throng_pack_load, bytes.data(), bytes.size(), Optional<ThrongPackOptions>{}, 0U,
          &pack.stale);
  throng_world_create(pack.stale, nullptr, 0, &world.stale);
  throng_world_destroy(world.stale);
  throng_pack_destroy(pack.stale);
  throng_pack_load(bytes.data(), bytes.size(), nullptr, 0, &pack.value);
  tryCall(throng_world_create, pack, Optional<const ThrongWorldOptions>{&options}, sizeof options,
          &world.value);
  expect(throng_world_step(pack) == THRONG_STALE_HANDLE, "a pack to be no world");

  Handle agent{.stale = oldestAfterASecond(world)};
  throng_world_remove(world, agent.stale);
  agent.value = oldestAfterASecond(world);

  tryPack(pack);
  tryReading(pack, world, agent);
  tryQueries(pack, world, agent);
  tryCommands(pack, world, agent);
  tryInputs(pack, world, agent);
  tryCall(throng_pack_destroy, pack);
  oldestAfterASecond(world);
  tryCall(throng_world_destroy, world);
  std::cout << "Stale handles and null pointers were refused\n";
}

}  // namespace throng::test
