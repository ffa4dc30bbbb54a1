#include <algorithm>
#include <array>
#include <iostream>
#include <limits>

#include "tests/runtime/trials/trials.h"

namespace throng::test {
namespace {

class RandomCaller {
 public:
  RandomCaller(ThrongPack pack, ThrongWorld world, std::uint64_t seed)
      : pack_(pack), world_(world), random_(seed) {}

  void call() {
    std::size_t count = 0;
    throng_world_states(world_, states_.data(), sizeof states_[0], states_.size(), &count);
    count = std::min(count, states_.size());
    for (const ThrongAgentState& state : std::span(states_).first(count)) {
      const bool isRare = (state.flags & (THRONG_FLAG_SEATED | THRONG_FLAG_DIRECTED)) != 0 ||
                          state.state >= THRONG_STATE_DEAD;
      if (below(isRare ? 40 : 600) == 0) {
        ThrongTransform transform{};
        throng_world_transform(world_, state.agent, 0, &transform, sizeof transform);
        near_ = transform.position;
        expectNoFault(command(state.agent, states_[below(count)].agent));
        expectNoFault(ask(state.agent));
      }
    }
    if (below(25) == 0) {
      expectNoFault(changeLevel());
    }
  }

 private:
  static void expectNoFault(ThrongStatus status) {
    expect(status == THRONG_OK || status == THRONG_BAD_ARGUMENT || status == THRONG_NOT_FOUND,
           "a call to work, or to be refused");
  }

  std::uint32_t below(std::size_t limit) {
    return static_cast<std::uint32_t>(random_.bits() % limit);
  }

  float number() {
    constexpr std::array odd = {0.0F,
                                -1.0F,
                                1e-30F,
                                9e6F,
                                1e30F,
                                std::numeric_limits<float>::infinity(),
                                std::numeric_limits<float>::quiet_NaN()};
    return below(12) == 0 ? odd[below(odd.size())] : random_.between(0, 6);
  }

  ThrongVec3 point() {
    return {near_.x + number() - 3, near_.y + (below(8) == 0 ? number() : 0),
            near_.z + number() - 3};
  }
  ThrongVec3 direction() { return {number() - 3, below(2) == 0 ? -number() : 0, number() - 3}; }

  ThrongObject object() {
    ThrongPackInfo info{};
    throng_pack_info(pack_, &info, sizeof info);
    return below(info.object_count + 8);
  }

  ThrongStatus command(ThrongAgent agent, ThrongAgent other) {
    const ThrongVec3 place = point();
    const ThrongVec3 ahead = direction();
    switch (below(14)) {
      case 0:
        return throng_world_go_to(world_, agent, &place);
      case 1:
        return throng_world_stop(world_, agent);
      case 2:
        return throng_world_face(world_, agent, &place);
      case 3:
        return throng_world_follow(world_, agent, other, number());
      case 4:
        return throng_world_follow_player(world_, agent, 0, number());
      case 5:
        return throng_world_start_behavior(world_, agent, object(), &place);
      case 6:
        return throng_world_teleport(world_, agent, &place, &ahead);
      case 7:
        return throng_world_set_pace(world_, agent, number());
      case 8:
        return throng_world_take(world_, agent);
      case 9:
        return throng_world_move(world_, agent, &place, &ahead);
      case 10:
        return throng_world_damage(world_, agent, 1000, nullptr);
      default:
        return throng_world_release(world_, agent);
    }
  }

