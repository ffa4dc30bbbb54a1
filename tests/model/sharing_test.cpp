#include "model/document/autosave.h"
#include "model/document/level_file.h"
#include "model/document/libraries.h"
#include "model/document/resolve.h"
#include "model/edit/clipboard.h"
#include "model/edit/objects.h"
#include "tests/support/checks.h"
#include "tests/support/test_files.h"
#include "tests/support/test_level.h"

namespace throng::test {
namespace {

TestLevel characterSet() {
  return TestLevel(R"("hero": {"type": "Character", "file": "hero.glb"},
    "guard": {"type": "Archetype"}, "cook": {"type": "Archetype"},
    "post": {"type": "Destination", "nextDestinations": ["a", "b"]})");
}

/// A level in a folder, which includes the cast from "art/cast.thronglib".
struct Studio {
  Studio() {
    writeLibrary(characterSet());
    const TestLevel level(R"("library": {"type": "Library", "file": "art/cast.thronglib"})");
    document.replace(
        loadLevel(scratch.write("level.throng", formatLevel(level.level, {}).c_str()))->level);
  }

  void writeLibrary(const TestLevel& level) const {
    scratch.write("art/cast.thronglib", formatLevel(level.level, {}).c_str());
  }
  QByteArray library() const { return contentOf(scratch.path("art/cast.thronglib")); }
  Status save() const {
    const auto saves = planLibrarySaves(document.level());
    if (!saves) {
      return saves.error();
    }
    return saves->empty() ? Status() : carryOut(saves->front());
  }
  template <class Change>
  void edit(Change change) {
    Transaction transaction(document, "Edit");
    change(transaction);
    transaction.commit();
  }

  Scratch scratch;
  Document document;
};

}  // namespace

class SharingTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aLibraryLendsItsShareableObjectsWithTheirPaths() {
    const Studio studio;
    const Level& level = studio.document.level();
    QCOMPARE(effectiveValue(level, "hero", "file"), Value("art/hero.glb"));
    QVERIFY(!level.object("post"));
    QVERIFY(formatLevel(level, level.folder).find("hero") == std::string::npos);
  }

  void savingKeepsWhatOthersDidToALibrary() {
    Studio studio;
    studio.edit([](Transaction& edit) {
      edit.set("guard", "health", 5);
      removeObjects(edit, {"cook"});
    });
    TestLevel theirs =
        characterSet().set("guard", R"("patience": 9)").add(R"("maid": {"type": "Archetype"})");
    studio.writeLibrary(theirs);
    QVERIFY(studio.save());
    theirs.set("guard", R"("health": 5)").level.put("cook", nullptr);
    QCOMPARE(studio.library().toStdString(), formatLevel(theirs.level, {}));
    studio.edit(refreshLibraries);
    QCOMPARE(studio.document.level().withRole(role::archetype), Ids({"guard", "maid"}));
  }

  void aLibraryThatCannotBeReadIsReportedAndNeverOverwritten() {
    Studio studio;
    studio.scratch.write("art/cast.thronglib", "<<<<<<<");
    QVERIFY(studio.save());
    studio.edit([](Transaction& edit) { edit.set("guard", "health", 5); });
    VERIFY_CONTAINS(studio.save().error().message, "cast.thronglib: line 1");
    QCOMPARE(studio.library(), "<<<<<<<");
    TestLevel reopened;
    reopened.level = loadLevel(studio.scratch.path("level.throng"))->level;
    VERIFY_CONTAINS(reopened.compile().problems.at(0).message, "cast.thronglib: line 1");
  }

  void anAutosaveHoldsChangesToALibraryToo() {
    Studio studio;
    studio.edit([](Transaction& edit) { edit.set("guard", "health", 5); });
    const Scratch elsewhere;
    QVERIFY(writeAutosave({studio.document.level(), "path", "title"}, elsewhere.path("copy")));
    TestLevel theirs = characterSet().set("cook", R"("patience": 9)");
    studio.writeLibrary(theirs);
    studio.document.replace(loadAutosave(elsewhere.path("copy"))->level);
    QVERIFY(studio.save());
    QCOMPARE(studio.library().toStdString(),
             formatLevel(theirs.set("guard", R"("health": 5)").level, {}));
  }

  void whatWasNeverRemovedStaysInALibrary_data() {
    QTest::addColumn<QString>("way");
    for (const char* way : {"pasted", "hidden", "reload undone"}) {
      QTest::newRow(way) << way;
    }
  }

  void whatWasNeverRemovedStaysInALibrary() {
    QFETCH(QString, way);
    Studio studio;
    studio.writeLibrary(characterSet().add(R"("maid": {"type": "Archetype"})"));
    const QByteArray before = studio.library();
    if (way == "pasted") {
      const std::string text = copyObjects(studio.document.level(), {"library"});
      studio.edit([](Transaction& edit) { removeObjects(edit, {"library"}); });
      studio.edit([&](Transaction& edit) { QVERIFY(pasteObjects(edit, text)); });
      QVERIFY(studio.document.level().object("maid"));
    } else if (way == "hidden") {
      studio.edit([](Transaction& edit) {
        edit.put("maid", std::make_shared<Record>("Archetype", Value::Map()));
      });
      studio.edit(refreshLibraries);
      studio.edit([](Transaction& edit) { removeObjects(edit, {"maid"}); });
    } else {
      studio.edit(refreshLibraries);
      studio.document.undo();
    }
    QVERIFY(studio.save());
    QCOMPARE(studio.library(), before);
  }

  void aSavedChangeCanBeUndoneAndAClashIsNamed() {
    Studio studio;
    const QByteArray before = studio.library();
    studio.edit([](Transaction& edit) { edit.set("guard", "health", 5); });
    QVERIFY(studio.save());
    studio.document.undo();
    QVERIFY(studio.save());
    QCOMPARE(studio.library(), before);
    studio.document.redo();
    studio.writeLibrary(characterSet().set("guard", R"("health": 7)"));
    QCOMPARE(planLibrarySaves(studio.document.level())->at(0).losses,
             Ids({R"(Both changed health of "guard".)"}));
  }
};

THRONG_SUITE(SharingTest);

}  // namespace throng::test

#include "sharing_test.moc"
