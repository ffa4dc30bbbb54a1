#include <QClipboard>
#include <QGuiApplication>

#include "editor/app/menus.h"
#include "editor/style/icons.h"
#include "model/document/editor_types.h"
#include "model/document/resolve.h"
#include "model/edit/attachments.h"
#include "model/edit/clipboard.h"
#include "model/edit/connections.h"
#include "model/edit/objects.h"
#include "model/edit/queue_edits.h"

namespace throng::inline editor {
namespace {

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

QAction* addConnecting(QMenu& menu, Session& session, const ActionSpec& spec,
                       Result<std::string> (*change)(Transaction&, const Ids&)) {
  return addCommand(menu, spec, [&session, change, label = QString(spec.text).remove('&')] {
    session.edit(label.toStdString(), [&](Transaction& edit) {
      const auto outcome = change(edit, session.selection());
      session.say(outcome ? *outcome : outcome.error().message);
    });
  });
}

void removeSelection(Session& session, const char* label) {
  Ids ids = session.selection();
  if (std::erase_if(ids, [&](const Id& id) {
        return session.level().object(id)->own("isLocked").flag();
      }) > 0) {
    session.say("What is locked was left alone.");
  }
  session.edit(label,
               [&](Transaction& edit) { removeObjects(edit, withQueues(edit.level(), ids)); });
}

std::string copySelection(const Session& session) {
  return copyObjects(session.level(), withFollowers(session.level(), session.selection()));
}

void paste(Session& session, const char* label, const std::string& text, std::optional<Vec3> spot) {
  Result<Ids> pasted = session.selection();
  session.edit(label, [&](Transaction& edit) { pasted = pasteObjects(edit, text, spot); });
  if (pasted) {
    session.select(*pasted);
  } else {
    session.say(pasted.error().message);
  }
}

void addClipboard(QMenu& menu, Session& session, Viewport& viewport) {
  const auto copy = [&session] {
    if (!session.selection().empty()) {
      QGuiApplication::clipboard()->setText(QString::fromStdString(copySelection(session)));
    }
  };
  addCommand(menu, {"Cu&t", {}, keys("Ctrl+X")}, [copy, &session] {
    copy();
    session.select(withFollowers(session.level(), session.selection()));
    removeSelection(session, "Cut");
  });
  addCommand(menu, {"&Copy", icon("copy"), keys("Ctrl+C")}, copy);
  addCommand(menu, {"&Paste", {}, keys("Ctrl+V")}, [&] {
    paste(session, "Paste", QGuiApplication::clipboard()->text().toStdString(),
          viewport.floorAtCursor());
  });
  addDuplicating(menu, session);
  addCommand(menu, {"&Delete", icon("remove"), keys("Del; Backspace")},
             [&] { removeSelection(session, "Delete"); });
}

/// Adds a command that clears a flag if all the selected objects have it, and otherwise sets it.
void addSwitch(QMenu& menu, Session& session, const ActionSpec& spec, const char* key) {
  addCommand(menu, spec, [&session, key, label = QString(spec.text).remove('&').toStdString()] {
    const bool isOn = std::ranges::all_of(session.selection(), [&](const Id& id) {
      return effectiveValue(session.level(), id, key) != Value(false);
    });
    session.edit(label, [&](Transaction& edit) {
      setOnEach(edit, session.selection(), key, isOn ? Value() : Value(true));
    });
  });
}

std::set<std::string> foldersOf(const Level& level) {
  std::set<std::string> folders;
  for (const auto& [id, record] : level.objects) {
    folders.insert(record->own("folder").text());
  }
  folders.erase("");
  return folders;
}

void fileSelection(Session& session, const Value& folder) {
  session.edit("Move to folder",
               [&](Transaction& edit) { setOnEach(edit, session.selection(), "folder", folder); });
}

void addFiling(QMenu& menu, Session& session) {
  addCommand(menu, {"Put in a new &folder", icon("folder"), keys("Ctrl+G")}, [&session] {
    const std::set<std::string> folders = foldersOf(session.level());
    int number = 1;
    while (folders.contains("Folder " + std::to_string(number))) {
      ++number;
    }
    fileSelection(session, "Folder " + std::to_string(number));
    Q_EMIT session.renameRequested(true);
  });
  QMenu* homes = menu.addMenu("&Move to");
  QObject::connect(homes, &QMenu::aboutToShow, homes, [homes, &session] {
    const Level& level = session.level();
    homes->clear();
    homes->addAction("No folder", homes, [&session] { fileSelection(session, {}); });
    for (const std::string& folder : foldersOf(level)) {
      homes->addAction(icon("folder"), QString::fromStdString(folder).replace("&", "&&"), homes,
                       [&session, folder] { fileSelection(session, folder); });
    }
    const bool canShare = std::ranges::any_of(session.selection(), [&](const Id& id) {
      return level.object(id)->isShareable() && level.object(id)->library.empty();
    });
    for (const Id& library : canShare ? level.withRole(role::library) : Ids()) {
      homes->addAction(icon("library"),
                       QString::fromStdString(level.nameOf(library)).replace("&", "&&"), homes,
                       [&session, library] {
                         session.edit("Move to library", [&](Transaction& edit) {
                           moveToLibrary(edit, session.selection(), library);
                         });
                       });
    }
  });
}

}  // namespace

EditActions fillEditMenu(QMenu& menu, Session& session, Toolbox& toolbox, Viewport& viewport) {
  EditActions actions{.history = addHistory(menu, session.document())};
  menu.addSeparator();
  addCommand(menu, {"Select &all markers", {}, keys("Ctrl+A")}, [&] {
    Ids ids = session.level().withPlaces();
    std::erase_if(ids, [&](const Id& id) {
      const Record& record = *session.level().object(id);
      return record.hasRole(role::geometry) || record.own("isHidden").flag() ||
             record.own("isLocked").flag();
    });
    for (Id& id : ids) {
      id = session.selectableFor(id);
    }
    session.select(ids);
  });
  addCommand(menu, {"Cancel or deselect", {}, keys("Esc")}, [&] { toolbox.escape(); });
  addCommand(menu, {"&Show all", icon("eye"), keys("Shift+H")}, [&] {
    session.edit("Show all", [](Transaction& edit) {
      setOnEach(edit, edit.level().withPlaces(), "isHidden", {});
      setOnEach(edit, edit.level().withRole(role::spawner), "isHidden", {});
    });
  });
  menu.addSeparator();

  const qsizetype first = menu.actions().size();
  addClipboard(menu, session, viewport);
  menu.addSeparator();
  addCommand(menu, {"R&ename", {}, keys("F2")}, [&] { Q_EMIT session.renameRequested(false); });
  addSwitch(menu, session, {"&Hide or show", icon("hidden"), keys("H")}, "isHidden");
  addSwitch(menu, session, {"Loc&k or unlock", icon("lock"), keys("K")}, "isLocked");
  addFiling(menu, session);
  menu.addSeparator();
  actions.prefabs = addPrefabCommands(menu, session);
  menu.addSeparator();
  addConnecting(menu, session, {"Connect &both ways", icon("connect"), keys("Ctrl+Shift+L")},
                connectAll);
  addConnecting(menu, session, {"Connect one &way", icon("go"), keys("Ctrl+L")}, connectInOrder);
  addConnecting(menu, session, {"Disco&nnect", icon("disconnect"), keys("Ctrl+Shift+U")},
                disconnectAll);
  actions.objects = menu.actions().mid(first);
  return actions;
}

}  // namespace throng::inline editor
