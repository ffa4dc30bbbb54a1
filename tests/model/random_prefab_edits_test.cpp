#include "model/document/editor_types.h"
#include "model/document/references.h"
#include "model/edit/attachments.h"
#include "model/edit/clipboard.h"
#include "model/edit/connections.h"
#include "model/edit/objects.h"
#include "model/edit/prefab_edits.h"
#include "model/edit/transforms.h"
#include "model/io/json.h"
#include "simcore/base/random.h"
#include "tests/support/checks.h"
#include "tests/support/prefab_studio.h"
#include "tests/support/seeds.h"

namespace throng::test {
namespace {

class RandomEditor {
 public:
  explicit RandomEditor(int seed) : random_(scramble(seed)) {}

  /// Returns the kind of edit that it made.
  int editOnce(PrefabStudio& studio) {
    const Level level = studio.level();
    const Id copy = oneOf(level.withRole(role::prefab));
    const Id outermost = outermostCopyOf(level, copy);
    const Id placed = oneOf(level.withRole(role::placed));
    const Id other = oneOf(level.withRole(role::placed));
    const Id from = oneOf(level.withRole(role::destination));
    const Id to = oneOf(level.withRole(role::destination));
    const Vec3 spot(random_.between(-20, 20), 0, random_.between(-20, 20));
    const bool hasRoom = level.objects.size() < 150;
    const int kind = static_cast<int>(random_.bits() % 12);
    const auto change = [&](Transaction& edit) {
      if (kind == 0) {
        Transformer(edit, {placed, other}, {}).move(spot);
      } else if (kind == 1) {
        Transformer(edit, {placed}, {}).turn(spot, 1, random_.between(0, 360));
      } else if (kind == 2) {
        setOnEach(edit, {from}, "capacity", static_cast<int>(random_.bits() % 4));
      } else if (kind == 3) {
        std::ignore = connectPair(edit, from, to);
      } else if (kind == 4) {
        createObject(edit, "Destination", {{"position", positionValue(spot)}});
      } else if (kind == 5 && level.objects.size() > 20) {
        removeObjects(edit, {placed});
      } else if (kind == 6 && hasRoom) {
        duplicateObjects(edit, {placed}, RigidTransform(spot), true);
      } else if (kind == 7) {
        std::ignore = makePrefab(
            edit, {outermostCopyOf(edit.level(), placed), outermostCopyOf(edit.level(), other)},
            "Part");
      } else if (kind == 8) {
        std::ignore = attach(edit, {placed}, other);
      } else if (kind == 9 && !copy.empty()) {
        applyOverrides(edit, outermost);
      } else if (kind == 10 && !copy.empty()) {
        revertOverrides(edit, copy);
      } else if (kind == 11 && !copy.empty() && edit.openCopy().empty()) {
        unpackPrefab(edit, outermost);
      }
    };
    const Id open = random_.unit() < 0.4F ? oneOf(level.withRole(role::prefab)) : Id();
    studio.editIn(open, change);
    return kind + (open.empty() ? 0 : 100);
  }

 private:
  Id oneOf(const Ids& ids) { return ids.empty() ? Id() : ids[random_.bits() % ids.size()]; }

  Random random_;
};

std::string firstBrokenReference(const Level& level) {
  for (const auto& [id, record] : level.objects) {
    for (const Id& target : referencesOf(*record)) {
      if (!level.object(target)) {
        return Id(id).append(" -> ").append(target);
      }
    }
  }
  return {};
}

}  // namespace

class RandomPrefabEditsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void theLevelAlwaysLoadsAsItWasAndUndoesToItsFirstBytes() {
    for (int seed = 1; seed <= 4 * seedCount(); ++seed) {
      PrefabStudio studio;
      RandomEditor editor(seed);
      const Level first = studio.level();
      for (int step = 0; step < 60; ++step) {
        const int kind = editor.editOnce(studio);
        const QString where = QString("seed %1, step %2, kind %3: ").arg(seed).arg(step).arg(kind);
        QVERIFY2(haveSameObjects(studio.saveAndLoad(), studio.level()), qPrintable(where));
        const std::string broken = firstBrokenReference(studio.level());
        QVERIFY2(broken.empty(), qPrintable(where + broken.c_str()));
      }
      const std::string last = allTextOf(studio.level());
      const std::size_t steps = studio.document.stepsDone();
      studio.document.goTo(0);
      QCOMPARE(allTextOf(studio.level()), allTextOf(first));
      QVERIFY(haveSameObjects(studio.level(), first));
      studio.document.goTo(steps);
      QCOMPARE(allTextOf(studio.level()), last);
    }
  }
};

THRONG_SUITE(RandomPrefabEditsTest);

}  // namespace throng::test

#include "random_prefab_edits_test.moc"
