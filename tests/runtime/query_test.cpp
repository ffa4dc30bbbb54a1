#include "simcore/base/axes.h"
#include "simcore/base/random.h"
#include "tests/support/checks.h"
#include "tests/support/game.h"
#include "tests/support/place_scenes.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/varied_scenes.h"

namespace throng::test {
namespace {

std::vector<ThrongInstance> instancesOf(const Game& game, const ThrongCamera& camera,
                                        std::span<const ThrongClipRows> rows = {}) {
  return listed<ThrongInstance>(throng_world_instances, game.world, 0.02F, &camera, sizeof camera,
                                rows.data(), rows.size());
}

Vec3 applied(const ThrongMatrix& matrix, glm::vec4 point) {
  return point * std::bit_cast<glm::mat3x4>(matrix);
}

Bytes strollers(int people) {
  return exported(bystanders(people, 36).set("square", R"("dwellTime": [0, 4])"));
}

}  // namespace

class QueryTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void thoseNearbyAreExactlyThoseWithinTheRadius() {
    Game game(exported(crowd(300).set("spawner", R"("spawnRate": 60)")));
    Random random(3);
    for (int tick = 0; tick < 300; ++tick) {
      if (tick == 200) {
        const auto saved = listed<std::uint8_t>(throng_world_save, game.world);
        must(throng_world_restore(game.step(200).world, saved.data(), saved.size()));
      } else {
        game.step();
      }
      const Vec3 centre = Vec3(-8, 0.5F, 0) + atHeight(random.inDisc(5), 0);
      const float radius = random.between(0, 5);
      std::vector<std::pair<float, ThrongAgent>> expected;
      for (const ThrongTransform& agent : game.transforms()) {
        if (const float squared = lengthSquared(flat(fromHost(agent.position) - centre));
            squared <= square(radius)) {
          expected.emplace_back(squared, agent.agent);
        }
      }
      std::ranges::sort(expected);
      const ThrongVec3 middle = toHost(centre);
      QVERIFY(
          std::ranges::equal(listed<ThrongAgent>(throng_world_nearby, game.world, &middle, radius),
                             expected | std::views::values));
      float density = 0;
      must(throng_world_density(game.world, &middle, std::max(radius, 0.01F), &density));
      VERIFY_NEAR(density * 3.14159 * square(radius), expected.size(), 0.1);
    }
  }

  void aBoxTurnsAndMindsItsHeight() {
    Game game(exported(TestLevel::plaza()));
    const ThrongAgent agent = game.spawn("person", {3, 0, 3}, {});
    const auto inside = [&](ThrongBox box) {
      return listed<ThrongAgent>(throng_world_in_box, game.world, &box, sizeof box);
    };
    QCOMPARE(inside({{0, 1, 0}, {1, 0, 1}, 1, 1, 10}), std::vector{agent});
    QVERIFY(inside({{0, 1, 0}, {1, 0, -1}, 1, 1, 10}).empty());
    QVERIFY(inside({{0, 4, 0}, {1, 0, 1}, 1, 1, 10}).empty());
  }

  void aPathTakesLinksAndTheGroundLeavesOutGates() {
    Game game(exported(overTheWall(0).add(
        R"("pen": {"type": "Volume", "effect": "blocker", "position": [20, 1, 10], "size": [6, 2, 6]})")));
    const ThrongVec3 west{-10, 0, 8};
    const ThrongVec3 east{10, 0, 8};
    const auto path =
        listed<ThrongVec3>(throng_world_path, game.world, &west, &east, game.find("person"));
    QCOMPARE(path.size(), 4U);
    VERIFY_NEAR(path[1].x, -2, 0.01);
    QVERIFY(listed<ThrongVec3>(throng_world_path, game.world, &east, &west, 0U).empty());
    ThrongVec3 ground{20, 0, 10};
    QCOMPARE(throng_world_nearest_ground(game.world, &ground, 2, &ground), THRONG_NOT_FOUND);
    must(throng_world_nearest_ground(game.world, &ground, 0, &ground));
    VERIFY_BETWEEN(glm::distance(fromHost(ground), Vec3(20, 0, 10)), 2.9, 3.6);
  }

  void aPlaceListsItsHoldersAndItsQueue() {
    Game game(exported(crowd(6)
                           .set("goal", R"("capacity": 2, "dwellTime": [900, 900])")
                           .addQueue("goal", 3, {7, 0, 0}, {-0.9F, 0, 0})));
    QCOMPARE(
        listed<ThrongAgent>(throng_world_holders, game.step(900).world, game.find("goal")).size(),
        2U);
    const auto queue = listed<ThrongAgent>(throng_world_queue, game.world, game.find("goal"));
    QCOMPARE(queue.size(), 3U);
    VERIFY_CONTAINS(listed<char>(throng_world_why, game.world, queue[1]).data(),
                    "Number 2 in the queue for goal.\n");
  }

