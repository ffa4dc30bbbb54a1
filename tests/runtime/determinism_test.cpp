// The scene whose hash is pinned uses every feature, and its hash does not depend on the game.

#include <cfenv>
#include <thread>

#include "model/document/level_file.h"
#include "model/document/level_types.h"
#include "tests/platforms/game_inputs.h"
#include "tests/support/checks.h"
#include "tests/support/game.h"
#include "tests/support/test_files.h"

#ifdef __SSE__
#include <pmmintrin.h>
#endif

namespace throng::test {
namespace {

constexpr Tick pinnedTicks = 120 * 30;

TestLevel everything() {
  TestLevel scene;
  scene.level = loadLevel(sourcePath("tests/scenes/everything.throng"))->level;
  return scene;
}

ThrongWorldOptions pinnedOptions() {
  ThrongWorldOptions options{};
  add_callbacks(&options);
  return options;
}

/// A hash of the hashes of every tick, since a difference may not last until the end.
std::uint64_t historyOf(const Bytes& pack, const ThrongWorldOptions& options) {
  Game game(pack, options);
  Hasher history;
  for (Tick tick = 0; tick < pinnedTicks; ++tick) {
    give_inputs(game.pack, game.world, tick);
    history.add(game.step().hash());
  }
  return history.value();
}

void runOnThreads(void* /*user*/, std::size_t count, ThrongTask task, void* context) {
  std::vector<std::jthread> threads;
  threads.reserve(count);
  for (std::size_t index = 0; index < count; ++index) {
    threads.emplace_back(task, context, index);
  }
}

/// While it lives, this thread and those that it starts round up, and flush tiny numbers.
class OddFloatMode {
 public:
  OddFloatMode() {
    std::fegetenv(&before_);
    std::fesetround(FE_UPWARD);
#ifdef __SSE__
    _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
    _MM_SET_DENORMALS_ZERO_MODE(_MM_DENORMALS_ZERO_ON);
#endif
  }
  ~OddFloatMode() { std::fesetenv(&before_); }

  static bool isInForce() {
    const volatile float tiny = 1e-20F;
    const volatile float sum = 1 + tiny;
    return sum > 1;
  }

 private:
  std::fenv_t before_{};
};

}  // namespace

class DeterminismTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void thePinnedSceneHasEveryType() {
    std::set<const ObjectType*> used;
    for (const auto& object : everything().level.objects) {
      used.insert(object.second->type);
    }
    for (const ObjectType& type : levelTypes()) {
      QVERIFY2(used.contains(&type), std::string(type.name).c_str());
    }
  }

  void thePinnedRunHasEveryStateAndEvent() {
    Game game(exported(everything()), pinnedOptions());
    std::set<int> states;
    std::set<int> events;
    for (Tick tick = 0; tick < pinnedTicks; ++tick) {
      give_inputs(game.pack, game.world, tick);
      for (const ThrongEvent& event : game.step().events()) {
        events.insert(event.kind);
      }
      for (const auto& agent : listed<ThrongAgentState>(throng_world_states, game.world)) {
        states.insert(agent.state);
      }
    }
    QCOMPARE(states.size(), THRONG_STATE_RIDING + 1U);
    events.insert(THRONG_EVENT_SCRIPT_LOOP);  // The scene has no loop.
    QCOMPARE(events.size(), THRONG_EVENT_BUMPED + 1U);
  }

  void threadsAndTheirFloatModeDoNotChangeTheRun() {
    const Bytes pack = exported(everything());
    ThrongWorldOptions options = pinnedOptions();
    const std::uint64_t expected = historyOf(pack, options);
    options.parallel_for = runOnThreads;
    const OddFloatMode mode;
    QCOMPARE(historyOf(pack, options), expected);
    QVERIFY(OddFloatMode::isInForce());
  }

  void callbacksHaveTheGamesFloatMode() {
    const Bytes pack = exported(everything());
    std::set<bool> modes;
    ThrongWorldOptions options{.user = &modes};
    options.is_sight_blocked = [](void* user, const ThrongVec3*, const ThrongVec3*) {
      static_cast<std::set<bool>*>(user)->insert(OddFloatMode::isInForce());
      return 0;
    };
    const OddFloatMode mode;
    Game(pack, options).step(60);
    QCOMPARE(modes, std::set{true});
  }
};

THRONG_SUITE(DeterminismTest);

}  // namespace throng::test

#include "determinism_test.moc"
