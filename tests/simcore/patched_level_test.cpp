#include <rapidcheck.h>

#include "tests/support/checks.h"
#include "tests/support/crowd_rules.h"
#include "tests/support/random_crowd.h"
#include "tests/support/random_edits.h"
#include "tests/support/run.h"
#include "tests/support/seeds.h"

namespace throng::test {
namespace {

using Lost = RestoreChange::Kind;

/// A run of an edited level, which has restored what another run saved.
struct PatchedRun : Run {
  PatchedRun(const Run& before, const TestLevel& level) : Run(level) {
    auto loaded = world.load(before.world.save());
    if (!loaded) {
      qFatal("%s", loaded.error().message.c_str());
    }
    changes = std::move(*loaded);
    world.viewAgents(agents);
  }

  int changed(Lost kind, const Id& object = {}) const {
    return static_cast<int>(std::ranges::count_if(changes, [&](const RestoreChange& change) {
      return change.kind == kind && (object.empty() || change.object == object);
    }));
  }

  bool has(AgentId agent, Lost kind) const {
    return std::ranges::any_of(changes, [&](const RestoreChange& change) {
      return change.agent == agent && change.kind == kind;
    });
  }

  std::vector<RestoreChange> changes;
};

/// Returns how one saved agent has been wronged by a restore, or an empty text.
std::string findLoss(const AgentView& saved, const Pack& savedPack, const PatchedRun& run) {
  const Id& archetype = savedPack.archetypes[saved.archetype].id;
  const auto handle = run.world.findAgent(saved.id);
  if (findById(run.world.pack().archetypes, archetype) == noIndex) {
    return !handle && run.has(saved.id, Lost::Removed) ? "" : "outlived its archetype";
  }
  if (!handle) {
    return "is lost";
  }
  const AgentView now = *run.world.viewAgent(*handle);
  if (now.number != saved.number || now.look != saved.look || now.health != saved.health ||
      now.group != saved.group || now.isDead != saved.isDead ||
      run.world.pack().archetypes[now.archetype].id != archetype) {
    return "is someone else";
  }
  const bool hasMoved = glm::distance(flat(now.position), flat(saved.position)) > 0.3F;
  return hasMoved && !run.has(saved.id, Lost::Moved) ? "was moved in secret" : "";
}

/// People go round from the west to a bench, and on to the east.
TestLevel benchRound() {
  return TestLevel::plaza(R"(
    "west": {"type": "Destination", "position": [-20, 0, 0], "nextDestinations": ["bench"]},
    "bench": {"type": "Destination", "position": [0, 0, 8], "dwellTime": [40, 40],
              "nextDestinations": ["east"], "startFilled": 1, "startAgentList": "people",
              "slots": [{"position": [-1, 0, 1]}, {"position": [0, 0, 1]}, {"position": [1, 0, 1]}]},
    "east": {"type": "Destination", "position": [20, 0, 0], "nextDestinations": ["west"]},
    "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["east"], "spawnNum": 30})");
}

int countOf(const Run& run, const std::function<bool(const AgentView&)>& test) {
  return static_cast<int>(std::ranges::count_if(run.agents, test));
}

int seatedIn(const Run& run) {
  return countOf(run, [](const AgentView& agent) { return agent.ride.stage == RideStage::Seated; });
}

}  // namespace

class PatchedLevelTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void initTestCase() { setCaseCount(byTier(60, 25 * seedCount())); }

