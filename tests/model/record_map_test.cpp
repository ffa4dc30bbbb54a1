#include "model/document/level.h"
#include "simcore/base/random.h"
#include "tests/support/checks.h"

namespace throng::test {

class RecordMapTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void itAgreesWithAnOrderedMapAndItsCopiesNeverChange() {
    using Plain = std::map<Id, RecordPtr>;
    const std::array types = {"Block", "Destination", "Archetype", "Unknown"};
    Random random(1);
    Level level;
    Plain plain;
    std::vector<std::pair<Level, Plain>> versions;
    for (int step = 0; step < 5000; ++step) {
      const Id id = std::to_string(random.bits() % 400);
      if (random.unit() < 0.4F) {
        level.put(id, nullptr);
        plain.erase(id);
      } else {
        level.put(id, plain[id] = std::make_shared<Record>(types[random.bits() % 4], Value::Map()));
      }
      if (step % 100 == 0) {
        versions.emplace_back(level, plain);
      }
    }
    for (const auto& [version, expected] : versions) {
      QCOMPARE(version.objects.size(), expected.size());
      QVERIFY(std::ranges::equal(version.objects, expected, [](const auto& a, const auto& b) {
        return a.first == b.first && a.second == b.second;
      }));
      Ids blocks;
      for (const auto& [id, record] : expected) {
        QCOMPARE(version.object(id), record);
        if (record->typeName == "Block") {
          blocks.push_back(id);
        }
      }
      QCOMPARE(version.ofType("Block"), blocks);
    }
  }
};

THRONG_SUITE(RecordMapTest);

}  // namespace throng::test

#include "record_map_test.moc"
