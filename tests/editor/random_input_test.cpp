#include <QApplication>

#include "model/document/editor_types.h"
#include "model/document/prefab_expansion.h"
#include "model/document/samples.h"
#include "model/edit/attachments.h"
#include "simcore/base/random.h"
#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/prefab_studio.h"
#include "tests/support/seeds.h"

namespace throng::test {
namespace {

constexpr auto shortcuts = std::to_array<const char*>({"1",
                                                       "1",
                                                       "1",
                                                       "W",
                                                       "E",
                                                       "R",
                                                       "2",
                                                       "3",
                                                       "4",
                                                       "5",
                                                       "6",
                                                       "7",
                                                       "8",
                                                       "9",
                                                       "0",
                                                       "C",
                                                       "L",
                                                       "Shift+R",
                                                       "Shift+S",
                                                       "Esc",
                                                       "Del",
                                                       "Ctrl+A",
                                                       "Ctrl+C",
                                                       "Ctrl+X",
                                                       "Ctrl+V",
                                                       "Ctrl+D",
                                                       "Ctrl+G",
                                                       "Ctrl+Z",
                                                       "Ctrl+Shift+Z",
                                                       "Ctrl+L",
                                                       "Ctrl+Shift+L",
                                                       "Ctrl+Shift+U",
                                                       "H",
                                                       "Shift+H",
                                                       "K",
                                                       "X",
                                                       "G",
                                                       "F",
                                                       "Shift+F",
                                                       "Alt+1",
                                                       "Alt+1",
                                                       "Alt+2",
                                                       "Alt+3",
                                                       "Shift+L",
                                                       "P",
                                                       "Shift+P",
                                                       "B",
                                                       "T",
                                                       ".",
                                                       "Shift+N",
                                                       "Ctrl+Return",
                                                       "Ctrl+Return",
                                                       "Shift+E"});

/// Presses keys and drags the mouse, with no regard for what is under way.
class Monkey {
 public:
  Monkey(EditorDriver& editor, int seed) : editor_(editor), random_(seed) {}

  void act() {
    QWidget* place =
        random_.unit() < 0.8F ? &editor_.window.viewport() : editor_.find<QWidget>("Script");
    const auto modifiers =
        oneOf(std::array{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier});
    editor_.press(oneOf(shortcuts));
    if (random_.unit() < 0.15F) {
      usePrefabs();
    }
    QPoint pixel = anywhereIn(*place);
    QTest::mousePress(place, Qt::LeftButton, modifiers, pixel);
    for (auto moves = random_.bits() % 4; moves > 0; --moves) {
      moveMouse(place, pixel = anywhereIn(*place), Qt::LeftButton, modifiers);
      if (random_.unit() < 0.15F) {
        editor_.press(oneOf(shortcuts));
      }
    }
    QTest::mouseRelease(place, Qt::LeftButton, modifiers, pixel);
    if (QWidget* popup = QApplication::activePopupWidget()) {
      popup->close();
    }
    QCoreApplication::processEvents();
  }

 private:
  void usePrefabs() {
    Session& session = editor_.session;
    const Ids copies = session.level().withRole(role::prefab);
    const Ids placed = session.level().withRole(role::placed);
    const auto anyOf = [&](const Ids& ids) { return ids[random_.bits() % ids.size()]; };
    const auto choice = copies.empty() ? 0 : random_.bits() % 6;
    if (choice == 0) {
      editor_.command(oneOf(std::array{"Kiosk", "Bench", "Patrol"}));
    } else if (choice == 1 && !session.selection().empty()) {
      editor_.answer("Ctrl+Shift+G", {"Part"});
    } else if (choice == 2) {
      session.edit("Attach", [&](Transaction& edit) {
        session.say(attach(edit, session.selection(), anyOf(placed)) ? "Attached." : "Refused.");
      });
    } else if (choice == 3) {
      editor_.command(oneOf(std::array{"Apply overrides", "Revert overrides", "Unpack"}));
    } else {
      const Id copy = anyOf(copies);
      Ids ids = membersOf(session.level(), copy);
      ids.push_back(copy);
      session.select({anyOf(ids)});
    }
  }

  template <class T, std::size_t Size>
  T oneOf(const std::array<T, Size>& choices) {
    return choices[random_.bits() % Size];
  }

  /// Half are near where the selection's gizmo is.
  QPoint anywhereIn(const QWidget& widget) {
    const Bounds base = footingOf(editor_.session.level(), editor_.session.selection());
    const auto middle =
        base.isEmpty() ? std::nullopt : editor_.window.viewport().camera().project(base.centre());
    if (middle && widget.rect().contains(middle->toPoint()) && random_.unit() < 0.5F) {
      return (*middle + QPointF(random_.between(-60, 60), random_.between(-20, 20))).toPoint();
    }
    return QPointF(random_.unit() * widget.width(), random_.unit() * widget.height()).toPoint();
  }

  EditorDriver& editor_;
  Random random_;
};

}  // namespace

class RandomInputTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void anyInputUndoesToTheStartAndRedoesToTheEnd() {
    EditorDriver editor;
    Document& document = editor.session.document();
    const auto text = [&] { return allTextOf(document.level()); };
    editor.press("Ctrl+2");
    editor.window.viewport().setUpdatesEnabled(false);
    const int seeds = byTier(1, seedCount() - 1);
    int actionsDuringBuilds = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
      editor.session.preview().setPlaying(false);
      document.replace(*loadSample("evacuation"));
      editor.settle();
      const std::string start = text();
      bool hadCopies = false;
      Monkey monkey(editor, seed);
      for (int action = 0; action < 200; ++action) {
        editor.session.preview().setPlaying(true);
        actionsDuringBuilds += editor.session.builds().isBusy() ? 1 : 0;
        monkey.act();
        hadCopies |= !document.level().withRole(role::prefab).empty();
      }
      QVERIFY(hadCopies);
      QVERIFY(!document.isEditing());
      const std::string end = text();
      const std::size_t steps = document.stepsDone();
      QVERIFY(steps > 20);
      document.goTo(0);
      QCOMPARE(text(), start);
      document.goTo(steps);
      QCOMPARE(text(), end);
    }
    qInfo("%d actions, %d of them while a build was under way", 200 * seeds, actionsDuringBuilds);
    QVERIFY(actionsDuringBuilds > 0);
  }
};

THRONG_WINDOW_SUITE(RandomInputTest);

}  // namespace throng::test

#include "random_input_test.moc"
