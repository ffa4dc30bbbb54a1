#include "editor/app/actions.h"
#include "editor/app/menus.h"
#include "editor/viewport/fitting.h"
#include "model/edit/transforms.h"

namespace throng::inline editor {
namespace {

/// Returns a cut height just over people's heads: on the selection's floor, or else on the lowest
/// floor that has a destination.
float usualCeiling(const Session& session) {
  Bounds floors = footingOf(session.level(), session.selection());
  if (floors.isEmpty()) {
    floors = footingOf(session.level(), session.level().withRole(role::destination));
  }
  return (floors.isEmpty() ? 0 : floors.low.y) + headroom;
}

QAction* addCeiling(QMenu& menu, Session& session, Viewport& viewport) {
  QAction* cut = addCommand(menu, {"&Hide above a height", icon("ceiling"), keys("X")}, [&] {
    viewport.setCeiling(viewport.camera().ceiling ? std::nullopt
                                                  : std::optional(usualCeiling(session)));
  });
  cut->setCheckable(true);
  QObject::connect(&viewport, &Viewport::viewChanged, cut,
                   [cut, &viewport] { cut->setChecked(viewport.camera().ceiling.has_value()); });
  for (const auto& [name, key, metres] :
       {std::tuple{"Raise that height", "]", 0.5F}, {"Lower that height", "[", -0.5F}}) {
    addCommand(menu, {name, {}, keys(key)}, [&session, &viewport, step = metres] {
      const std::optional<float> ceiling = viewport.camera().ceiling;
      viewport.setCeiling(ceiling ? *ceiling + step : usualCeiling(session));
    });
  }
  return cut;
}

/// Adds the submenu that colours and filters the pins by who uses a place.
QAction* addUserMenu(QMenu& menu, const Session& session, Scene& scene) {
  QMenu* users = menu.addMenu(icon("person"), "&Who uses a place");
  addToggle(*users, {"Colour pins by who uses them"}, false, [&scene](bool isOn) {
    scene.setPinOptions({isOn, scene.pins().options().archetype});
  });
  users->addSeparator();
  auto* choices = new QActionGroup(users);
  QObject::connect(users, &QMenu::aboutToShow, users, [users, choices, &session, &scene] {
    qDeleteAll(choices->actions());
    const Level& level = session.level();
    Ids archetypes = level.withRole(role::archetype);
    std::ranges::sort(archetypes, {}, [&](const Id& id) { return level.nameOf(id); });
    archetypes.insert(archetypes.begin(), Id());
    for (const Id& id : archetypes) {
      const QString name =
          id.empty()
              ? "Everyone's places"
              : "Only the places of " + QString::fromStdString(level.nameOf(id)).replace("&", "&&");
      QAction* choice = choices->addAction(users->addAction(name, users, [&scene, id] {
        scene.setPinOptions({scene.pins().options().showsUsers, id});
      }));
      choice->setCheckable(true);
      choice->setChecked(id == scene.pins().options().archetype);
    }
  });
  return users->menuAction();
}

}  // namespace

ViewActions fillViewMenu(QMenu& menu, Session& session, const LevelFiles& files,
                         Viewport& viewport) {
  ViewActions actions;
  actions.below << addCommand(menu, {"&Frame selection", icon("frame"), keys("F")},
                              [&] { viewport.frame(session.selection()); });
  addCommand(menu, {"Frame &level", {}, keys("Shift+F")},
             [&] { viewport.frame(session.level().withPlaces()); });
  menu.addSeparator();
  for (const QString name : {"Perspective", "Top", "Front", "Side"}) {
    const qsizetype index = actions.above.views.size();
    actions.above.views << addCommand(
        menu, {name + " view", {}, {QKeySequence(QString("Alt+%1").arg(index + 1))}},
        [&viewport, index] { viewport.setView(static_cast<Viewport::View>(index)); });
  }
  addBookmarks(menu, session, files, viewport);
  menu.addSeparator();
  actions.above.cut = addCeiling(menu, session, viewport);
  menu.addSeparator();
  actions.above.snap =
      addToggle(menu, {"&Snap to the grid", icon("snap"), keys("G")}, viewport.snap().isOn,
                [&](bool isOn) { viewport.snap().isOn = isOn; });
  Scene& scene = viewport.scene();
  actions.below << addToggle(menu, {"Show &navmesh", icon("navmesh"), keys("N")}, true,
                             [&](bool isOn) { scene.setNavMeshShown(isOn); })
                << addToggle(menu, {"Show &markers", icon("destination"), keys("M")}, true,
                             [&](bool isOn) { scene.setMarkersShown(isOn); });
  actions.below << addUserMenu(menu, session, scene) << addLensMenu(menu, scene);
  addToggle(menu, {"&Daylight follows the clock"}, true,
            [&](bool isOn) { scene.setDaylightFollowed(isOn); });
  menu.addSeparator();
  return actions;
}

}  // namespace throng::inline editor
