#include "exporters/pack_exporter.h"
#include "model/compile/pack_writer.h"
#include "simcore/base/random.h"
#include "simcore/pack/object_section.h"
#include "simcore/types/runtime_types.h"
#include "tests/support/checks.h"
#include "tests/support/run.h"

namespace throng::test {
namespace {

TestLevel smallLevel() {
  return TestLevel(R"(
    "floor": {"type": "Block", "position": [0, -0.1, 0], "size": [16, 0.2, 8]},
    "ramp": {"type": "Block", "shape": "ramp", "position": [2, 0.4, 0], "size": [2, 0.8, 3]},
    "adult": {"type": "Archetype", "name": "Adult", "maxWalkingSpeed": 1.5, "maxYawRate": 90},
    "child": {"type": "Archetype", "parent": "adult", "maxYawRate": 270, "note": "kept out"},
    "people": {"type": "AgentList", "entries": [{"archetype": "child", "frequency": 2}]},
    "a": {"type": "Destination", "position": [-6, 0, 0], "nextDestinations": ["b"]},
    "b": {"type": "InteractionDestination", "position": [6, 0, 0], "nextDestinations": ["a"]},
    "gate": {"type": "Volume", "effect": "blocker", "position": [-2, 1, 2], "size": [1, 2, 4]},
    "open": {"type": "SetEnabled", "targets": ["gate"]},
    "player": {"type": "Player", "position": [-7, 0, 3], "path": [[7, 0, -3]]},
    "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["a", "floor"],
                "links": [{"target": "open", "input": "toggle"}]})")
      .addQueue("b", 2, {6, 0, 1}, {0, 0, 1});
}

/// The pack with one section changed, and checksums that agree with the change.
Bytes withSection(const Bytes& pack, SectionKind kind, const std::function<void(Bytes&)>& change) {
  const auto originals = splitSections(pack);
  std::vector<SectionPtr> sections;
  for (const auto& [sectionKind, section] : *originals) {
    Bytes bytes = section.bytes;
    if (sectionKind == kind) {
      change(bytes);
    }
    sections.push_back(std::make_shared<Section>(sectionKind, bytes));
  }
  return joinSections(sections);
}

std::string refusalOf(const std::vector<PackedObject>& objects) {
  const auto pack = loadPack(
      withSection(smallLevel().compile().packBytes, SectionKind::Objects, [&](Bytes& bytes) {
        bytes = encodeObjectSection({{}, objects});
      }));
  return pack ? "accepted" : pack.error().message;
}

}  // namespace

class PackTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void holdsResolvedValuesAndIndices() {
    const PackPtr pack = smallLevel().compile().pack;
    const Archetype& child = pack->archetypes.at(findById(pack->archetypes, "child"));
    QCOMPARE(child.maxWalkingSpeed, 1.5F);
    QCOMPARE(child.maxYawRate, 270.0F);
    QCOMPARE(child.name, "");
    QCOMPARE(pack->agentLists.at(0).entries.at(0).archetype.index, 1);
    QCOMPARE(pack->destinations.at(1).capacity, 1);
    QCOMPARE(pack->destinations.at(0).capacity, 0);
    QCOMPARE(pack->places.at(pack->spawners.at(0).spawnPoints.at(1).index).id, "floor");
  }

  void isTheSameBytesFromAnyCompiler() {
    const auto level = std::make_shared<Level>(smallLevel().level);
    QCOMPARE(Compiler().compile(level, {}).packBytes, smallLevel().compile().packBytes);
  }

  void refusesEveryTruncationAndEveryChangedByte() {
    // The time grows with the square of the size, which is nearly all clips.
    const Bytes whole =
        *exportPack({.hasMeshes = false, .hasClipData = false}, smallLevel().compile());
    QVERIFY(loadPack(whole));
    for (std::size_t at = 0; at < whole.size(); ++at) {
      QVERIFY(!loadPack(ByteView(whole).first(at)));
      Bytes changed = whole;
      changed[at] ^= 0x10U;
      QVERIFY(!loadPack(changed));
    }
  }

  void namesANewerVersion() {
    Bytes bytes = smallLevel().compile().packBytes;
    bytes[8] = 9;
    VERIFY_CONTAINS(loadPack(bytes).error().message, "format version 9");
  }

  void refusesObjectsThatMakeNoSense() {
    const ObjectType* destination = findType(runtimeTypes(), "Destination");
    QCOMPARE(refusalOf({{"a", destination, {{"radius", 3}}}}), "accepted");
    VERIFY_CONTAINS(refusalOf({{"a", destination, {{"radius", -3}}}}),
                    "\"a\": radius must be from");
    VERIFY_CONTAINS(refusalOf({{"a", destination, {{"radius", std::nan("")}}}}), "radius must be");
    VERIFY_CONTAINS(refusalOf({{"a", destination, {{"shape", 1}}}}), "shape is not known");
    VERIFY_CONTAINS(refusalOf({{"a", destination, {{"queueHead", "a"}}}}), "is no queue point");
    VERIFY_CONTAINS(refusalOf({{"a", destination, {}}, {"a", destination, {}}}), "malformed");
  }

  void survivesDamageThatTheChecksumsAgreeWith() {
    const Bytes whole = smallLevel().compile().packBytes;
    Random random(1);
    int accepted = 0;
    constexpr int trials = 6000;
    for (int trial = 0; trial < trials; ++trial) {
      const SectionKind kind =
          std::array{SectionKind::NavMesh, SectionKind::Objects, SectionKind::CollisionMesh}.at(
              trial % 3);
      const auto pack = loadPack(withSection(whole, kind, [&](Bytes& bytes) {
        const std::size_t at = random.bits() % bytes.size();
        bytes[at] = static_cast<std::uint8_t>(random.bits());
      }));
      if (pack) {
        ++accepted;
        World world(*pack);
        while (world.tick() < 20) {
          world.step();
        }
      }
    }
    VERIFY_BETWEEN(accepted, trials * 0.05, trials * 0.9);
  }
};

THRONG_SUITE(PackTest);

}  // namespace throng::test

#include "pack_test.moc"
