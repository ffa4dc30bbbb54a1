#include "tests/support/checks.h"
#include "tests/support/close_up_scenes.h"
#include "tests/support/game.h"

namespace throng::test {
namespace {

Bytes emptyCorner() {
  return exported(cornerLevel().set("spawner", R"("spawnNum": 0)"));
}

float shareOfClip(const Game& game, std::string_view name) {
  const auto clips = listed<ThrongClip>(throng_pack_clips, game.pack, 0U);
  float share = 0;
  for (const auto& weight : listed<ThrongClipWeight>(throng_world_clip_weights, game.world, 0.0F)) {
    share += weight.clip >= 0 && clips.at(weight.clip).name == name ? weight.weight : 0;
  }
  return share;
}

}  // namespace

class ApiTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void findsObjectsAndTheirHandOverProperties() {
    const Game game(
        exported(cornerLevel().set("exit", R"("name": "Twin")").set("gait", R"("name": "Twin")")));
    QCOMPARE(game.find("Café"), game.find("marker"));
    QCOMPARE(game.infoOf("person").asset_key, "people/adult");
    QCOMPARE(game.infoOf("person").ambient_sound_cue, "murmur");
    ThrongObject found = 0;
    QCOMPARE(throng_pack_find(game.pack, nullptr, "Twin", &found), THRONG_NOT_FOUND);
    VERIFY_CONTAINS(throng_message(), "more than one object is called \"Twin\"");
    must(throng_pack_find(game.pack, "Destination", "Twin", &found));
    QCOMPARE(found, game.find("exit"));
  }

  void aSpawnedAgentWalksToItsDestinationAndItsHandleGoesStale() {
    Game game(emptyCorner());
    const ThrongAgent agent = game.spawn("person", {8, 0, 3}, {1, 0, 0}, game.find("exit"));
    QCOMPARE(game.step(30).stateOf(agent).destination, game.find("exit"));
    QCOMPARE(game.stateOf(agent).state, THRONG_STATE_WALKING);
    QVERIFY(game.step(450).transforms().empty());
    const ThrongAgent next = game.spawn("person", {8, 0, 3}, {1, 0, 0});
    QCOMPARE(throng_world_remove(game.world, agent), THRONG_STALE_HANDLE);
    VERIFY_NEAR(game.step(60).transformOf(next).position.x, 8, 0.01);
    must(throng_world_remove(game.world, next));
    QCOMPARE(game.step().events().at(0).kind, THRONG_EVENT_REMOVED);
    QVERIFY(game.transforms().empty());
  }

  void aShotHitsAndKills() {
    Game game(emptyCorner());
    const ThrongAgent agent = game.spawn("person", {8, 0, 3}, {1, 0, 0});
    const ThrongVec3 from{2, 1, 3};
    const ThrongVec3 to{12, 1, 3};
    ThrongAgent hit = 0;
    ThrongVec3 point{};
    must(throng_world_hit_test(game.world, &from, &to, &hit, &point));
    QCOMPARE(hit, agent);
    VERIFY_BETWEEN(point.x, 7.5, 7.9);
    must(throng_world_damage(game.world, hit, 1000, &from));
    QCOMPARE(game.step().stateOf(agent).state, THRONG_STATE_DEAD);
    must(throng_world_hit_test(game.world, &from, &to, &hit, nullptr));
    QCOMPARE(hit, 0U);
  }

