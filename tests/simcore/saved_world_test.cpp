#include "simcore/world/saving/saved_world.h"

#include "model/document/samples.h"
#include "simcore/base/archive.h"
#include "simcore/crowd/simulation.h"
#include "tests/support/checks.h"
#include "tests/support/random_crowd.h"
#include "tests/support/run.h"
#include "tests/support/seeds.h"

namespace throng::test {
namespace {

std::string refusalOfSave(World& world, const Bytes& saved) {
  const auto loaded = world.load(saved);
  return loaded ? "" : loaded.error().message;
}

SavedWorld contentOfSave(const World& world) {
  return *decodeSavedWorld(world.save(), world.pack(), {});
}

SavedTable& tableOf(SavedWorld& world, std::string_view name) {
  return *std::ranges::find(world.tables, name, &SavedTable::name);
}

std::vector<std::uint32_t>& wordsOf(SavedWorld& world, std::string_view table,
                                    std::string_view field) {
  return std::ranges::find(tableOf(world, table).columns, field, &SavedColumn::name)->words;
}

// One struct, before and after it has gained a member.
struct OlderShout {
  static constexpr const char* savedName = "shout";
  float loudness = 0;
  static void fields(auto& self, auto field) { field("loudness", self.loudness); }
};

struct NewerShout {
  static constexpr const char* savedName = "shout";
  std::string words = "hey";
  float loudness = 0;
  static void fields(auto& self, auto field) {
    field("words", self.words);
    field("loudness", self.loudness);
  }
};

}  // namespace

class SavedWorldTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void theStatesOfEverySampleRestoreExactly() {
    for (const std::string& name : sampleNames()) {
      Run run(TestLevel::sample(name));
      World twin(TestLevel::sample(name).pack(), {});
      while (run.world.seconds() < byTier(name == "city" ? 6 : 60, 60)) {
        // In full, every state of a small crowd, and a share of a city's.
        for (int step = 0; step < byTier(7, 1) * (1 + run.world.livingCount() / 300); ++step) {
          run.step();
        }
        const auto changes = twin.load(run.world.save());
        QVERIFY(changes && changes->empty());
        QCOMPARE(twin.hash(), run.world.hash());
      }
    }
  }

  void everyWordOfTheStateHasAName() {
    const World world(TestLevel(randomLevel(1))
                          .add(R"("graph": {"type": "AnimGraph"},
      "bench": {"type": "Destination", "slots": [{}]})")
                          .set("person", R"("animGraph": "graph")")
                          .pack());
    std::set<std::string> names;
    for (const StateTable& table : world.internals().tables.all()) {
      QVERIFY2(table.layout.isComplete() && names.insert(table.name).second, table.name.c_str());
      for (const RowField& field : table.layout.fields()) {
        QVERIFY2(names.insert(table.name + "." + field.name).second, field.name.c_str());
      }
    }
    QVERIFY(names.contains("animation.graphs") && names.contains("seats.uses") &&
            names.contains("links.trips"));
  }

  void anImpossibleStateIsRefusedByNameAndChangesNothing() {
    Run run(TestLevel::sample("market"));
    run.until(20);
    const std::uint64_t hash = run.world.hash();
    const auto refusalWith = [&](const char* table, const char* field, auto value) {
      SavedWorld saved = contentOfSave(run.world);
      wordsOf(saved, table, field).at(0) = std::bit_cast<std::uint32_t>(value);
      return refusalOfSave(run.world, encodeSavedWorld(saved));
    };
    VERIFY_CONTAINS(refusalWith("agents.living", "agent", run.agents.at(1).handle.index),
                    "list of agents");
    VERIFY_CONTAINS(refusalWith("agents.identities", "archetype", 999), "identities.archetype");
    VERIFY_CONTAINS(refusalWith("motion.bodies", "point.polygon", -7), "bodies.point.polygon");
    VERIFY_CONTAINS(refusalWith("motion.bodies", "velocity", NAN), "bodies.velocity");
    VERIFY_CONTAINS(refusalWith("destinations.goals", "activity", 99), "goals.activity");
    VERIFY_CONTAINS(refusalWith("world.clock", "tick", 1 << 30), "clock.tick");
    QCOMPARE(run.world.hash(), hash);
    Run twin(TestLevel::sample("market"));
    QCOMPARE(run.until(25).world.hash(), twin.until(25).world.hash());
  }

  void fieldsAreFoundByNameAndOneThatIsMissingHasItsDefault() {
    Run run(TestLevel::sample("market"));
    SavedWorld saved = contentOfSave(run.until(20).world);
    std::ranges::reverse(saved.tables);
    for (SavedTable& table : saved.tables) {
      std::ranges::reverse(table.columns);
    }
    World twin(run.world.sharedPack());
    QCOMPARE(refusalOfSave(twin, encodeSavedWorld(saved)), "");
    QCOMPARE(twin.hash(), run.world.hash());

    std::erase_if(tableOf(saved, "motion.stances").columns,
                  [](const SavedColumn& column) { return column.name == "distanceWalked"; });
    QCOMPARE(refusalOfSave(twin, encodeSavedWorld(saved)), "");
    const AgentView& before = run.agents.at(0);
    QVERIFY(before.distanceWalked > 1);
    QCOMPARE(twin.viewAgent(before.handle)->distanceWalked, 0);
    QVERIFY(twin.viewAgent(before.handle)->position == before.position);
  }

  void aSystemsLaterVersionIsRefusedByName() {
    World world(TestLevel::plaza().pack());
    SavedWorld saved = contentOfSave(world);
    ++tableOf(saved, "queues.tickets").version;
    VERIFY_CONTAINS(refusalOfSave(world, encodeSavedWorld(saved)), "queues.tickets has version 2");
  }

  void anInputCanGainAMember() {
    constexpr ArchiveKind kind{"THRONGXX", 1, 1, "test"};
    const auto convert = [&](const auto& from, auto& to) {
      const Bytes bytes = ArchiveWriter(kind).write(from).finish();
      auto reader = ArchiveReader::open(bytes, kind);
      reader->readSchema();
      reader->read(to);
      return reader->finish();
    };
    NewerShout newer;
    QVERIFY(convert(OlderShout{3}, newer));
    QCOMPARE(newer.loudness, 3);
    QCOMPARE(newer.words, "hey");
    OlderShout older;
    VERIFY_CONTAINS(convert(newer, older).error().message, R"(has "words", which Throng)");
  }

  void aFullWorldRefusesAnotherAgent() {
    World world(TestLevel::plaza().pack(), {});
    // A table of agents with no system's columns takes little memory.
    StateTables bare;
    Agents& agents = world.internals().agents;
    agents.declare(bare);
    while (agents.hasRoomFor(1)) {
      agents.add(bare, {}, 0);
    }
    VERIFY_CONTAINS(world.post(input::Spawn{}).error().message,
                    "1000000 agents, which is the most");
  }
};

THRONG_SUITE(SavedWorldTest);

}  // namespace throng::test

#include "saved_world_test.moc"