  void aSaveOutlivesAnyEdits() {
    std::map<Lost, int> seen;
    QVERIFY(rc::check([&] {
      const auto key =
          *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
      Random random(key);
      TestLevel level = randomLevel(key);
      Run before(level, {key});
      for (const float end = random.between(5, 40); before.world.seconds() < end; before.step()) {
        meddle(before, random);
      }
      for (int edits = 1 + static_cast<int>(random.bits() % 8); edits > 0; --edits) {
        RC_LOG() << editAtRandom(level, random) << '\n';
      }

      PatchedRun after(before, level);
      RC_ASSERT(findBrokenRule(after) == "");
      for (const AgentView& saved : before.agents) {
        RC_ASSERT(findLoss(saved, before.world.pack(), after) == "");
      }
      for (const RestoreChange& change : after.changes) {
        ++seen[change.kind];
      }
      // What a restore leaves needs no more mending.
      const PatchedRun again(after, level);
      RC_ASSERT(again.changes.empty() && again.world.hash() == after.world.hash());
      for (const double end = after.world.seconds() + 20; after.world.seconds() < end;) {
        meddle(after, random);
        after.step();
        RC_ASSERT(findBrokenRule(after) == "");
      }
    }));
    for (int kind = 0; kind <= static_cast<int>(Lost::LostSource); ++kind) {
      QVERIFY2(seen.contains(static_cast<Lost>(kind)), QByteArray::number(kind));
    }
  }

  void namesAndUnusedObjectsDoNotChangeTheRun() {
    for (std::uint64_t key = 1; key <= 10; ++key) {
      TestLevel level = randomLevel(key);
      Run before(level, {key});
      before.until(20);
      level.set("place 1", R"("name": "Bakery")").add(R"("a": {"type": "Archetype"},
        "b": {"type": "WaitForGroup"}, "c": {"type": "Destination"}, "d": {"type": "Delay"})");
      PatchedRun after(before, level);
      QVERIFY(after.changes.empty());
      QVERIFY(std::ranges::equal(before.until(50).agents, after.until(50).agents, {},
                                 &AgentView::position, &AgentView::position));
    }
  }

  void thoseWhoseDestinationHasGoneJoinTheRestOfTheNetwork() {
    TestLevel level = benchRound();
    Run before(level);
    before.until(10);
    PatchedRun after(before, level.remove("bench").set("west", R"("nextDestinations": ["east"])"));
    QCOMPARE(after.changed(Lost::LostDestination, "bench"), 3);
    QCOMPARE(seatedIn(after), 0);
    const std::vector<std::uint32_t> arrivals =
        agentsOf(after.until(80).all(EventKind::Reached, "west"));
    QCOMPARE(std::set(arrivals.begin(), arrivals.end()).size(), 33U);
  }

  void sittersKeepTheirSeatsOrTakeOthers() {
    TestLevel level = benchRound();
    Run before(level);
    before.until(5);
    PatchedRun after(before, level.set("bench", R"("slots": [{"position": [4, 0, 1]},
      {"position": [-1, 0, 1]}, {"position": [0, 0, 1]}])"));
    QCOMPARE(after.changes.size(), 1U);
    QCOMPARE(after.changed(Lost::LostSeat, "bench"), 1);
    QCOMPARE(seatedIn(after), 2);
    QCOMPARE(seatedIn(after.until(15)), 3);
  }

  void thoseUnderANewBuildingStandClearOfItAndOfEachOther() {
    TestLevel level =
        benchRound()
            .set("spawner", R"("spawnNum": 150, "spawnRate": 15, "respawnDeadAgents": false)")
            .set("west", R"("killWhenReached": true)");
    Run before(level);
    before.until(18);
    const auto isInside = [](const AgentView& agent) {
      return std::abs(agent.position.x - 4) < 8 && std::abs(agent.position.z) < 4;
    };
    VERIFY_BETWEEN(countOf(before, isInside), 50, 150);
    PatchedRun after(
        before,
        level.add(R"("house": {"type": "Block", "position": [4, 2, 0], "size": [16, 4, 8]})"));
    QCOMPARE(countOf(after, isInside), 0);
    VERIFY_BETWEEN(after.changed(Lost::Moved), countOf(before, isInside), 150);
    VERIFY_BETWEEN(after.closestPair(), std::min(before.closestPair(), 0.3F), 10);
    QCOMPARE(after.until(70).count(EventKind::Removed, "west"), 150);
  }

