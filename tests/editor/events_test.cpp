#include <QToolButton>

#include "model/document/resolve.h"
#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/life_scenes.h"

namespace throng::test {
namespace {

std::vector<AgentView> thosePlaying(const Frame& frame, const std::string& name) {
  std::vector<AgentView> found;
  std::ranges::copy_if(frame.agents, std::back_inserter(found), [&](const AgentView& agent) {
    return agent.behavior != noIndex &&
           frame.pack->behaviors[agent.behavior]->name.starts_with(name);
  });
  return found;
}

std::string storyOf(EditorDriver& editor, const AgentView& agent) {
  editor.session.selectAgent(agent);
  editor.settle();
  std::string story;
  for (const auto& [time, sentence] : editor.session.preview().frame().story) {
    story += sentence + " ";
  }
  return story;
}

TestLevel square() {
  return strollers(150).add(
      R"("door": {"type": "Destination", "position": [27, 0, 0], "killWhenReached": true, "fleeDestination": true})");
}

}  // namespace

class EventsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aWeaponIsFiredByItsKeyAndExplained() {
    EditorDriver editor(square());
    editor.command("A weapon and a shot");
    editor.frameAt(2);
    QVERIFY(editor.find<QWidget>("Events")->isVisible());
    QTest::mouseClick(editor.find<QToolButton>("At a spot: Drawn weapon"), Qt::LeftButton);
    editor.click({0, 0, 0});
    const Frame& frame = editor.frameAt(12);
    VERIFY_BETWEEN(thosePlaying(frame, "Stare").size(), 30, 150);
    const std::string story = storyOf(editor, thosePlaying(frame, "Back away").at(0));
    VERIFY_CONTAINS(story, "Saw Drawn weapon from ");
    VERIFY_CONTAINS(story, "That is in its 6 m band. Chose Back away");

    // The same key puts it away, and the next fires the shot.
    editor.press("F5");
    QCOMPARE(editor.frameAt(20).stimuli.size(), 0U);
    editor.press("F6");
    VERIFY_BETWEEN(thosePlaying(editor.frameAt(24), "Run from").size(), 100, 150);
    QCOMPARE(editor.session.preview().scenario().inputs.size(), 3U);
    QCOMPARE(editor.frameAt(12).stimuli.size(), 1U);
    QTest::mouseClick(editor.find<QToolButton>("forget inputs"), Qt::LeftButton);
    QCOMPARE(editor.frameAt(13).stimuli.size(), 0U);
    QVERIFY(!editor.find<QToolButton>("forget inputs")->isEnabled());
  }

  void aKeyFiresOnThePlayerDuringAWalk() {
    EditorDriver editor(square());
    editor.command("A weapon and a shot");
    editor.settle();
    editor.pick(editor.find<QWidget>("key of Drawn weapon"), "F9");
    editor.press("Shift+W");
    editor.click({5, 0, 5});
    editor.press("F9");
    const Frame& frame = editor.frameAt(30);
    QCOMPARE(frame.stimuli.at(0).position, frame.players.at(0).position);
  }

  void aPerformerABellAndAStallEachTakeOneClick() {
    EditorDriver editor(square());
    for (const auto& [name, x] : {std::pair{"Performer", 0}, {"Bell", -20}, {"Stall", 15}}) {
      editor.command(name);
      editor.click({x, 0, 0});
      editor.press("Esc");
    }
    VERIFY_BETWEEN(thosePlaying(editor.frameAt(40), "Gather").size(), 8, 60);
    QTest::mouseClick(editor.find<QToolButton>("Fire: bell"), Qt::LeftButton);
    const Frame& frame = editor.frameAt(44);
    const auto isSent = [&](const AgentView& agent) {
      return idAt(frame.pack->destinations, agent.destination) == editor.idOf("Bell 1/Door");
    };
    VERIFY_BETWEEN(std::ranges::count_if(frame.agents, isSent), 110, 120);
    QCOMPARE(frame.log->moments.size(), 1U);
    VERIFY_CONTAINS(storyOf(editor, AgentView(*std::ranges::find_if(frame.agents, isSent))),
                    "Was sent to Bell 1/Door by Bell 1/The bell's call.");
  }

  void aCrowdTalksAndGoesHomeAtDusk() {
    EditorDriver editor(square());
    editor.command("People who stop and talk");
    editor.command("A crowd that thins at dusk");
    editor.settle();
    for (const Problem& problem : editor.session.builds().latest()->problems) {
      QFAIL(problem.message.c_str());
    }
    VERIFY_BETWEEN(thosePlaying(editor.frameAt(60), "Conversation").size(), 4, 75);
    editor.window.findChild<QAction*>("Start at 18:00")->trigger();
    QCOMPARE(editor.frameAt(200).agents.size(), 15U);
    QCOMPARE(editor.find<QToolButton>("hour")->text(), "21:20");
  }

  void standingSpotsBesideAWallLeanOnIt() {
    EditorDriver editor(square().addBlock({-8, 0, -6.5F}, {8, 2, -6}));
    editor.press("Shift+B");
    editor.dragBetween({-2, 0, -5.3F}, {2, 0, -5.3F});
    editor.click({0, 0, -5.7F}, Qt::ShiftModifier);
    QCOMPARE(textOf(editor.valueOf("Standing spots", "slots").list().at(0), "loopClip"), "lean");
  }
};

THRONG_WINDOW_SUITE(EventsTest);

}  // namespace throng::test

#include "events_test.moc"