  void peopleWalkRoundAnObstacleAndAMovingOnePushesThem() {
    Game game(emptyCorner());
    ThrongObstacle cart{.position = {12, 0, 3}, .radius = 0.8F};
    must(throng_world_set_obstacles(game.world, &cart, sizeof cart, 1));
    game.spawn("person", {7, 0, 3}, {1, 0, 0}, game.find("exit"));
    float nearest = 100;
    for (int tick = 0; tick < 600 && !game.step().transforms().empty(); ++tick) {
      nearest = std::min(
          nearest, glm::distance(fromHost(game.transforms()[0].position), fromHost(cart.position)));
    }
    QVERIFY(game.transforms().empty());
    VERIFY_BETWEEN(nearest, 0.9, 1.8);

    const ThrongAgent idler = game.spawn("person", {8, 0, 3.2}, {1, 0, 0});
    for (cart.velocity.x = -1; cart.position.x > 5; cart.position.x -= 1.0F / 30) {
      must(throng_world_set_obstacles(game.world, &cart, sizeof cart, 1));
      const Vec3 at = fromHost(game.step().transformOf(idler).position);
      VERIFY_BETWEEN(glm::distance(at, fromHost(cart.position)), 0.8, 10);
    }
  }

  void aTallObstacleReachesUpAndClearsItsVeryCentre() {
    for (const float height : {3.0F, 6.0F}) {
      Game game(emptyCorner());
      const ThrongAgent agent = game.spawn("person", {8, 0, 3}, {1, 0, 0});
      const ThrongObstacle pillar{.position = {8, -4, 3}, .radius = 0.5F, .height = height};
      must(throng_world_set_obstacles(game.world, &pillar, sizeof pillar, 1));
      const Vec3 end = fromHost(game.step(90).transformOf(agent).position);
      QCOMPARE(glm::distance(end, Vec3(8, 0, 3)) > 0.6F, height > 4);
    }
  }

  void aBodysTransformCarriesItsFall() {
    Game game(emptyCorner());
    const ThrongAgent agent = game.spawn("person", {8, 0, 3}, {1, 0, 0});
    must(throng_world_damage(game.world, agent, 1000, nullptr));
    VERIFY_BETWEEN(std::abs(game.step(75).transformOf(agent).position.x - 8), 0.2, 1);
  }

  void clipWeightsAreEnoughToPoseWith() {
    Game game(emptyCorner());
    const ThrongAgent agent = game.spawn("person", {8, 0, 3}, {1, 0, 0});
    const auto clips = listed<ThrongClip>(throng_pack_clips, game.pack, 0U);
    must(throng_world_set_parameter(game.world, agent, "glad", 1));
    must(throng_world_set_clip(game.step(30).world, agent, "run"));
    for (int tick = 0; tick < 200; ++tick) {
      float above = 1;  // What the higher layers leave of the head.
      const auto weights =
          listed<ThrongClipWeight>(throng_world_clip_weights, game.step().world, 0.03F);
      for (const ThrongClipWeight& weight : weights | std::views::reverse) {
        VERIFY_BETWEEN(weight.time, 0, clips.at(weight.clip).duration);
        if (weight.layer > 0) {
          VERIFY_NEAR(weight.weight, above * weight.opacity, 1e-5);
          above -= weight.weight;
        }
      }
    }
  }

  void aClosedGateStopsASlide() {
    Game game(emptyCorner());
    const ThrongVec3 from{16, 0, 3};
    const ThrongVec3 to{18, 0, 3};
    ThrongVec3 end{};
    must(throng_world_slide(game.world, &from, &to, &end));
    VERIFY_NEAR(end.x, 18, 1e-3);
    must(throng_world_enable(game.world, game.find("door"), 1));
    must(throng_world_slide(game.step().world, &from, &to, &end));
    VERIFY_BETWEEN(end.x, 16, 16.8);
  }

  void scriptHearsTheGameAndAnswers() {
    Game game(emptyCorner());
    must(throng_world_fire(game.world, "knock", 0));
    QCOMPARE(game.step().events().at(0).name, "who's there");
    QVERIFY(game.step().events().empty());
    must(throng_world_send(game.world, game.find("answer"), "send", 0));
    QCOMPARE(game.step().events().at(0).node, game.find("answer"));
    QCOMPARE(throng_world_send(game.world, game.find("answer"), "shout", 0), THRONG_BAD_ARGUMENT);
    VERIFY_CONTAINS(throng_message(), "has no input \"shout\"");
  }