  void aHitNamesThePartAndPassesBesideTheBody() {
    Game game(exported(
        stroll()
            .set("spawner", R"("spawnNum": 0)")
            .set(
                "person",
                R"("builds": [{"build": "man"}], "meshMinScale3D": [1, 1, 1], "meshMaxScale3D": [1, 1, 1])")));
    game.spawn("person", Vec3(0), {0, 0, 1});
    const auto partAt = [&](float x, float y) {
      const ThrongVec3 from{x, y, 5};
      const ThrongVec3 to{x, y, -5};
      ThrongHit hit{};
      must(throng_world_hit(game.world, &from, &to, &hit, sizeof hit));
      return hit.agent != 0 && std::abs(hit.point.z) < 0.3F ? hit.part : -1;
    };
    QCOMPARE(partAt(0, 1.68F), THRONG_PART_HEAD);
    QCOMPARE(partAt(0, 1.25F), THRONG_PART_SPINE);
    QCOMPARE(partAt(0.11F, 0.4F), THRONG_PART_LEFT_LEG);
    QCOMPARE(partAt(-0.22F, 1.2F), THRONG_PART_RIGHT_ARM);
    QCOMPARE(partAt(0.22F, 1.72F), -1);
    QCOMPARE(partAt(0, 2), -1);
  }

  void aCameraThatLooksDownSeesEveryoneUnderIt() {
    Game game(exported(bystanders(200, 36)));
    const ThrongPlayer player{.position = {0, 25, 0},
                              .forward = {0, -1, 0},
                              .field_of_view = 60,
                              .aspect = 2,
                              .up = {0, 0, 1}};
    must(throng_world_set_players(game.step(600).world, &player, sizeof player, 1));
    const ThrongCamera camera{.position = {0, 26.6F, 0},
                              .forward = player.forward,
                              .up = player.up,
                              .field_of_view = 60,
                              .aspect = 2};
    const std::vector<ThrongInstance> drawn = instancesOf(game.step(10), camera);
    int inside = 0;
    for (const ThrongTransform& agent : game.transforms()) {
      const float beyond =
          std::max(std::abs(agent.position.x) - 15.36F, std::abs(agent.position.z) - 7.68F);
      if (beyond < 0 || beyond > 3) {
        QCOMPARE((game.stateOf(agent.agent).flags & THRONG_FLAG_SEEN) != 0, beyond < 0);
        QCOMPARE(std::ranges::count(drawn, agent.agent, &ThrongInstance::agent),
                 beyond < 0 ? 1 : 0);
        inside += beyond < 0 ? 1 : 0;
      }
    }
    VERIFY_BETWEEN(inside, 40, 110);
  }

  void instancesAgreeWithTheReadsThatTheyReplace() {
    for (const std::int32_t axes :
         {THRONG_AXES_GLTF, THRONG_AXES_UNITY, THRONG_AXES_UNREAL, THRONG_AXES_GODOT}) {
      Game game(strollers(150), {}, axes);
      const float unit = axesPresets()[axes].unit;
      const auto clips = listed<ThrongClip>(throng_pack_clips, game.step(300).pack, 0U);
      const auto weights = listed<ThrongClipWeight>(throng_world_clip_weights, game.world, 0.02F);
      std::vector<ThrongClipRows> rows;
      while (rows.size() < clips.size()) {
        rows.push_back({static_cast<std::uint32_t>(1 + 200 * rows.size()), 101});
      }
      const auto drawn =
          instancesOf(game, {.field_of_view = 360, .lod_distances = {6 * unit, 14 * unit}}, rows);
      QCOMPARE(drawn.size(), 150U);
      int inStep = 0;
      for (const ThrongInstance& instance : drawn) {
        ThrongTransform own{};
        must(throng_world_transform(game.world, instance.agent, 0.02F, &own, sizeof own));
        const Vec3 point = Vec3(0.3F, 0.5F, 0.7F) * unit;
        const Quat turn(own.rotation.w, own.rotation.x, own.rotation.y, own.rotation.z);
        VERIFY_BETWEEN(
            glm::distance(applied(instance.matrix, {point, 1}),
                          fromHost(own.position) + turn * (point * fromHost(own.scale))) /
                unit,
            0, 0.002);
        QCOMPARE(instance.look, game.stateOf(instance.agent).look);
        const float time =
            (instance.rows[0] - static_cast<float>(rows.at(instance.clips[0]).first_row)) / 100 *
            clips[instance.clips[0]].duration;
        const bool isPlayed = std::ranges::any_of(weights, [&](const ThrongClipWeight& weight) {
          return weight.agent == instance.agent && weight.clip == instance.clips[0] &&
                 std::abs(weight.time - time) < 0.01F;
        });
        QVERIFY(isPlayed || instance.lod > 0);
        inStep += isPlayed ? 1 : 0;
      }
      VERIFY_BETWEEN(inStep, 120, 150);
    }
  }

