#include "editor/app/menus.h"

#include "editor/app/actions.h"
#include "model/document/level_types.h"
#include "model/document/samples.h"
#include "model/edit/links.h"
#include "model/edit/objects.h"

namespace throng {
namespace {

QList<QKeySequence> keys(const char* sequences) {
  return QKeySequence::listFromString(sequences);
}

Actions addHistory(QMenu& menu, Document& document) {
  QAction* undo =
      addCommand(menu, {"&Undo", icon("undo"), keys("Ctrl+Z")}, [&] { document.undo(); });
  QAction* redo = addCommand(menu, {"&Redo", icon("redo"), keys("Ctrl+Shift+Z; Ctrl+Y")},
                             [&] { document.redo(); });
  QObject::connect(&document, &Document::settled, &menu, [=, &document] {
    undo->setEnabled(document.canUndo());
    redo->setEnabled(document.canRedo());
    undo->setText("&Undo " + QString::fromStdString(document.undoLabel()).toLower());
    redo->setText("&Redo " + QString::fromStdString(document.redoLabel()).toLower());
  });
  return {undo, redo};
}

QAction* addLinking(QMenu& menu, Session& session, const ActionSpec& spec,
                    Result<std::string> (*change)(Transaction&, const Ids&)) {
  return addCommand(menu, spec, [&session, change, label = QString(spec.text).remove('&')] {
    session.edit(label.toStdString(), [&](Transaction& edit) {
      const auto outcome = change(edit, session.selection());
      session.say(outcome ? *outcome : outcome.error().message);
    });
  });
}

}  // namespace

FileActions fillFileMenu(QMenu& menu, LevelFiles& files, Transfers& transfers, QWidget* window) {
  FileActions actions;
  actions.level << addCommand(menu, {"&New", icon("new"), keys("Ctrl+N")}, [&] {
    files.createEmpty();
  }) << addCommand(menu, {"&Open…", icon("open"), keys("Ctrl+O")}, [&] { files.askAndOpen(); });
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
                                  [&] { transfers.askAndImport(); });
  addCommand(menu, {"Import &character…", icon("character"), keys("Ctrl+Shift+I")},
             [&] { transfers.askAndImportCharacter(); });
  actions.transfers << addCommand(menu, {"&Export pack…", icon("export"), keys("Ctrl+E")},
                                  [&] { transfers.askAndExport(); });
  menu.addSeparator();
  addCommand(menu, {"&Quit", {}, keys("Ctrl+Q")}, [window] { window->close(); });
  return actions;
}

EditActions fillEditMenu(QMenu& menu, Session& session, Toolbox& toolbox) {
  EditActions actions{.history = addHistory(menu, session.document())};
  menu.addSeparator();
  addCommand(menu, {"Select &all markers", {}, keys("Ctrl+A")}, [&] {
    Ids ids = session.level().withRole(role::placed);
    std::erase_if(ids, [&](const Id& id) { return session.level().hasRole(id, role::geometry); });
    session.select(ids);
  });
  addCommand(menu, {"&Cancel or deselect", {}, keys("Esc")}, [&] { toolbox.escape(); });
  addCommand(menu, {"&Delete", icon("remove"), keys("Del; Backspace")}, [&] {
    session.edit("Delete", [&](Transaction& edit) { removeObjects(edit, session.selection()); });
  });
  menu.addSeparator();
  actions.links << addLinking(menu, session, {"&Link", icon("link"), keys("Ctrl+Shift+L")}, link);
  addLinking(menu, session, {"Link one &way", icon("go"), keys("Ctrl+L")}, linkInOrder);
  actions.links << addLinking(menu, session, {"U&nlink", icon("unlink"), keys("Ctrl+Shift+U")},
                              unlink);
  return actions;
}

void fillAddMenu(QMenu& menu, Session& session) {
  auto* animation = new QMenu("&Animation", &menu);
  auto* behaviors = new QMenu("&Behaviour", &menu);
  auto* nodes = new QMenu("&Script node", &menu);
  for (const ObjectType& type : levelTypes()) {
    if (type.hasRole(role::placed) || type.hasRole(role::spawner)) {
      continue;
    }
    const std::string name = toWords(type.name);
    QMenu* scripted = type.hasRole(role::node) && !type.hasRole(role::manager) ? nodes : &menu;
    const bool isAnimation = std::string_view(lookOf(type.name).section) == "Animation";
    addCommand(*(isAnimation                    ? animation
                 : type.hasRole(role::behavior) ? behaviors
                                                : scripted),
               {QString::fromStdString(name), lookOf(type.name).icon()}, [&session, &type, name] {
                 Id created;
                 session.edit("Add " + name,
                              [&](Transaction& edit) { created = createObject(edit, type.name); });
                 session.select({created});
               });
  }
  menu.addMenu(animation)->setIcon(lookOf(Character::typeName).icon());
  menu.addMenu(behaviors)->setIcon(lookOf(PlayAnimation::typeName).icon());
  menu.addMenu(nodes)->setIcon(lookOf(OnStart::typeName).icon());
}

Actions fillViewMenu(QMenu& menu, Session& session, Viewport& viewport) {
  Actions actions;
  actions << addCommand(menu, {"&Frame selection", icon("frame"), keys("F")},
                        [&] { viewport.frame(session.selection()); });
  addCommand(menu, {"Frame &level", {}, keys("Shift+F")}, [&] { viewport.frame({}); });
  menu.addSeparator();
  Scene& scene = viewport.scene();
  actions << addToggle(menu, {"Show &navmesh", icon("navmesh"), keys("N")}, true,
                       [&](bool isOn) { scene.setNavMeshShown(isOn); })
          << addToggle(menu, {"Show &markers", icon("destination"), keys("M")}, true,
                       [&](bool isOn) { scene.setMarkersShown(isOn); });
  menu.addSeparator();
  return actions;
}

Actions fillPlayMenu(QMenu& menu, Session& session) {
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
  QAction* step = addCommand(menu, {"&Step", icon("step"), keys(".")}, [&] { preview.stepOnce(); });
  QAction* reset = addCommand(menu, {"&Reset", icon("rewind"), keys("Ctrl+R")}, [&] {
    preview.setPlaying(false);
    preview.seek(0);
  });
  return {reset, play, step};
}

}  // namespace throng