  void aGameRaisesStimuliAndHearsOfBumps() {
    Game game(emptyCorner());
    const ThrongAgent agent = game.spawn("person", {8, 0, 3}, {1, 0, 0});
    const ThrongAgent other = game.spawn("person", {5, 0, 3}, {1, 0, 0});
    must(throng_world_stimulate_on_agent(game.world, game.find("noise"), other));
    QCOMPARE(game.step(30).stateOf(agent).behavior, game.find("stare"));
    QCOMPARE(game.stateOf(other).behavior, 0U);
    must(throng_world_stop_stimulus(game.world, game.find("noise"), other));
    QCOMPARE(game.step(70).stateOf(agent).behavior, 0U);
    QCOMPARE(throng_world_stimulate_on_player(game.world, game.find("door"), 0),
             THRONG_BAD_ARGUMENT);
    VERIFY_CONTAINS(throng_message(), "\"door\" is not a stimulus");

    const std::array<ThrongPlayer, 2> players = {
        {{.position = {18, 0, 3}}, {.position = {7.5F, 0, 3}, .velocity = {3, 0, 0}}}};
    must(throng_world_set_players(game.world, players.data(), sizeof players[0], 2));
    const ThrongEvent bump = game.step().events().at(0);
    QCOMPARE(bump.kind, THRONG_EVENT_BUMPED);
    QCOMPARE(bump.agent, agent);
    QCOMPARE(bump.player, 1U);
    VERIFY_NEAR(bump.speed, 3, 0.1);
  }

  void aGameSetsTheClockAndVariables() {
    Game game(emptyCorner());
    must(throng_world_set_hour(game.world, 23.5F));
    must(throng_world_set_variable(game.world, "alert", 3));
    float number = 0;
    must(throng_world_hour(game.step(1800).world, &number));
    VERIFY_NEAR(number, 0.5, 0.001);
    must(throng_world_variable(game.world, "alert", &number));
    QCOMPARE(number, 3.0F);
    QCOMPARE(throng_world_variable(game.world, "alarm", &number), THRONG_NOT_FOUND);
    QCOMPARE(throng_world_set_hour(game.world, 25), THRONG_BAD_ARGUMENT);
  }

  void clipsAndParametersShowInTheWeights() {
    Game game(emptyCorner());
    const ThrongAgent agent = game.spawn("person", {8, 0, 3}, {1, 0, 0});
    QCOMPARE(shareOfClip(game.step(30), "wave"), 0.0F);
    must(throng_world_set_parameter(game.world, agent, "glad", 1));
    VERIFY_BETWEEN(shareOfClip(game.step(30), "wave"), 0.5, 1);
    QCOMPARE(listed<ThrongClipWeight>(throng_world_clip_weights, game.world, 0.0F).back().mask,
             game.find("head"));
    must(throng_world_set_clip(game.world, agent, "sit"));
    VERIFY_NEAR(shareOfClip(game.step(30), "sit"), 1, 1e-3);
    QCOMPARE(throng_world_set_clip(game.world, agent, "juggle"), THRONG_NOT_FOUND);
  }

