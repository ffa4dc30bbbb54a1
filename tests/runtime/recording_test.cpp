#include "tests/support/checks.h"
#include "tests/support/game.h"
#include "tests/support/program.h"
#include "tests/support/run.h"
#include "tests/support/test_files.h"

namespace throng::test {
namespace {

void drift(void* /*user*/, const ThrongBehaviorCall* call, ThrongDirective* directive) {
  if (call->world != 0 && throng_world_step(call->world) != THRONG_BUSY) {
    qFatal("a callback stepped the world");
  }
  directive->velocity.x = std::stof(call->parameter_values[0]);
  directive->is_done = call->seconds > 4 ? 1 : 0;
}

const ThrongBehavior driftBehavior{"Drift", drift};

std::int32_t isBeyondTheFog(void* /*user*/, const ThrongVec3* eye, const ThrongVec3* point) {
  return glm::distance(fromHost(*eye), fromHost(*point)) > 7 ? 1 : 0;
}

void onThreeThreads(void* /*user*/, std::size_t count, ThrongTask task, void* context) {
  plainThreads(3)(count, [&](std::size_t index) { task(context, index); });
}

const ThrongWorldOptions withEveryHook{.seed = 5,
                                       .has_seed = 1,
                                       .is_recorded = 1,
                                       .behavior_count = 1,
                                       .behaviors = &driftBehavior,
                                       .parallel_for = onThreeThreads,
                                       .is_sight_blocked = isBeyondTheFog};

/// Five seconds, with an input of every kind.
void play(Game& game) {
  const ThrongPlayer player{.position = {15, 0, 4}, .forward = {-1, 0, 0}};
  const ThrongObstacle cart{.position = {6, 0, 3}, .radius = 0.5F};
  must(throng_world_set_players(game.world, &player, sizeof player, 1));
  must(throng_world_set_obstacles(game.world, &cart, sizeof cart, 1));
  game.spawn("drifter", {9, 0, 2}, {1, 0, 0});
  const auto people = game.step(90).transforms();
  must(throng_world_damage(game.world, people.at(2).agent, 1000, nullptr));
  must(throng_world_remove(game.world, people.at(3).agent));
  must(throng_world_set_clip(game.world, people.at(4).agent, "cheer"));
  must(throng_world_set_parameter(game.world, people.at(5).agent, "glad", 1));
  must(throng_world_panic(game.world, &people.at(6).position, 1));
  must(throng_world_enable(game.world, game.find("door"), 1));
  must(throng_world_fire(game.world, "knock", 0));
  must(throng_world_send(game.world, game.find("answer"), "send", 0));
  game.step(59);
}

Outcome replay(const Game& game, const QString& level) {
  const Scratch scratch;
  const Bytes bytes = listed<std::uint8_t>(throng_world_recording, game.world);
  const QString path = scratch.write(
      "game.throngrec", {reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)});
  return runThrong({"run", level, "--inputs", path, "--json"});
}

QString cornerFile() {
  return sourcePath("tests/scenes/corner.throng");
}

}  // namespace

class RecordingTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void theGamesHooksChangeTheRunAndItsThreadsDoNot() {
    const Bytes pack = exported(cornerLevel());
    const auto hashWith = [&](const std::function<void(ThrongWorldOptions&)>& change) {
      ThrongWorldOptions options = withEveryHook;
      change(options);
      Game game(pack, options);
      play(game);
      return game.hash();
    };
    const std::uint64_t usual = hashWith([](auto& options) { options.is_recorded = 0; });
    QCOMPARE(hashWith([](auto& options) { options.parallel_for = nullptr; }), usual);
    QVERIFY(hashWith([](auto& options) { options.behavior_count = 0; }) != usual);
    QVERIFY(hashWith([](auto& options) { options.is_sight_blocked = nullptr; }) != usual);
  }

  void theCommandLineReplaysAGameWithoutItsCode() {
    Game game(exported(cornerLevel(), {.hasMeshes = false, .hasClipData = false}), withEveryHook);
    play(game);
    const Outcome outcome = replay(game, cornerFile());
    QCOMPARE(outcome.status, 0);
    QCOMPARE(outcome.json().find("hash")->text(), toHex(game.hash()));
  }

  void aReplayOnAChangedLevelSaysWhenItParts() {
    const Scratch scratch;
    Game game(exported(cornerLevel()), withEveryHook);
    play(game);
    scratch.write("kiosk.throngprefab", contentOf(sourcePath("tests/scenes/kiosk.throngprefab")));
    const Outcome outcome = replay(
        game,
        scratch.write("changed.throng", contentOf(cornerFile()).replace("[3, 0, 9]", "[3, 0, 8]")));
    QCOMPARE(outcome.status, 1);
    VERIFY_CONTAINS(outcome.errors, "by tick 30");
  }

  void aSavedWorldGoesOnAsTheOriginalDoes() {
    const Bytes pack = exported(cornerLevel());
    Game original(pack, withEveryHook);
    play(original);
    must(throng_world_enable(original.world, original.find("door"), 0));
    const Bytes saved = listed<std::uint8_t>(throng_world_save_with_recording, original.world);
    Game copy(pack, withEveryHook);
    must(throng_world_restore(copy.world, saved.data(), saved.size()));
    QCOMPARE(copy.step(300).hash(), original.step(300).hash());
    QCOMPARE(replay(copy, cornerFile()).json().find("hash")->text(), toHex(copy.hash()));
  }

  void aPlainSaveLeavesOutTheRecordingAndItsOwnWorldStillCarriesThatOn() {
    const Bytes pack = exported(cornerLevel());
    ThrongWorldOptions unrecorded = withEveryHook;
    unrecorded.is_recorded = 0;
    Game plain(pack, unrecorded);
    Game game(pack, withEveryHook);
    play(plain);
    play(game);
    const Bytes saved = listed<std::uint8_t>(throng_world_save, game.world);
    QVERIFY(saved == listed<std::uint8_t>(throng_world_save, plain.world));

    play(game);
    must(throng_world_restore(game.world, saved.data(), saved.size()));
    const std::uint64_t hash = game.step(200).hash();
    const Outcome outcome = replay(game, cornerFile());
    QCOMPARE(outcome.status, 0);
    QCOMPARE(outcome.json().find("hash")->text(), toHex(hash));
  }

  void aReplayOutlivesARenameAndANewTickRate() {
    const Scratch scratch;
    Game game(exported(cornerLevel()), withEveryHook);
    play(game);
    const auto replayOn = [&](const TestLevel& level) {
      const Bytes pack = exported(level);
      return replay(game,
                    scratch.write("edited.throngpack",
                                  {reinterpret_cast<const char*>(pack.data()), std::ssize(pack)}));
    };
    QCOMPARE(
        replayOn(
            cornerLevel().set("door", R"("name": "Gate")").add(R"("a": {"type": "Archetype"})"))
            .status,
        0);
    const Outcome faster = replayOn(cornerLevel().set("", R"("tickRate": 60)"));
    QCOMPARE(faster.json().find("ticks")->number(), 300);
    VERIFY_CONTAINS(faster.errors, "by tick 60");
  }

  void theGameReadsWhatARestoreHasChanged() {
    Game game(exported(cornerLevel()));
    game.spawn("drifter", {9, 0, 2}, {1, 0, 0});
    const ThrongAgent drifter = game.step(1).transforms().front().agent;
    const ThrongAgent other = game.step(60).transforms().back().agent;
    const Bytes saved = listed<std::uint8_t>(throng_world_save, game.world);
    const Game patched(exported(cornerLevel().remove("drifter")));
    must(throng_world_restore(patched.world, saved.data(), saved.size()));

    ThrongRestoreChange change{};
    std::size_t count = 0;
    must(throng_world_restore_changes(patched.world, &change, sizeof change, 1, &count));
    QCOMPARE(count, 1U);
    QCOMPARE(change.kind, THRONG_CHANGE_REMOVED);
    QCOMPARE(change.agent, drifter);
    QCOMPARE(change.object, "drifter");
    ThrongAgentState state{};
    QCOMPARE(throng_world_agent(patched.world, drifter, &state, sizeof state), THRONG_STALE_HANDLE);
    QCOMPARE(throng_world_agent(patched.world, other, &state, sizeof state), THRONG_OK);
  }

  void aRestoreFromAGameWithOtherBehavioursEndsTheRecording() {
    const Bytes pack = exported(cornerLevel());
    const Bytes saved = listed<std::uint8_t>(throng_world_save_with_recording,
                                             Game(pack, {.is_recorded = 1}).world);
    const Game game(pack, withEveryHook);
    must(throng_world_restore(game.world, saved.data(), saved.size()));
    std::size_t size = 0;
    QCOMPARE(throng_world_recording(game.world, nullptr, 0, &size), THRONG_NOT_FOUND);
    VERIFY_CONTAINS(throng_message(), "another pack or behaviours");
  }

  void aSaveInALaterFormatIsRefusedByName() {
    const Game game(exported(cornerLevel()));
    Bytes saved = listed<std::uint8_t>(throng_world_save, game.world);
    std::ranges::search(saved, std::string_view(throng_version())).front() = '9';
    ++saved[std::string_view("THRONGSV").size()];
    const std::uint64_t checksum = hashBytes(ByteView(saved).first(saved.size() - 8));
    std::memcpy(&saved[saved.size() - 8], &checksum, 8);
    QCOMPARE(throng_world_restore(game.world, saved.data(), saved.size()), THRONG_BAD_DATA);
    VERIFY_CONTAINS(throng_message(), "is from Throng 9.");
  }

  void aDamagedSaveChangesNothing() {
    Game game(exported(cornerLevel()));
    Bytes saved = listed<std::uint8_t>(throng_world_save, game.step(60).world);
    const std::uint64_t hash = game.step(10).hash();
    QCOMPARE(throng_world_restore(game.world, saved.data(), saved.size() - 1), THRONG_BAD_DATA);
    saved[saved.size() / 2] ^= 1U;
    QCOMPARE(throng_world_restore(game.world, saved.data(), saved.size()), THRONG_BAD_DATA);
    QCOMPARE(game.hash(), hash);
  }
};

THRONG_SUITE(RecordingTest);

}  // namespace throng::test

#include "recording_test.moc"
