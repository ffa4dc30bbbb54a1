#include "editor/panels/character/character_panel.h"

#include <QCheckBox>
#include <QPushButton>

#include "editor/panels/character/studio_view.h"
#include "editor/viewport/crowd_renderer.h"
#include "model/mannequin/mannequin.h"
#include "tests/support/checks.h"
#include "tests/support/close_up_scenes.h"
#include "tests/support/editor_driver.h"
#include "tests/support/poses.h"
#include "tests/support/scenes.h"

namespace throng::test {
namespace {

void clickBone(EditorDriver& editor, const QString& name) {
  auto* tree = editor.window.findChild<QTreeWidget*>("bones");
  QTreeWidgetItem* item = tree->findItems(name, Qt::MatchRecursive).at(0);
  tree->scrollToItem(item);
  QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(item).center());
}

void clickButton(EditorDriver& editor, const QString& name) {
  QTest::mouseClick(editor.window.findChild<QPushButton*>(name), Qt::LeftButton);
  editor.settle();
}

Frame frameOf(const TestLevel& level) {
  Run run(level);
  return {.pack = run.world.sharedPack(), .agents = run.until(6).agents};
}

}  // namespace

class CharacterPanelTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aMaskIsMadeByClickingAndPeopleWaveAsTheyWalk() {
    EditorDriver editor(march(1.34)
                            .add(R"(
      "mask": {"type": "AnimMask", "name": "Upper body"},
      "hail": {"type": "PlayAnimation", "name": "Hail", "animationList": ["wave"]})")
                            .set("person", R"("spawnBehaviors": [{"behavior": "hail"}])"));
    editor.clickInOutliner("Upper body");
    editor.settle();
    auto* figure = static_cast<BodyFigure*>(editor.window.findChild<QWidget*>("body figure"));
    QTest::mouseClick(figure, Qt::LeftButton, {}, figure->middleOf(BodyPart::RightArm));
    QCOMPARE(editor.valueOf("Upper body", "bodyParts"), json(R"(["rightArm"])"));
    editor.press("Ctrl+Z");
    QCOMPARE(editor.valueOf("Upper body", "bodyParts"), json("[]"));
    clickBone(editor, "Spine1");
    clickButton(editor, "Start here");
    QCOMPARE(editor.valueOf("Upper body", "blendTargets"), json(R"([{"startBone": "Spine1"}])"));
    clickBone(editor, "Head");
    QTest::keyClick(editor.window.findChild<QSlider*>("bone weight"), Qt::Key_PageDown);
    QCOMPARE(editor.valueOf("Upper body", "boneWeights"),
             json(R"([{"bone": "Head", "weight": 0.75}])"));