  void aCloseUpAimsDucksAndCarriesWhatThePackGives() {
    const TestLevel level = withBox(standing()).set("spawner", R"("spawnNum": 0)");
    Game game(exported(level), {}, THRONG_AXES_UNREAL);
    const ThrongAgent agent = game.spawn("person", {0, 0, 0}, {1, 0, 0});
    QCOMPARE(game.stateOf(agent).held_pose, game.find("carry"));
    const auto eyesIn = [&](const ThrongCloseUp& closeUp) {
      for (int tick = 0; tick < 45; ++tick) {
        listed<ThrongMatrix>(throng_world_close_ups, game.step().world, 0.0F, &closeUp,
                             sizeof closeUp, 1U);
      }
      ThrongVec3 eyes{};
      must(throng_world_eyes(game.world, agent, &eyes));
      return fromHost(eyes);
    };
    VERIFY_BETWEEN(eyesIn({.agent = agent}).z, 160, 168);
    VERIFY_BETWEEN(eyesIn({.agent = agent, .aim = {0, 1, 0}}).y, 5, 20);
    VERIFY_BETWEEN(eyesIn({.agent = agent, .cover_height = 120}).z, 100, 115);
    VERIFY_BETWEEN(eyesIn({.agent = agent, .distance = 4000, .cover_height = 120}).z, 160, 168);
    VERIFY_BETWEEN(eyesIn({.agent = agent, .skipped = THRONG_STEP_COVER, .cover_height = 120}).z,
                   160, 168);

    const std::array<ThrongCloseUp, 2> twice = {{{.agent = agent}, {.agent = agent}}};
    std::size_t count = 0;
    QCOMPARE(
        throng_world_close_ups(game.world, 0, twice.data(), sizeof twice[0], 2, nullptr, 0, &count),
        THRONG_BAD_ARGUMENT);
    VERIFY_CONTAINS(throng_message(), "listed twice");
  }

  void structsMayBeShorterOrLonger() {
    Game game(emptyCorner());
    const ThrongAgent agent = game.spawn("person", {8, 0, 3}, {1, 0, 0});
    ThrongAgentState older{.health = -5};
    must(throng_world_agent(game.world, agent, &older, offsetof(ThrongAgentState, health)));
    QCOMPARE(older.archetype, game.find("person"));
    QCOMPARE(older.health, -5.0F);

    struct {
      ThrongPlayer known;
      std::uint32_t later;
    } newer{{.forward = {0, 0, 1}}, 0};
    QCOMPARE(throng_world_set_players(game.world, &newer.known, sizeof newer, 1), THRONG_OK);
    newer.later = 1;
    QCOMPARE(throng_world_set_players(game.world, &newer.known, sizeof newer, 1),
             THRONG_BAD_ARGUMENT);
    VERIFY_CONTAINS(throng_message(), "too old");
  }

  void aLeanPackPlaysTheSameAndSaysWhatItLacks() {
    const Bytes rich = exported(cornerLevel());
    const Bytes lean = exported(cornerLevel(), {.hasMeshes = false, .hasClipData = false});
    QCOMPARE(exported(cornerLevel()), rich);
    QVERIFY(5 * lean.size() < rich.size());
    Game full(rich);
    Game game(lean);
    QCOMPARE(game.step(300).hash(), full.step(300).hash());
    QCOMPARE(shareOfClip(game, "walk"), shareOfClip(full, "walk"));
    std::size_t count = 0;
    QCOMPARE(throng_world_poses(game.world, 0, nullptr, 0, nullptr, 0, &count), THRONG_NOT_FOUND);
    VERIFY_CONTAINS(throng_message(), "without clip data");
    QCOMPARE(throng_pack_mesh(game.pack, 0, nullptr, sizeof(ThrongMeshPart), 0, &count),
             THRONG_NOT_FOUND);
    VERIFY_CONTAINS(throng_message(), "without meshes");
  }

  void anExceptionStopsAtTheBoundary() {
    const ThrongBehavior faulty{"Drift", [](void*, const ThrongBehaviorCall*, ThrongDirective*) {
                                  throw std::runtime_error("the game's fault");
                                }};
    const Game game(emptyCorner(), {.behavior_count = 1, .behaviors = &faulty});
    const ThrongSpawn spawn{.archetype = game.find("drifter"), .position = {8, 0, 3}};
    must(throng_world_spawn(game.world, &spawn, sizeof spawn));
    QCOMPARE(throng_world_step(game.world), THRONG_FAILED);
    VERIFY_CONTAINS(throng_message(), "the game's fault");
    QCOMPARE(throng_world_step(game.world), THRONG_FAILED);
  }
};

THRONG_SUITE(ApiTest);

}  // namespace throng::test

#include "api_test.moc"
