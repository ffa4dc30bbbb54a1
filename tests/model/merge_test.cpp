#include <QRegularExpression>

#include "model/compile/checked_merge.h"
#include "model/document/level_file.h"
#include "model/document/resolve.h"
#include "model/io/json.h"
#include "tests/support/checks.h"
#include "tests/support/random_crowd.h"
#include "tests/support/random_edits.h"
#include "tests/support/seeds.h"

namespace throng::test {
namespace {

TestLevel places() {
  return TestLevel::plaza(R"("kid": {"type": "Archetype"}, "guard": {"type": "Archetype"},
    "a": {"type": "Destination"}, "b": {"type": "Destination"}, "c": {"type": "Destination"},
    "d": {"type": "Destination"}, "shop": {"type": "Destination"}, "door": {"type": "Spawner"},
    "act": {"type": "PlayAnimation"}, "hero": {"type": "Player"}, "town": {"type": "Mesh"},
    "heir": {"type": "Archetype", "parent": "elder"},
    "elder": {"type": "Archetype", "idleAnimNames": ["wave", "talk"]})");
}

/// Adds, removes or moves an item of some list, or changes a member of one.
void editAList(TestLevel& scene, Random& random) {
  std::vector<std::pair<Id, std::string>> lists;
  for (const auto& [id, record] : scene.level.objects) {
    for (const auto& [key, value] : record->values) {
      if (record->field(key)->kind == FieldKind::List && !value.list().empty()) {
        lists.emplace_back(id, key);
      }
    }
  }
  // Few lists are chosen from, so that both sides often edit one.
  const auto& [id, key] = lists[random.bits() % 6 * lists.size() / 6];
  const Field& item = scene.level.object(id)->field(key)->item();
  Value::List items = scene.level.object(id)->own(key).list();
  const auto at = items.begin() + static_cast<int>(random.bits() % items.size());
  const Ids targets = scene.level.withRole(item.target);
  if (const auto way = random.bits() % 4; way == 0) {
    items.erase(at);
  } else if (way == 1) {
    std::swap(*at, items.front());
  } else if (!targets.empty()) {
    items.insert(at, targets[random.bits() % targets.size()]);
  } else if (item.child("frequency") != nullptr) {
    at->editMap()["frequency"] = static_cast<int>(random.bits() % 3 + 2);
  }
  scene.set(id, toJson(key) + ": " + toJson(items));
}

/// Returns how many times each thing is said in a level. A list's items count as things.
std::map<std::string, int> statementsOf(const Level& level) {
  std::map<std::string, int> counts;
  const auto count = [&](const std::string& place, const Record& record) {
    ++counts[place + " is " + record.typeName];
    visitMembers(
        *record.type->fields, record.values,
        [&](const Field* field, const Value& value, const std::string& path) {
          static const QRegularExpression index(R"(\[\d+\])");
          if (field->kind != FieldKind::List && field->kind != FieldKind::Entry) {
            ++counts[place + " " + QString::fromStdString(path).remove(index).toStdString() + " " +
                     toJson(value)];
          }
        });
  };
  count("settings", *level.settings);
  for (const auto& [id, record] : level.objects) {
    count(id, *record);
  }
  return counts;
}

/// Returns something that one side alone added or removed, and that the merge has not, or nothing.
std::string findLostEdit(const Level& base, const Level& ours, const Level& theirs,
                         const Level& merged) {
  std::array counts = {statementsOf(base), statementsOf(ours), statementsOf(theirs),
                       statementsOf(merged)};
  auto all = counts[0];
  for (const auto& more : counts) {
    all.insert(more.begin(), more.end());
  }
  for (const auto& [text, unused] : all) {
    const int before = counts[0][text];
    const int ourChange = counts[1][text] - before;
    const int theirChange = counts[2][text] - before;
    if ((ourChange == 0 || theirChange == 0) &&
        counts[3][text] != before + ourChange + theirChange) {
      return text;
    }
  }
  return {};
}

std::set<std::string> errorsOf(const Level& level) {
  TestLevel scene;
  scene.level = level;
  std::set<std::string> errors;
  for (const Problem& problem : scene.compile().problems) {
    if (problem.severity == Severity::Error) {
      errors.insert(problem.object + " " + problem.code);
    }
  }
  return errors;
}

}  // namespace

class MergeTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void listsMergeAsTheyAreDeclared_data() {
    for (const char* column : {"id", "key", "base", "ours", "theirs", "merged"}) {
      QTest::addColumn<QString>(column);
    }
    const QString conflict;
    QTest::newRow("connections") << "shop"
                                 << "nextDestinations"
                                 << R"(["a", "b"])"
                                 << R"(["a", "b", "c"])"
                                 << R"(["b", "d"])"
                                 << R"(["b", "c", "d"])";
    QTest::newRow("one connection replaced twice") << "shop"
                                                   << "nextDestinations"
                                                   << R"(["a"])"
                                                   << R"(["b"])"
                                                   << R"(["c"])" << conflict;
    QTest::newRow("emptied by neither") << "shop"
                                        << "nextDestinations"
                                        << R"(["a", "b"])"
                                        << R"(["a"])"
                                        << R"(["b"])" << conflict;
    QTest::newRow("the same seats and one more")
        << "shop"
        << "slots"
        << ""
        << R"([{"position": [0, 0, 0]}, {"position": [1, 0, 0]}])"
        << R"([{"position": [0, 0, 0]}, {"position": [1, 0, 0]}, {"position": [2, 0, 0]}])"
        << R"([{"position": [0, 0, 0]}, {"position": [1, 0, 0]}, {"position": [2, 0, 0]}])";
    QTest::newRow("a seat moved and removed")
        << "shop"
        << "slots"
        << R"([{"position": [0, 0, 0]}, {"position": [1, 0, 0]}])"
        << R"([{"position": [0, 0, 0]}])"
        << R"([{"position": [0, 0, 0]}, {"position": [2, 0, 0]}])" << conflict;
    QTest::newRow("two members of one entry")
        << "people"
        << "entries"
        << R"([{"archetype": "kid"}])"
        << R"([{"archetype": "kid", "frequency": 3}])"
        << R"([{"archetype": "guard"}, {"archetype": "kid", "groupMembers": ["kid", "kid"]}])"
        << R"([{"archetype": "guard"},
               {"archetype": "kid", "frequency": 3, "groupMembers": ["kid", "kid"]}])";
    QTest::newRow("one member of one entry")
        << "people"
        << "entries"
        << R"([{"archetype": "kid"}])"
        << R"([{"archetype": "kid", "frequency": 3}])"
        << R"([{"archetype": "kid", "frequency": 4}])" << conflict;
    QTest::newRow("a filter emptied") << "shop"
                                      << "supportedArchetypes"
                                      << R"(["kid", "guard"])"
                                      << R"(["kid"])"
                                      << R"(["guard"])" << conflict;
    QTest::newRow("two new filters") << "shop"
                                     << "supportedArchetypes"
                                     << ""
                                     << R"(["kid"])"
                                     << R"(["guard"])" << conflict;
    QTest::newRow("a filter lifted and widened") << "shop"
                                                 << "supportedArchetypes"
                                                 << R"(["kid"])"
                                                 << ""
                                                 << R"(["kid", "guard"])" << conflict;
    QTest::newRow("a filter widened twice") << "shop"
                                            << "supportedArchetypes"
                                            << R"(["kid"])"
                                            << R"(["kid", "person"])"
                                            << R"(["kid", "guard"])"
                                            << R"(["kid", "guard", "person"])";
    QTest::newRow("two curves") << "door"
                                << "rateCurve"
                                << ""
                                << R"([{"time": 0}, {"time": 60}])"
                                << R"([{"time": 0}, {"time": 30}])" << conflict;
    QTest::newRow("two paths") << "hero"
                               << "path"
                               << "[[0, 0, 0]]"
                               << "[[1, 0, 0], [0, 0, 0]]"
                               << "[[0, 0, 0], [2, 0, 0]]" << conflict;
    QTest::newRow("clips at either end") << "act"
                                         << "animationList"
                                         << R"(["wave"])"
                                         << R"(["idle", "wave"])"
                                         << R"(["wave", "talk"])"
                                         << R"(["idle", "wave", "talk"])";
    QTest::newRow("clips at one end") << "act"
                                      << "animationList"
                                      << R"(["wave"])"
                                      << R"(["wave", "idle"])"
                                      << R"(["wave", "talk"])" << conflict;
    QTest::newRow("rules moved and changed")
        << "town"
        << "nodeRules"
        << R"([{"pattern": "a"}, {"pattern": "b"}])"
        << R"([{"pattern": "b"}, {"pattern": "a"}])"
        << R"([{"pattern": "a", "role": "ignore"}, {"pattern": "b"}])"
        << R"([{"pattern": "b"}, {"pattern": "a", "role": "ignore"}])";
    QTest::newRow("an inherited list") << "heir"
                                       << "idleAnimNames"
                                       << ""
                                       << R"(["wave"])"
                                       << R"(["wave", "talk", "idle"])"
                                       << R"(["wave", "idle"])";
  }

  void listsMergeAsTheyAreDeclared() {
    QFETCH(QString, id);
    QFETCH(QString, key);
    QFETCH(QString, base);
    QFETCH(QString, ours);
    QFETCH(QString, theirs);
    QFETCH(QString, merged);
    const auto with = [&](const QString& list) {
      const QString property = list.isEmpty() ? list : '"' + key + "\": " + list;
      return places().set(id.toStdString(), property.toStdString()).level;
    };
    for (const MergeResult& result : {mergeLevels(with(base), with(ours), with(theirs)),
                                      mergeLevels(with(base), with(theirs), with(ours))}) {
      QCOMPARE(result.conflicts.size(), merged.isEmpty() ? 1U : 0U);
      if (!merged.isEmpty()) {
        QCOMPARE(formatLevel(result.level, {}), formatLevel(with(merged), {}));
      }
    }
  }

  void theTwoListsOfAFilterAreOne() {
    const auto admitting = [](const std::string& classes, const std::string& archetypes) {
      return places()
          .set("shop", R"("supportedAgentClasses": )" + classes + R"(, "supportedArchetypes": )" +
                           archetypes)
          .level;
    };
    const Level ours = admitting("[]", R"(["kid"])");
    const MergeResult result =
        mergeLevels(admitting(R"(["staff"])", R"(["kid"])"), ours, admitting(R"(["staff"])", "[]"));
    QCOMPARE(result.conflicts.size(), 1U);
    QCOMPARE(targetsOf(result.level, "shop", "supportedArchetypes"), Ids({"kid"}));
  }

  void aConflictIsNamedAndLosesNoObject() {
    const MergeResult result = mergeLevels(
        places().level,
        places()
            .set("shop", R"("position": [1, 2, 3], "nextDestinations": ["a"])")
            .set("kid", R"("health": 1)")
            .level,
        places().set("shop", R"("position": [4, 5, 6])").remove("kid").remove("a").level);
    QCOMPARE(positionOf(result.level, "shop"), Vec3(1, 2, 3));
    QVERIFY(result.level.object("kid") && result.level.object("a"));
    QCOMPARE(result.conflicts, Ids({R"(One changed "kid", and the other removed or replaced it.)",
                                    R"(Both changed position of "shop".)",
                                    R"(One removed "a", and the other made "shop" refer to it.)"}));
  }

  void anErrorThatNeitherSideHadIsAConflict() {
    const Level ours = places().set("kid", R"("parent": "guard")").level;
    const Level theirs = places().set("guard", R"("parent": "kid")").level;
    QVERIFY(mergeAndCheck(places().level, ours, places().set("a", R"("radius": -1)").level, {})
                .conflicts.empty());
    VERIFY_CONTAINS(mergeAndCheck(places().level, ours, theirs, {}).conflicts.at(0),
                    "Together, the changes make an error: ");
  }

  void aCleanMergeOfRandomEditsHasThemAllWhicheverSideIsOurs() {
    int cleanMerges = 0;
    const int trials = byTier(30, 25 * seedCount());
    for (int trial = 1; trial <= trials; ++trial) {
      Random random(trial);
      const TestLevel base = randomLevel(trial);
      std::array sides = {base, base};
      for (int edit = 0; edit < 4; ++edit) {
        editAList(sides[edit % 2], random);
        editAtRandom(sides[edit % 2], random);
      }
      const Level& ours = sides[0].level;
      const Level& theirs = sides[1].level;
      const MergeResult merged = mergeAndCheck(base.level, ours, theirs, {});
      const MergeResult swapped = mergeAndCheck(base.level, theirs, ours, {});
      QCOMPARE(swapped.conflicts.empty(), merged.conflicts.empty());
      if (merged.conflicts.empty()) {
        ++cleanMerges;
        QCOMPARE(formatLevel(swapped.level, {}), formatLevel(merged.level, {}));
        QCOMPARE(findLostEdit(base.level, ours, theirs, merged.level), "");
        for (const std::string& error : errorsOf(merged.level)) {
          QVERIFY2(errorsOf(ours).contains(error) || errorsOf(theirs).contains(error),
                   error.c_str());
        }
      }
    }
    qInfo("%d of %d merges were clean", cleanMerges, trials);
    VERIFY_BETWEEN(cleanMerges, trials / 3.0, trials - 1);
  }
};

THRONG_SUITE(MergeTest);

}  // namespace throng::test

#include "merge_test.moc"