    editor.clickInOutliner("Hail");
    editor.pick(editor.part<QComboBox>("animationMask"), "Upper body");
    editor.session.preview().seek(1.2);
    editor.settle();
    const Frame& frame = editor.session.preview().frame();
    const std::vector<Vec3> joints = jointsOf(*frame.pack, frame.agents.at(0));
    const Rig& rig = frame.pack->rigs->of(noIndex);
    VERIFY_BETWEEN(joints[rig.findBone("RightHand")].y, 1.5, 2);
    VERIFY_BETWEEN(glm::distance(joints[rig.findBone("LeftFoot")] * Vec3(0, 3, 1),
                                 joints[rig.findBone("RightFoot")] * Vec3(0, 3, 1)),
                   0.2, 1);
  }

  void eachSwitchOfTheCloseUpChangesThePose() {
    EditorDriver editor(withMode(stroll(), "motionMatching"));
    editor.command("Carrying a box");
    editor.settle();
    QCOMPARE(editor.valueOf("person", "attachments").list().size(), 1U);
    auto* view = editor.find<StudioView>("studio");
    QTRY_VERIFY(view->length() > 20);
    QTest::mouseClick(editor.find<QWidget>("studio play"), Qt::LeftButton);
    // Drawing is most of the time, and only the poses are compared.
    view->setFixedSize(64, 64);
    const auto posesOfTheRound = [view] {
      std::vector<BoneMatrix> poses;
      for (int frame = 0; frame < 6 * view->length(); ++frame) {
        view->showMoment(frame / 6.0, true);
        view->grab().toImage();
        poses.insert(poses.end(), view->instanceBatches().matrices.begin(),
                     view->instanceBatches().matrices.end());
      }
      return poses;
    };
    // A pose carries on from the one before it, so each round must follow the end of another.
    view->showMoment(view->length(), true);
    view->grab().toImage();
    const std::vector<BoneMatrix> usual = posesOfTheRound();
    for (QCheckBox* box : view->parentWidget()->findChildren<QCheckBox*>()) {
      const QPoint tick(6, box->height() / 2);
      QTest::mouseClick(box, Qt::LeftButton, {}, tick);
      QVERIFY2(posesOfTheRound() != usual, qPrintable(box->text()));
      QTest::mouseClick(box, Qt::LeftButton, {}, tick);
    }
    QVERIFY(posesOfTheRound() == usual);
  }

  void theStateMachinePresetCanBeEdited() {
    EditorDriver editor(march(1.34));
    editor.command("State machine");
    editor.settle();
    QCOMPARE(editor.session.builds().latest()->problems.size(), 0U);
    QTest::mouseClick(editor.part<QPushButton>("transitions", 0, "fold"), Qt::LeftButton);
    editor.type("transitions", "speed > 99", 2);
    editor.session.preview().seek(3);
    editor.settle();
    const Frame& frame = editor.session.preview().frame();
    QCOMPARE(frame.pack->animSets[0].machine->nameOf(frame.agents.at(0).machineState), "idle");
  }

  void aSocketIsAddedAndDragged() {
    EditorDriver editor(stroll().add(R"("hero": {"type": "Character", "name": "Hero"})"));
    editor.clickInOutliner("Hero");
    editor.settle();
    clickBone(editor, "Spine2");
    clickButton(editor, "Add a socket");
    auto* view = static_cast<Turntable*>(editor.window.findChild<QWidget*>("turntable"));
    const QPoint from =
        view->pixelOf(
                *editor.session.builds().latest()->characterSet->assetOf("hero").rig.findSocket(
                    "Spine2 socket"))
            .toPoint();
    QTest::mousePress(view, Qt::LeftButton, {}, from);
    QTest::mouseMove(view, from - QPoint(0, 20));
    QTest::mouseRelease(view, Qt::LeftButton, {}, from - QPoint(0, 20));
    const Value sockets = editor.valueOf("Hero", "sockets");
    VERIFY_BETWEEN(sockets.list().at(0).find("position")->vector().y, 0.05, 0.4);
  }

  void distantPeopleAreCoarseAndSharePoses() {
    const TestLevel level = crowd(200).set(
        "person", R"("attachments": [{"socketName": "head", "list": [{"staticMesh": "hat"}]}])");
    const Frame frame = frameOf(level);
    const CharacterSetPtr characterSet = level.compile().characterSet;
    const auto figuresAt = [&](const Camera& camera, std::size_t lod) {
      InstanceBatches instanceBatches = CrowdRenderer(1).stage(frame, *characterSet, camera, 0);
      std::size_t figures = 0;
      for (const Piece& build : characterSet->assetOf({}).pieces) {
        figures += instanceBatches.figuresOf(build.skin, lod).size();
      }
      return std::pair(figures, instanceBatches.matrices.size());
    };
    const Vec3 middle = frame.agents[0].position;
    QVERIFY(figuresAt({middle, 6}, 0).first > 10);
    QCOMPARE(figuresAt({middle, 110}, 2).first, 200U);
    VERIFY_BETWEEN(figuresAt({middle, 110}, 2).second, 200 + 20, 200 + 20 * 110);
    InstanceBatches specks = CrowdRenderer(1).stage(frame, *characterSet, {middle, 300}, 0);
    QCOMPARE(specks.batches.size(), 1U);
    QCOMPARE(specks.figuresOf(mannequinFarLod(), 0).size(), 200U);
    QCOMPARE(figuresAt({middle + Vec3(200, 0, 0), 6}, 2).second, 0U);
  }
};

THRONG_WINDOW_SUITE(CharacterPanelTest);

}  // namespace throng::test

#include "character_panel_test.moc"
