#include <QRandomGenerator>

#include "editor/app/camera_follow.h"
#include "editor/app/menus.h"
#include "editor/app/replays.h"
#include "editor/style/icons.h"
#include "editor/tools/walk_tool.h"

namespace throng::inline editor {
namespace {

Actions addTransport(QMenu& menu, Session& session) {
  Preview& preview = session.preview();
  QAction* play = addCommand(menu, {"&Play", icon("play"), keys("Space")}, [&] {
    session.build();
    preview.setPlaying(!preview.isPlaying());
  });
  play->setToolTip("Play or pause  (Space)");
  QObject::connect(&preview, &Preview::playingChanged, play, [play, &preview] {
    play->setText(preview.isPlaying() ? "&Pause" : "&Play");
    play->setIcon(icon(preview.isPlaying() ? "pause" : "play"));
  });
  QAction* step = addCommand(menu, {"&Step", icon("step"), keys(".")}, [&] { preview.stepBy(1); });
  addCommand(menu, {"Step &back", {}, keys(",")}, [&] { preview.stepBy(-1); });
  QAction* reset = addCommand(menu, {"&Reset", icon("rewind"), keys("Ctrl+R")},
                              [&] { session.showMoment(0, {}); });
  return {reset, play, step};
}

Actions addSpeeds(QMenu& menu, Preview& preview) {
  auto* group = new QActionGroup(&menu);
  for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0, Preview::fullSpeed}) {
    const QString name = speed == Preview::fullSpeed ? "Fastest" : QString::number(speed) + "×";
    QAction* action =
        group->addAction(addCommand(menu, {name}, [&preview, speed] { preview.setSpeed(speed); }));
    action->setCheckable(true);
    action->setChecked(speed == 1);
  }
  return group->actions();
}

Actions addRuns(QMenu& menu, Preview& preview) {
  QAction* seed = addCommand(menu, {"&New seed", icon("dice"), keys("Shift+N")}, [&] {
    preview.setSeed(QRandomGenerator::global()->bounded(1, 100000));
  });
  addCommand(menu, {"Back to the &level's seed"}, [&] { preview.setSeed({}); });
  QAction* pin = addCommand(menu, {"Pin as the b&aseline", icon("baseline"), keys("B")},
                            [&] { preview.setBaseline(!preview.hasBaseline()); });
  pin->setCheckable(true);
  QObject::connect(&preview, &Preview::frameChanged, pin,
                   [pin, &preview] { pin->setChecked(preview.hasBaseline()); });
  return {seed, pin};
}

void addInputs(QMenu& menu, Session& session, Viewport& viewport) {
  const auto addAtCursor = [&](const ActionSpec& spec, const char* done,
                               PreviewInput (*make)(Vec3)) {
    addCommand(menu, spec, [&session, &viewport, done, make] {
      const auto spot = viewport.floorAtCursor();
      if (spot) {
        session.preview().post(make(*spot));
      }
      session.say(spot ? done : "There is no floor under the cursor.");
    });
  };
  addAtCursor({"Raise a panic at the &cursor", icon("alarm"), keys("P")},
              "Recorded a panic, 6 m round the cursor.", [](Vec3 spot) -> PreviewInput {
                return input::Panic{spot, 6};
              });
  addAtCursor({"Do &damage at the cursor", {}, keys("Shift+P")},
              "Recorded 50 damage, 1.5 m round the cursor.",
              [](Vec3 spot) -> PreviewInput { return AreaDamage{spot}; });
  addCommand(menu, {"Save the &walk as the player's path"}, [&session] {
    Result<Id> player = Id();
    session.edit("Save walk", [&](Transaction& edit) {
      player = saveWalk(edit, session.preview().scenario().inputs);
    });
    if (player) {
      session.select({*player});
    } else {
      session.say(player.error().message);
    }
  });
  addCommand(menu, {"Forget the recorded &inputs"},
             [&session] { session.preview().clearInputs(); });
}

void addEventKeys(QMenu& menu, EventBoard& board) {
  for (int key = 0; key < EventBoard::keyCount; ++key) {
    QAction* action = addCommand(
        menu,
        {"Event on " + EventBoard::nameOfKey(key), {}, {QKeySequence(EventBoard::nameOfKey(key))}},
        [&board, key] { board.press(key); });
    action->setAutoRepeat(false);
    const auto follow = [&board, action, key] {
      const EventBoard::Entry* entry = board.entryOn(key);
      action->setText(entry != nullptr ? QString(entry->title).replace("&", "&&") : "Nothing");
      action->setEnabled(entry != nullptr);
    };
    QObject::connect(&board, &EventBoard::changed, action, follow);
    follow();
  }
}

template <class Option>
void addOptions(QMenu& menu, Scene& scene, Option RunOverlays::*member, const QStringList& names) {
  auto* group = new QActionGroup(&menu);
  for (const QString& name : names) {
    const auto option = static_cast<Option>(group->actions().size());
    QAction* action = group->addAction(addCommand(menu, {name}, [&scene, member, option] {
      RunOverlays runOverlays = scene.runOverlays();
      runOverlays.*member = option;
      scene.setLenses(runOverlays);
    }));
    action->setCheckable(true);
    action->setChecked(option == scene.runOverlays().*member);
  }
  menu.addSeparator();
}

}  // namespace

PlayActions fillPlayMenu(QMenu& menu, Session& session, const LevelFiles& files,
                         Viewport& viewport) {
  PlayActions actions{.transport = addTransport(menu, session)};
  actions.speeds = addSpeeds(*menu.addMenu("Spee&d"), session.preview());
  menu.addSeparator();
  actions.runs = addRuns(menu, session.preview());
  menu.addSeparator();
  actions.followActions = addFollowActions(menu, session.preview(), viewport);
  menu.addSeparator();
  addCommand(menu, {"Replay a &game's recording…"},
             [&] { askAndReplay(session, files.folder(), viewport.window()); });
  actions.events = new EventBoard(
      session, [&viewport] { return viewport.floorAtCursor(); }, &menu);
  addEventKeys(*menu.addMenu(icon("stimulus"), "&Fire an event"), *actions.events);
  addInputs(menu, session, viewport);
  return actions;
}

QAction* addLensMenu(QMenu& menu, Scene& scene) {
  QMenu& own = *menu.addMenu(icon("layers"), "&Overlays");
  addOptions(own, scene, &RunOverlays::coloring,
             {"Own colours", "Colour by archetype", "Colour by state", "Colour by destination",
              "Colour by speed"});
  addOptions(own, scene, &RunOverlays::heat,
             {"No heat map", "Heat map of density", "Heat map of speed", "Heat map of waiting"});
  for (const auto& [name, flag] : {std::pair{"Labels over heads", &RunOverlays::labels},
                                   {"Trails", &RunOverlays::trails},
                                   {"Traffic on connections", &RunOverlays::traffic},
                                   {"Statistics", &RunOverlays::statistics}}) {
    addToggle(own, {name}, false, [&scene, member = flag](bool isOn) {
      RunOverlays runOverlays = scene.runOverlays();
      runOverlays.*member = isOn;
      scene.setLenses(runOverlays);
    });
  }
  return own.menuAction();
}

}  // namespace throng::inline editor
