#include "model/analysis/playback.h"
#include "tests/support/checks.h"
#include "tests/support/game.h"
#include "tests/support/prefab_studio.h"
#include "tests/support/suite.h"
#include "tests/support/varied_scenes.h"

namespace throng::test {
namespace {

TestLevel stalls(const PrefabStudio& studio) {
  TestLevel level;
  level.level = studio.level();
  return level;
}

int arrivalsAt(Game& game, ThrongObject destination, int ticks) {
  int count = 0;
  for (int tick = 0; tick < ticks; ++tick) {
    for (const ThrongEvent& event : game.step().events()) {
      count += event.kind == THRONG_EVENT_REACHED && event.destination == destination ? 1 : 0;
    }
  }
  return count;
}

ThrongObject objectIn(const Game& game, const char* id) {
  ThrongObject object = 0;
  must(throng_world_find(game.world, nullptr, id, &object));
  return object;
}

Vec3 placeOf(const Game& game, const char* id) {
  ThrongObjectInfo info{};
  must(throng_world_object(game.world, objectIn(game, id), &info, sizeof info));
  return fromHost(info.position);
}

std::vector<ThrongAgent> peopleIn(const Game& game) {
  std::vector<ThrongAgent> agents;
  std::ranges::transform(game.transforms(), std::back_inserter(agents), &ThrongTransform::agent);
  return agents;
}

/// Replays a recording as the editor does, going back once, and returns the hash at its end.
std::uint64_t replayedHash(const TestLevel& level, ByteView bytes) {
  const auto recording = decodeRecording(bytes);
  if (!recording) {
    qFatal("%s", recording.error().message.c_str());
  }
  Playback playback({.pack = level.pack(), .replay = *recording});
  playback.follow({1});
  for (const Tick goal : {(*recording)->end, 5, (*recording)->end}) {
    playback.goTo(goal);
  }
  return playback.world().partedAt() ? 0 : playback.world().hash();
}

}  // namespace

class ChangingLevelTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aMovedDestinationTakesItsQueueAndItsPeople() {
    const PrefabStudio studio;
    Game game(exported(stalls(studio)));
    const std::vector<ThrongAgent> before = peopleIn(game.step(200));
    const ThrongVec3 spot{-20, 0, -20};
    const ThrongVec3 east{1, 0, 0};
    must(throng_world_move_object(game.world, game.find("a/till"), &spot, &east));
    QCOMPARE(peopleIn(game.step()), before);
    VERIFY_NEAR(glm::distance(placeOf(game, "a/line"), Vec3(-18, 0, -20)), 0, 0.001);
    while (arrivalsAt(game, game.find("a/till"), 1) == 0) {
    }
    const auto holders = listed<ThrongAgent>(throng_world_holders, game.world, game.find("a/till"));
    VERIFY_BETWEEN(
        glm::distance(fromHost(game.transformOf(holders.at(0)).position), fromHost(spot)), 0, 2.1);
    const ThrongVec3 sky{0, 40, 0};
    QCOMPARE(throng_world_move_object(game.world, game.find("hub"), &sky, nullptr),
             THRONG_BAD_ARGUMENT);
    QCOMPARE(throng_world_move_object(game.world, game.find("person"), &spot, nullptr),
             THRONG_BAD_ARGUMENT);
  }

  void aMovedAreaTakesItsOwnPeople() {
    Game game(exported(bystanders(20, 8).set("square", R"("dwellTime": [2, 4])")));
    const ThrongVec3 spot{20, 0, 10};
    must(throng_world_move_object(game.step(60).world, game.find("square"), &spot, nullptr));
    QCOMPARE(listed<ThrongAgent>(throng_world_nearby, game.step(1200).world, &spot, 6.0F).size(),
             20U);
  }

