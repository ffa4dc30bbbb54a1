#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>

#include "editor/panels/character/skeleton_picture.h"
#include "editor/panels/character/take_strip.h"
#include "editor/panels/character/turntable.h"
#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/scenes.h"
#include "tests/support/varied_scenes.h"

namespace throng::test {
namespace {

void openPage(EditorDriver& editor, const QString& page) {
  editor.clickInOutliner("Hero");
  editor.settle();
  auto* bar = editor.find<QTabBar>("character pages");
  for (int index = 0; index < bar->count(); ++index) {
    if (bar->tabText(index) == page) {
      QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    }
  }
  editor.settle();
}

void push(EditorDriver& editor, const QString& button, const QStringList& answers = {}) {
  const auto click = [&] { QTest::mouseClick(editor.find<QPushButton>(button), Qt::LeftButton); };
  answers.isEmpty() ? click() : void(editor.answer(click, answers));
  editor.settle();
}

TestLevel withHero(TestLevel level) {
  return level.add(R"("hero": {"type": "Character", "name": "Hero"})")
      .set("person", R"("character": "hero")");
}

const Rig& heroIn(EditorDriver& editor) {
  return editor.session.builds().latest()->characterSet->assetOf("hero").rig;
}

}  // namespace

class CharacterPagesTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aTakeIsTrimmedMirroredAndMarked() {
    EditorDriver editor(withHero(stroll()));
    openPage(editor, "Trim");
    editor.pick(editor.find<QComboBox>("trimmed clip"), "wave");
    auto* strip = editor.find<TakeStrip>("take strip");
    const auto at = [&](float seconds) {
      return QPoint(strip->pixelOf(seconds), strip->height() / 2);
    };
    QTest::mouseClick(strip, Qt::LeftButton, {}, at(1));
    QTest::keyClicks(editor.find<QLineEdit>("marker name"), "hello");
    push(editor, "Add marker");
    dragIn(strip, {at(0), at(0.5F)});
    editor.settle();
    dragIn(strip, {at(2), at(1.5F)});
    editor.settle();
    auto* mirror = editor.find<QCheckBox>("mirror clip");
    QTest::mouseClick(mirror, Qt::LeftButton, {}, {6, mirror->height() / 2});
    editor.settle();
    const Clip& wave = heroIn(editor).clips[heroIn(editor).findClip("wave")];
    VERIFY_NEAR(wave.duration, 1, 0.04);
    QCOMPARE(wave.markers.at(0).name, "hello");
    VERIFY_NEAR(wave.markers.at(0).time, 0.5, 0.02);
    QVERIFY(editor.valueOf("Hero", "clips").list().at(0).find("mirror")->flag());
    for (int step = 0; step < 4; ++step) {
      editor.press("Ctrl+Z");
    }
    QCOMPARE(editor.valueOf("Hero", "clips"), json("[]"));
  }

  void aLoopIsFoundInACapture() {
    if (dataPath("motions/cmu/07_01.bvh").isEmpty()) {
      QSKIP("There is no test data");
    }
    EditorDriver editor(withHero(stroll()));
    openPage(editor, "Trim");
    push(editor, "Add from a file…", {dataPath("motions/cmu/07_01.bvh")});
    push(editor, "Find a loop");
    const Interval trim = editor.find<TakeStrip>("take strip")->take().trim;
    VERIFY_NEAR(trim.high - trim.low, 1.1, 0.07);
    QCOMPARE(editor.find<TakeStrip>("take strip")->take().found.size(), 2U);

    openPage(editor, "Skeleton");
    editor.pick(editor.find<QComboBox>("skeleton"), "07_01");
    VERIFY_CONTAINS(editor.find<QLabel>("skeleton verdict")->text().toStdString(),
                    "It is a humanoid");
  }

  void aMappingIsCorrectedInThePicture() {
    EditorDriver editor(withHero(stroll()));
    openPage(editor, "Skeleton");
    auto* picture = editor.find<SkeletonPicture>("skeleton picture");
    QTest::mouseClick(picture, Qt::LeftButton, {},
                      picture->pixelOf(heroIn(editor).findBone("LeftForeArm")).toPoint());
    editor.pick(editor.find<QComboBox>("bone part"), "Ignore");
    editor.settle();
    QCOMPARE(editor.valueOf("Hero", "bodyParts"),
             json(R"([{"bone": "LeftForeArm", "part": "ignore"}])"));
    VERIFY_CONTAINS(editor.find<QLabel>("skeleton verdict")->text().toStdString(), "left hand");
    push(editor, "Forget the correction");
    QCOMPARE(editor.valueOf("Hero", "bodyParts"), json("[]"));
  }

  void aCharacterGetsTexturesAPaletteAndBuilds() {
    const Scratch scratch;
    EditorDriver editor(withDoll(stroll(), scratch).set("hero", R"("name": "Hero")"));
    openPage(editor, "Looks");
    push(editor, "Textures…", {scratch.path("red.png")});
    push(editor, "Textures…", {scratch.path("blue.png")});
    push(editor, "Palette");
    push(editor, "Add builds");
    VERIFY_CONTAINS(editor.find<QLabel>("look count")->text().toStdString(), "80 different looks");
  }

  void aPropIsFittedInView() {
    EditorDriver editor(withHero(stroll()).set(
        "person",
        R"("attachments": [{"socketName": "leftHand", "list": [{"staticMesh": "bag"}]}])"));
    openPage(editor, "Props");
    push(editor, "Hang it from the hand");
    QCOMPARE(editor.valueOf("person", "attachments")
                 .list()
                 .at(0)
                 .map()
                 .at("list")
                 .list()
                 .at(0)
                 .map()
                 .at("hands"),
             json(R"("hanging")"));
    editor.pick(editor.find<QComboBox>("prop socket"), "back");
    editor.settle();
    auto* view = editor.find<Turntable>("turntable");
    const QPoint dot = view->pixelOf(*heroIn(editor).findSocket("back")).toPoint();
    dragIn(view, {dot, dot - QPoint(0, 20)});
    QTest::keyClick(editor.find<QDoubleSpinBox>("prop rotation 1"), Qt::Key_Up);
    editor.settle();
    const AttachmentSet set =
        editor.session.builds().latest()->pack->archetypes[0].attachments.at(0);
    QCOMPARE(set.socketName, "back");
    VERIFY_BETWEEN(set.list.at(0).position.y, 0.05, 0.5);
    QCOMPARE(set.list.at(0).rotation, Vec3(0, 15, 0));
  }
};

THRONG_WINDOW_SUITE(CharacterPagesTest);

}  // namespace throng::test

#include "character_pages_test.moc"