  void budgetsGoToTheNearest() {
    Game game(strollers(150));
    const ThrongCamera camera{.position = {0, 1, 0}, .field_of_view = 360, .lod_budgets = {5, 20}};
    std::array<ThrongInstance, 60> drawn{};
    std::size_t count = 0;
    must(throng_world_instances(game.step(30).world, 0, &camera, sizeof camera, nullptr, 0,
                                drawn.data(), sizeof drawn[0], drawn.size(), &count));
    QCOMPARE(count, 150U);
    QCOMPARE(std::ranges::count(drawn, 0U, &ThrongInstance::lod), 5);
    QCOMPARE(std::ranges::count(drawn, 1U, &ThrongInstance::lod), 20);
    QVERIFY(std::ranges::is_sorted(drawn, {}, &ThrongInstance::lod));
    const float last = glm::length(applied(drawn.back().matrix, {0, 0, 0, 1}));
    VERIFY_NEAR(listed<ThrongAgent>(throng_world_nearby, game.world, &camera.position, last).size(),
                60, 2);
  }

  void eventsAreKeptUntilTakenAndAPreRollCanBeSpread() {
    const Bytes pack = exported(cornerLevel().set("", R"("preRoll": 3)"));
    Game plain(pack);
    Game game(pack, {.defers_pre_roll = 1, .keeps_events = 1});
    std::uint32_t left = 0;
    must(throng_world_pre_roll(game.world, 50, &left));
    QCOMPARE(left, 40U);
    must(throng_world_pre_roll(game.world, 50, &left));
    QCOMPARE(game.hash(), plain.hash());
    std::size_t total = 0;
    for (int tick = 0; tick < 600; ++tick) {
      total += plain.step().events().size();
    }
    ThrongEvent first{};
    std::size_t count = 0;
    must(throng_world_take_events(game.step(600).world, &first, sizeof first, 1, &count));
    QCOMPARE(count, total);
    QCOMPARE(listed<ThrongEvent>(throng_world_take_events, game.world).size(), total - 1);
    QVERIFY(listed<ThrongEvent>(throng_world_take_events, game.world).empty());
    QCOMPARE(throng_world_take_events(plain.world, &first, sizeof first, 1, &count),
             THRONG_NOT_FOUND);
    QCOMPARE(throng_world_fire(game.world, "knok", 0), THRONG_NOT_FOUND);
    VERIFY_CONTAINS(throng_message(), "\"knok\"");
  }

  void aDebugDrawingHasEveryLayer() {
    struct Seen {
      ThrongWorld world;
      std::uint32_t layers = 0;
      std::string labels;
      ThrongStatus stepping = THRONG_OK;
    };
    Game game(exported(cornerLevel()));
    const ThrongObstacle crate{.position = {9, 0, 2}, .width = 1, .length = 1};
    must(throng_world_set_obstacles(game.world, &crate, sizeof crate, 1));
    Seen seen{game.step(60).world};
    ThrongDebugDraw request{[](void* user, const ThrongShape* shape) {
                              Seen& own = *static_cast<Seen*>(user);
                              own.layers |= shape->layer;
                              own.labels += shape->text;
                              own.stepping = throng_world_step(own.world);
                            },
                            &seen};
    must(throng_world_debug_draw(game.world, &request, sizeof request));
    QCOMPARE(seen.layers, THRONG_DRAW_LABELS - 1U);
    QCOMPARE(seen.stepping, THRONG_BUSY);
    VERIFY_CONTAINS(seen.labels, "Café: ");
    VERIFY_CONTAINS(seen.labels, "1 walking");
    seen.layers = 0;
    request.centre = {100, 0, 0};
    request.radius = 5;
    must(throng_world_debug_draw(game.world, &request, sizeof request));
    QCOMPARE(seen.layers, 0U);
  }
};

THRONG_SUITE(QueryTest);

}  // namespace throng::test

#include "query_test.moc"