  void aPlacedPrefabIsUsedSavedAndRemoved() {
    const PrefabStudio studio;
    const Bytes pack = exported(stalls(studio));
    Game game(pack, {.is_recorded = 1});
    QCOMPARE(listed<ThrongPrefab>(throng_pack_prefabs, game.pack).at(1).prefab, "stall");
    const ThrongVec3 spot{0, 0, 20};
    const ThrongVec3 back{0, 0, -1};
    must(throng_world_place_prefab(game.step(30).world, "stall", "0 mine", &spot, &back));
    VERIFY_BETWEEN(arrivalsAt(game, objectIn(game.step(), "0 mine/till"), 3600), 5, 100);
    QCOMPARE(objectIn(game, "hub"), game.find("hub"));
    VERIFY_NEAR(glm::distance(placeOf(game, "0 mine/line"), Vec3(0, 0, 18)), 0, 0.001);
    // Its counter is not in the navmesh, and is walked round all the same.
    const ThrongVec3 behind{0, 0, 24};
    QVERIFY(listed<ThrongVec3>(throng_world_path, game.world, &spot, &behind, 0U).size() > 2);

    const auto saved = listed<std::uint8_t>(throng_world_save, game.world);
    Game other(pack);
    must(throng_world_restore(other.world, saved.data(), saved.size()));
    QCOMPARE(other.step(300).hash(), game.step(300).hash());

    const ThrongObject till = objectIn(game, "0 mine/till");
    must(throng_world_remove_prefab(game.world, "0 mine"));
    must(throng_world_remove_prefab(game.world, "a"));
    VERIFY_BETWEEN(arrivalsAt(game, game.find("b/till"), 1800), 5, 100);
    QCOMPARE(peopleIn(game).size(), 6U);
    QCOMPARE(throng_world_enable(game.world, till, 1), THRONG_NOT_FOUND);
    QCOMPARE(throng_world_place_prefab(game.world, "stall", "b", &spot, nullptr),
             THRONG_BAD_ARGUMENT);
    QCOMPARE(throng_world_place_prefab(game.world, "shed", "c", &spot, nullptr),
             THRONG_BAD_ARGUMENT);
    QCOMPARE(replayedHash(stalls(studio), listed<std::uint8_t>(throng_world_recording, game.world)),
             game.hash());
  }

  void ratesAndPopulationsAreTheGames() {
    Game game(exported(bystanders(20, 30)));
    const ThrongObject square = game.step().find("square");
    must(throng_world_set_population(game.world, square, 50));
    must(throng_world_set_rate(game.world, square, 2));
    VERIFY_NEAR(peopleIn(game.step(150)).size(), 30, 2);
    QCOMPARE(peopleIn(game.step(600)).size(), 50U);
    must(throng_world_set_population(game.world, square, 5));
    QCOMPARE(peopleIn(game.step(60)).size(), 5U);
    must(throng_world_set_population(game.world, square, -1));
    QCOMPARE(peopleIn(game.step(600)).size(), 20U);
    QCOMPARE(throng_world_set_rate(game.world, game.find("person"), 1), THRONG_BAD_ARGUMENT);
  }

  void aReloadKeepsEveryoneAndItsRecordingReplaysPieceByPiece() {
    const PrefabStudio studio;
    TestLevel level = stalls(studio);
    Game game(exported(level), {.is_recorded = 1, .keeps_events = 1});
    Bytes file;
    const auto takePiece = [&] {
      std::ranges::copy(listed<std::uint8_t>(throng_world_take_recording, game.world),
                        std::back_inserter(file));
    };
    const std::vector<ThrongAgent> before = peopleIn(game.step(100));
    const ThrongVec3 spot{0, 0, 20};
    must(throng_world_place_prefab(game.world, "b", "mine", &spot, nullptr));
    must(throng_world_take(game.world, before[0]));
    must(throng_world_go_to(game.world, before[1], &spot));
    for (const float x : {-4.0F, 4.0F}) {
      game.step(40);
      takePiece();
      level.addBlock({x, 0, 4}, {x + 1, 2, 7})
          .add(
              R"("0 new": {"type": "Destination", "position": [-9, 0, 22], "nextDestinations": ["hub"]})")
          .set("hub", R"("nextDestinations": ["0 new", "b/till"])");
      const Game next(exported(level));
      must(throng_world_reload(game.world, next.pack));
      QCOMPARE(peopleIn(game), before);
    }
    QCOMPARE(listed<ThrongEvent>(throng_world_take_events, game.world).at(0).archetype,
             objectIn(game, "person"));
    VERIFY_BETWEEN(arrivalsAt(game, objectIn(game, "0 new"), 2000), 1, 100);
    QCOMPARE(game.stateOf(before[0]).state, THRONG_STATE_TAKEN);
    VERIFY_BETWEEN(glm::distance(fromHost(game.transformOf(before[1]).position), fromHost(spot)), 0,
                   2);
    QCOMPARE(placeOf(game, "mine/till"), fromHost(spot));

    // Going back to a save replaces what an earlier piece has.
    const auto saved = listed<std::uint8_t>(throng_world_save, game.world);
    must(throng_world_release(game.world, before[0]));
    game.step(50);
    takePiece();
    must(throng_world_restore(game.world, saved.data(), saved.size()));
    game.step(70);
    takePiece();
    QCOMPARE(replayedHash(level, file), game.hash());
    QVERIFY(decodeRecording(ByteView(file).first(file.size() - 9)));
    std::size_t size = 0;
    QCOMPARE(throng_world_recording(game.world, nullptr, 0, &size), THRONG_NOT_FOUND);
    const Game mirrored(exported(level), {}, THRONG_AXES_UNITY);
    QCOMPARE(throng_world_reload(game.world, mirrored.pack), THRONG_BAD_ARGUMENT);
  }
};

THRONG_SUITE(ChangingLevelTest);

}  // namespace throng::test

#include "changing_level_test.moc"
