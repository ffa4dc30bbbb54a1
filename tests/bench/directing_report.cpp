#include <cstdio>
#include <numeric>

#include "tests/bench/reports.h"
#include "tests/support/game.h"
#include "tests/support/walk_scenes.h"

namespace throng::bench {
namespace {

using test::Game;
using test::must;

constexpr int people = 10000;

double stepOf(Game& game, int steps = 20) {
  return millisecondsFor(steps, [&] { game.step(); });
}

/// Returns the mean milliseconds of some work and of a step, which take turns as in a game.
std::pair<double, double> besideSteps(Game& game, const auto& work) {
  constexpr int rounds = 60;
  std::pair<double, double> times;
  for (int round = 0; round < rounds; ++round) {
    times.second += stepOf(game, 1) / rounds;
    times.first += millisecondsFor(1, work) / rounds;
  }
  return times;
}

void reportDrawing(Game& game, ThrongVec3 middle) {
  std::vector<ThrongInstance> instances(people);
  std::size_t count = 0;
  const auto row = [&](const char* name, const auto& work) {
    const auto [own, step] = besideSteps(game, work);
    std::printf("%-44s %6zu listed, %.3f ms, %.2f of a step\n", name, count, own, own / step);
  };
  const auto drawing = [&](ThrongCamera camera) {
    return [&, camera] {
      must(throng_world_instances(game.world, 0.01F, &camera, sizeof camera, nullptr, 0,
                                  instances.data(), sizeof instances[0], instances.size(), &count));
    };
  };
  row("Instances, from eye level",
      drawing({.position = {middle.x, 1.7F, middle.z}, .aspect = 1.78F}));
  row("Instances, from eye level and all round",
      drawing({.position = {middle.x, 1.7F, middle.z}, .field_of_view = 360}));
  row("Instances, from above with all in view",
      drawing({.position = {middle.x, 600, middle.z}, .forward = {0, -1, 0}}));
  std::vector<ThrongTransform> transforms(people);
  std::vector<ThrongAgentState> states(people);
  std::vector<ThrongClipWeight> weights(std::size_t{5} * people);
  row("Transforms, states and clip weights", [&] {
    must(throng_world_clip_weights(game.world, 0.01F, weights.data(), sizeof weights[0],
                                   weights.size(), &count));
    must(throng_world_transforms(game.world, 0.01F, transforms.data(), sizeof transforms[0], people,
                                 &count));
    must(throng_world_states(game.world, states.data(), sizeof states[0], people, &count));
  });
}

void reportNearby(const Game& game) {
  const std::vector<ThrongTransform> everyone = game.transforms();
  std::vector<ThrongAgent> found(people);
  for (const float radius : {2.0F, 8.0F, 32.0F}) {
    constexpr int queries = 500;
    std::size_t total = 0;
    std::size_t asked = 0;
    const double each = millisecondsFor(queries, [&] {
      std::size_t count = 0;
      must(throng_world_nearby(game.world, &everyone[asked++ * 17 % everyone.size()].position,
                               radius, found.data(), found.size(), &count));
      total += count;
    });
    std::printf("Nearby, among %zu, within %2.0f m: %6.1f found in %.2f us\n", everyone.size(),
                radius, static_cast<double>(total) / queries, each * 1000);
  }
}

/// Each step's time is the least of several runs from one save, which leaves out the machine's
/// noise.
void reportParking(Game& game, std::vector<ThrongObstacle> obstacles, const char* name) {
  const auto saved = test::listed<std::uint8_t>(throng_world_save, game.world);
  obstacles.push_back({.position = game.transforms().front().position,
                       .height = 3,
                       .width = 2.5F,
                       .length = 12,
                       .forward = {1, 0, 1}});
  std::vector<double> times(200, 1e9);
  for (int run = 0; run < 3; ++run) {
    must(throng_world_restore(game.world, saved.data(), saved.size()));
    game.step(90);
    must(throng_world_set_obstacles(game.world, obstacles.data(), sizeof obstacles[0],
                                    obstacles.size()));
    for (double& time : times) {
      time = std::min(time, stepOf(game, 1));
    }
  }
  const double mean = std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
  std::printf("Parking a bus %s: the worst step is %.2f of the mean, at tick %td\n", name,
              std::ranges::max(times) / mean, std::ranges::max_element(times) - times.begin());
}

/// They stand on a yard of their own, and the game gives the whole list in every tick.
void reportFarObstacles(const Bytes& pack, Game& plain) {
  std::vector<ThrongObstacle> obstacles;
  for (int index = 0; index < 2000; ++index) {
    const glm::ivec2 cell(index % 45, index / 45);
    obstacles.push_back({.position = test::toHost(atHeight(Vec2(cell) * 2.1F + Vec2(1003, 3), 0)),
                         .height = 1,
                         .width = 0.8F,
                         .length = 0.8F});
  }
  Game game(pack);
  const auto give = [&] {
    must(throng_world_set_obstacles(game.world, obstacles.data(), sizeof obstacles[0],
                                    obstacles.size()));
    game.step();
  };
  const auto saved = test::listed<std::uint8_t>(throng_world_save, plain.world);
  must(throng_world_restore(game.world, saved.data(), saved.size()));
  millisecondsFor(150, give);
  plain.step(150);
  const auto ratioOf = [&](const auto& work) {
    double with = 0;
    double without = 0;
    for (int round = 0; round < 30; ++round) {
      with += millisecondsFor(10, work);
      without += stepOf(plain, 10);
    }
    return with / without;
  };
  const double still = ratioOf(give);
  obstacles.push_back({.position = {1003, 0, 99}, .velocity = {3, 0, 0}, .radius = 1, .height = 1});
  const double moving = ratioOf([&] {
    obstacles.back().position.x += 0.1F;
    give();
  });
  obstacles.pop_back();
  give();
  std::printf("2,000 obstacles that nobody is near: a step costs %.3f, or %.3f if one more moves\n",
              still, moving);
  reportParking(game, obstacles, "beside them");
}

void reportScene(const char* name, test::TestLevel level) {
  const Bytes pack = test::exported(level.addBlock({1000, -0.2F, 0}, {1100, 0, 100}));
  Game game(pack);
  const std::size_t count = game.step(300).transforms().size();
  std::printf("\n%s, with %zu people and a step of %.2f ms\n", name, count, stepOf(game));
  Bounds bounds;
  for (const ThrongTransform& agent : game.transforms()) {
    bounds.include(test::fromHost(agent.position));
  }
  reportDrawing(game, test::toHost(bounds.centre()));
  reportNearby(game);
  std::printf("A save is %zu bytes a person\n",
              test::listed<std::uint8_t>(throng_world_save, game.world).size() / people);
  reportFarObstacles(pack, game);
  reportParking(game, {}, "alone");
  const double step = stepOf(game);
  const Game other(pack, {.defers_pre_roll = 1});
  const double reload =
      millisecondsFor(1, [&] { must(throng_world_reload(game.world, other.pack)); });
  const ThrongAgentState someone = game.stateOf(game.transforms().front().agent);
  const ThrongVec3 spot = game.transformOf(someone.agent).position;
  must(throng_world_move_object(game.world, someone.destination, &spot, nullptr));
  std::printf("A reload costs %.0f steps, and moving a destination %.0f\n", reload / step,
              stepOf(game, 1) / step);
}

}  // namespace

void reportDirecting(const Options& /*options*/) {
  reportScene("Open plaza", test::openPlazaScene(people));
  reportScene("City", test::cityScene(people));
  Game small(test::exported(test::cityScene(people / 10)));
  reportNearby(small.step(300));
}

}  // namespace throng::bench