  ThrongStatus ask(ThrongAgent agent) {
    const ThrongVec3 from = point();
    ThrongVec3 to = point();
    std::array<ThrongAgent, 8> agents{};
    std::array<ThrongVec3, 8> corners{};
    std::array<ThrongInstance, 8> instances{};
    std::array<char, 30> text{};
    const ThrongBox box{from, direction(), number(), number(), number()};
    const ThrongCamera camera{
        from,     direction(), direction(),          30 * number(),       number(),
        number(), number(),    {number(), number()}, {below(4), below(4)}};
    const ThrongDebugDraw drawing{[](void* /*user*/, const ThrongShape* /*shape*/) {}, nullptr,
                                  below(128), from, number()};
    ThrongHit hit{};
    std::size_t count = 0;
    switch (below(10)) {
      case 0:
        return throng_world_nearby(world_, &from, number(), agents.data(), agents.size(), &count);
      case 1:
        return throng_world_in_box(world_, &box, sizeof box, agents.data(), agents.size(), &count);
      case 2:
        return throng_world_density(world_, &from, number(), &to.x);
      case 3:
        return throng_world_nearest_ground(world_, &from, number(), &to);
      case 4:
        return throng_world_path(world_, &from, &to, 0, corners.data(), corners.size(), &count);
      case 5:
        return throng_world_holders(world_, object(), agents.data(), agents.size(), &count);
      case 6:
        return throng_world_hit(world_, &from, &to, &hit, sizeof hit);
      case 7:
        return throng_world_instances(world_, 0.01F, &camera, sizeof camera, nullptr, 0,
                                      instances.data(), sizeof instances[0], instances.size(),
                                      &count);
      case 8:
        return throng_world_debug_draw(world_, &drawing, sizeof drawing);
      default:
        return throng_world_why(world_, agent, text.data(), text.size(), &count);
    }
  }

  ThrongStatus changeLevel() {
    const ThrongVec3 place = point();
    const ThrongVec3 ahead = direction();
    const ThrongObject any = object();
    const ThrongPlayer player{.position = place, .forward = ahead, .aspect = number()};
    ThrongPrefab prefab{"", ""};
    std::size_t count = 0;
    throng_pack_prefabs(pack_, &prefab, sizeof prefab, 1, &count);
    switch (below(12)) {
      case 0:
        return throng_world_move_object(world_, any, &place, &ahead);
      case 1:
        return throng_world_place_prefab(world_, prefab.prefab, "mine", &place, &ahead);
      case 2:
        return throng_world_remove_prefab(world_, below(4) == 0 ? prefab.id : "mine");
      case 3:
        return throng_world_set_rate(world_, any, number());
      case 4:
        return throng_world_set_population(world_, any, static_cast<std::int32_t>(below(30)) - 3);
      case 5:
        return throng_world_reload(world_, pack_);
      case 6:
        return throng_world_set_players(world_, &player, sizeof player, 1);
      case 7:
        return saveAndRestore();
      default:
        return parkObstacle(place, ahead);
    }
  }

  ThrongStatus saveAndRestore() {
    Bytes saved(1U << 22U);
    std::size_t size = 0;
    throng_world_save(world_, saved.data(), saved.size(), &size);
    return throng_world_restore(world_, saved.data(), size);
  }

  ThrongStatus parkObstacle(ThrongVec3 place, ThrongVec3 ahead) {
    std::vector<ThrongObstacle> next(obstacles_.begin() + (obstacles_.size() > 6 ? 1 : 0),
                                     obstacles_.end());
    next.push_back(
        below(2) == 0
            ? ThrongObstacle{.position = place, .radius = number() / 3}
            : ThrongObstacle{
                  .position = place, .width = number() / 2, .length = number(), .forward = ahead});
    const ThrongStatus status =
        throng_world_set_obstacles(world_, next.data(), sizeof next[0], next.size());
    obstacles_ = status == THRONG_OK ? next : obstacles_;
    return status;
  }

  ThrongPack pack_;
  ThrongWorld world_;
  Random random_;
  std::vector<ThrongAgentState> states_ = std::vector<ThrongAgentState>(1000);
  std::vector<ThrongObstacle> obstacles_;
  ThrongVec3 near_{};
};

}  // namespace

void tryRandomCalls(const Bytes& bytes, int ticks, std::uint64_t seed) {
  ThrongPack pack = 0;
  ThrongWorld world = 0;
  const ThrongWorldOptions options{.is_recorded = 1, .keeps_events = 1};
  throng_pack_load(bytes.data(), bytes.size(), nullptr, 0, &pack);
  expect(throng_world_create(pack, &options, sizeof options, &world) == THRONG_OK, "a world");
  RandomCaller caller(pack, world, seed);
  for (int tick = 0; tick < ticks; ++tick) {
    caller.call();
    expect(throng_world_step(world) == THRONG_OK, "a step");
  }
  throng_world_destroy(world);
  throng_pack_destroy(pack);
  std::cout << "Random calls did no harm\n";
}

}  // namespace throng::test
