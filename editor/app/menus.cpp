#include "editor/app/menus.h"

#include <QDir>

#include "editor/app/actions.h"
#include "model/document/editor_types.h"
#include "model/document/level_types.h"
#include "model/document/references.h"
#include "model/document/samples.h"
#include "model/edit/animation_presets.h"
#include "model/edit/links.h"
#include "model/edit/objects.h"
#include "simcore/base/text.h"

namespace throng {
namespace {

/// Each goes to the selected archetype, or else to the level's first.
void addAnimationPresets(QMenu& menu, Session& session) {
  const auto offer = [&](const char* name, const char* type, const char* summary, auto add) {
    addCommand(menu, {name, lookOf(type).icon()}, [&session, name, add] {
      Ids archetypes = session.level().withRole(role::archetype);
      std::ranges::stable_partition(archetypes,
                                    [&](const Id& id) { return session.isSelected(id); });
      const Id archetype = archetypes.empty() ? Id() : archetypes.front();
      Id created;
      session.edit(std::string("Add ") + name,
                   [&](Transaction& edit) { created = add(edit, archetype); });
      session.select({created});
      if (std::ranges::count(withDependencies(session.level(), archetypes), created) > 0) {
        session.say("Given to " + inQuotes(session.level().nameOf(archetype)) + ".");
      }
    })->setToolTip(summary);
  };
  menu.addSeparator();
  menu.setToolTipsVisible(true);
  for (const OverlayPreset& preset : overlayPresets()) {
    offer(preset.name, "Overlay", preset.summary,
          [&preset](Transaction& edit, const Id& archetype) {
            return addOverlay(edit, preset, archetype);
          });
  }
  offer("State machine", "AnimGraph", "A graph with the built-in states, ready to edit.",
        addStateMachine);
}

void fillRecentMenu(QMenu& menu, LevelFiles& files) {
  menu.clear();
  for (const QString& path : LevelFiles::recent()) {
    menu.addAction(QDir::toNativeSeparators(path).replace("&", "&&"), &menu,
                   [&files, path] { files.openInstead(path); });
  }
  if (menu.isEmpty()) {
    menu.addAction("None yet")->setEnabled(false);
  }
}

/// Just over people's heads, on the floor of the selection or else the lowest that is in use.
float usualCeiling(const Session& session) {
  Bounds floors = footingOf(session.level(), session.selection());
  if (floors.isEmpty()) {
    floors = footingOf(session.level(), session.level().withRole(role::destination));
  }
  return (floors.isEmpty() ? 0 : floors.low.y) + 2.2F;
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

}  // namespace

FileActions fillFileMenu(QMenu& menu, LevelFiles& files, ModelImports& imports, Exports& exports,
                         QWidget* window) {
  FileActions actions;
  actions.level << addCommand(menu, {"&New", icon("new"), keys("Ctrl+N")}, [&] {
    files.createEmpty();
  }) << addCommand(menu, {"&Open…", icon("open"), keys("Ctrl+O")}, [&] { files.askAndOpen(); });
  QMenu* recent = menu.addMenu("Open &recent");
  QObject::connect(recent, &QMenu::aboutToShow, recent,
                   [recent, &files] { fillRecentMenu(*recent, files); });
  QMenu* samples = menu.addMenu("Open sa&mple");
  for (const std::string& name : sampleNames()) {
    addCommand(*samples, {QString::fromStdString(toWords(name))},
               [&files, name] { files.openSample(name); });
  }
  menu.addSeparator();
  actions.level << addCommand(menu, {"&Save", icon("save"), keys("Ctrl+S")}, [&] { files.save(); });
  addCommand(menu, {"Save &as…", {}, keys("Ctrl+Shift+S")}, [&] { files.saveAs(); });
  menu.addSeparator();
  actions.transfers << addCommand(menu, {"&Import mesh…", icon("import"), keys("Ctrl+I")},
                                  [&] { imports.askAndImport(); });
  addCommand(menu, {"Import &character…", icon("character"), keys("Ctrl+Shift+I")},
             [&] { imports.askAndImportCharacter(); });
  actions.transfers << addCommand(menu, {"&Export…", icon("export"), keys("Ctrl+E")},
                                  [&] { exports.showDialog(); });
  addCommand(menu, {"Export a&gain", {}, keys("Ctrl+Shift+E")}, [&] { exports.exportAgain(); });
  menu.addSeparator();
  actions.transfers.front()->setIconText("Import");
  actions.transfers.back()->setIconText("Export");
  addCommand(menu, {"&Quit", {}, keys("Ctrl+Q")}, [window] { window->close(); });
  return actions;
}

QMenu* fillAddMenu(QMenu& menu, Session& session, LevelFiles& files) {
  auto* animation = new QMenu("&Animation", &menu);
  auto* behaviors = new QMenu("&Behaviour", &menu);
  auto* nodes = new QMenu("&Script node", &menu);
  auto* library = new QMenu(&menu);
  for (const ObjectType& type : levelTypes()) {
    if (type.hasRole(role::placed) || type.hasRole(role::spawner) || type.hasRole(role::library)) {
      continue;
    }
    const std::string name = toWords(type.name);
    const std::string_view section = lookOf(type.name).section;
    QMenu* home = section == "Animation"    ? animation
                  : section == "Behaviours" ? behaviors
                  : section == "Script"     ? nodes
                                            : &menu;
    QAction* action = addCommand(*home, {QString::fromStdString(name), lookOf(type.name).icon()},
                                 [&session, &type, name] {
                                   Id created;
                                   session.edit("Add " + name, [&](Transaction& edit) {
                                     created = createObject(edit, type.name);
                                     std::ignore = aimNode(edit, created, session.selection());
                                   });
                                   session.select({created});
                                 });
    if (section == "People") {
      library->addAction(action);
    }
  }
  addAnimationPresets(*animation, session);
  menu.addMenu(nodes)->setIcon(lookOf(OnStart::typeName).icon());
  for (QMenu* parent : {&menu, library}) {
    parent->addMenu(behaviors)->setIcon(lookOf(PlayAnimation::typeName).icon());
    parent->addMenu(animation)->setIcon(lookOf(Character::typeName).icon());
    parent->addSeparator();
  }
  library->addAction(addCommand(menu, {"&New library file…", icon("library")},
                                [&] { files.askAndAddLibrary(true); }));
  library->addAction(
      addCommand(menu, {"&Include a library file…"}, [&] { files.askAndAddLibrary(false); }));
  return library;
}

ViewActions fillViewMenu(QMenu& menu, Session& session, Viewport& viewport) {
  ViewActions actions;
  actions.below << addCommand(menu, {"&Frame selection", icon("frame"), keys("F")},
                              [&] { viewport.frame(session.selection()); });
  addCommand(menu, {"Frame &level", {}, keys("Shift+F")},
             [&] { viewport.frame(session.level().withRole(role::placed)); });
  menu.addSeparator();
  for (const QString name : {"Perspective", "Top", "Front", "Side"}) {
    const qsizetype index = actions.above.views.size();
    actions.above.views << addCommand(
        menu, {name + " view", {}, {QKeySequence(QString("Alt+%1").arg(index + 1))}},
        [&viewport, index] { viewport.setView(static_cast<Viewport::View>(index)); });
  }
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
  actions.below << addLensMenu(menu, scene);
  menu.addSeparator();
  return actions;
}

}  // namespace throng