  void ridersOfALinkThatHasGoneArePutDown() {
    TestLevel level = benchRound().add(
        R"("belt": {"type": "Link", "position": [17, 0, 0], "end": [-17, 0, 0], "speed": 4})");
    Run before(level);
    const int riders = before.until(10).world.viewLink(0).riders;
    VERIFY_BETWEEN(riders, 5, 30);
    PatchedRun after(before, level.set("belt", R"("end": [-17, 0, -9])"));
    QCOMPARE(after.changed(Lost::LostLink, "belt"), riders);
    QCOMPARE(after.until(60).count(EventKind::Reached, "west"), 30);
  }

  void timesSurviveAChangeOfTickRateAndPreRoll() {
    TestLevel level = benchRound();
    Run before(level);
    before.until(10);
    PatchedRun after(before, level.set("", R"("tickRate": 60, "preRoll": 20)"));
    QCOMPARE(after.world.tick(), 600);
    VERIFY_NEAR(after.until(50).first(EventKind::Left, "bench"),
                before.until(50).first(EventKind::Left, "bench"), 0.2);
  }

  void aPatchedSwitchWinsAndTheGamesOwnStands() {
    TestLevel level = benchRound();
    Run before(level);
    before.post(input::Enable{"west", false}).until(1);
    const PatchedRun after(before, level.set("bench", R"("isEnabled": false)"));
    const auto isEnabled = [&](const char* id) {
      return static_cast<bool>(
          after.world.switches().destinations[findById(after.world.pack().destinations, id)]);
    };
    QVERIFY(!isEnabled("west") && !isEnabled("bench") && isEnabled("east"));
  }

  void aNewSourceStartsAndAnOldOneCarriesOn() {
    TestLevel level = benchRound();
    Run before(level);
    before.until(10);
    PatchedRun after(before, level.add(R"("another": {"type": "Spawner", "agentList": "people",
      "spawnPoints": ["west"], "spawnNum": 5})"));
    QCOMPARE(after.until(20).count(EventKind::Spawned), 5);
  }

  void aParameterKeepsItsValueByName() {
    TestLevel level = benchRound()
                          .add(R"("graph": {"type": "AnimGraph", "parameters": [{"name": "glad"}],
      "layers": [{"clip": "wave", "parameter": "glad"}]})")
                          .set("person", R"("animGraph": "graph")");
    Run before(level);
    before.post(input::SetParameter{before.until(1).agents.at(0).handle, "glad", 0.5F}).until(3);
    PatchedRun after(
        before, level.set("graph", R"("parameters": [{"name": "sad", "value": 1}, {"name": "glad"}],
      "layers": [{"clip": "wave", "parameter": "glad"}, {"clip": "cower", "parameter": "sad"}])"));
    QCOMPARE(after.until(5).agents.at(0).layers[0], 0.5F);
    QCOMPARE(after.agents.at(0).layers[1], 1.0F);
  }

  void anIdFromAfterTheSaveNeverMeansSomeoneElse() {
    Run run(TestLevel::plaza(R"("other": {"type": "Archetype"})"));
    const Bytes saved = run.world.save();
    const auto spawnAfterRestore = [&](const input::Spawn& spawn) {
      std::ignore = run.world.load(saved);
      run.post(spawn).step();
      return run.agents.at(0).id;
    };
    const AgentId first = spawnAfterRestore({"person", {1, 0, 1}});
    for (const input::Spawn& spawn :
         {input::Spawn{"other", {1, 0, 1}}, input::Spawn{"person", {9, 0, 1}}}) {
      QVERIFY(spawnAfterRestore(spawn) != first);
      QVERIFY(!run.world.findAgent(first));
    }
    QCOMPARE(spawnAfterRestore({"person", {1, 0, 1}}), first);
  }
};

THRONG_SUITE(PatchedLevelTest);

}  // namespace throng::test

#include "patched_level_test.moc"
