#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>

#include "editor/app/menus.h"
#include "model/document/editor_types.h"
#include "model/edit/prefab_edits.h"
#include "model/edit/prefab_placing.h"

namespace throng::inline editor {
namespace {

void makeFromSelection(Session& session) {
  const Level& level = session.level();
  const Ids selection = session.selection();
  if (selection.empty()) {
    session.say("Select what the prefab is to hold.");
    return;
  }
  const auto place = std::ranges::find_if(
      selection, [&](const Id& id) { return level.hasRole(id, role::destination); });
  const std::string suggestion =
      level.nameOf(place != selection.end() ? *place : selection.front());
  const QString name =
      QInputDialog::getText(QApplication::activeWindow(), "Make a prefab",
                            "Its name:", QLineEdit::Normal, QString::fromStdString(suggestion))
          .trimmed();
  if (name.isEmpty()) {
    return;
  }
  Result<Id> copy = Error{"Another edit is under way."};
  session.edit("Make a prefab",
               [&](Transaction& edit) { copy = makePrefab(edit, selection, name.toStdString()); });
  session.select(copy ? Ids{*copy} : selection);
  session.say(copy ? "Ctrl+D makes another copy. The prefab's file is saved with the level."
                   : copy.error().message);
}

/// Returns the selected copy, or the one whose member is selected, if its prefab can be edited.
Id copyToOpen(const Session& session) {
  const Level& level = session.level();
  const Id id = session.selection().empty() ? Id() : session.selection().front();
  Id copy = id.empty() || level.hasRole(id, role::prefab) ? id : level.object(id)->copy;
  return !copy.empty() && !isInsideItself(level, copy) &&
                 contentOfPrefab(level, pathOfPrefab(level, copy)) != nullptr
             ? copy
             : Id();
}

/// Returns the outermost copies that are selected, or hold something that is.
Ids selectedCopies(const Session& session) {
  std::set<Id> copies;
  for (const Id& id : session.selection()) {
    const Id copy = outermostCopyOf(session.level(), id);
    if (session.level().hasRole(copy, role::prefab) &&
        contentOfPrefab(session.level(), pathOfPrefab(session.level(), copy)) != nullptr) {
      copies.insert(copy);
    }
  }
  return {copies.begin(), copies.end()};
}

void toggleOpen(Session& session) {
  Document& document = session.document();
  const Id open = document.openCopy();
  document.setOpenCopy(open.empty() ? copyToOpen(session) : Id());
  if (!open.empty()) {
    session.select({open});
  } else if (session.selection() == Ids{document.openCopy()}) {
    session.select({});
  }
}

void unpackSelection(Session& session) {
  const Ids copies = selectedCopies(session);
  Ids members;
  session.edit("Unpack", [&](Transaction& edit) {
    for (const Id& copy : copies) {
      std::ranges::move(membersOf(edit.level(), copy), std::back_inserter(members));
      unpackPrefab(edit, copy);
    }
    std::erase_if(members, [&](const Id& id) {
      return !edit.level().object(id)->copy.empty() || edit.level().object(id)->isShareable();
    });
  });
  session.select(members);
}

}  // namespace

void startPlacingPrefab(Session& session, const QString& path) {
  const auto place = [&session, path](Vec3 spot) {
    Id copy;
    session.edit("Place a prefab", [&](Transaction& edit) {
      copy = dropPrefab(edit, path, {spot, 0, session.geometryInstances()});
    });
    session.select({copy});
  };
  Q_EMIT session.spotRequested({"Click the floor to put the copy down.", place});
}

Actions addPrefabCommands(QMenu& menu, Session& session) {
  addCommand(menu, {"Make a prefab…", lookOf(Prefab::typeName).icon(), keys("Ctrl+Shift+G")},
             [&] { makeFromSelection(session); });
  QAction* open =
      addCommand(menu, {"Edit prefab", {}, keys("Ctrl+Return")}, [&] { toggleOpen(session); });
  QAction* apply = addCommand(menu, {"Apply overrides"}, [&] {
    session.edit("Apply overrides", [copies = selectedCopies(session)](Transaction& edit) {
      for (const Id& copy : copies) {
        applyOverrides(edit, copy);
      }
    });
  });
  QAction* revert = addCommand(menu, {"Revert overrides"}, [&] {
    session.edit("Revert overrides", [ids = session.selection()](Transaction& edit) {
      for (const Id& id : ids) {
        if (edit.level().hasRole(outermostCopyOf(edit.level(), id), role::prefab)) {
          revertOverrides(edit, id);
        }
      }
    });
  });
  QAction* unpack = addCommand(menu, {"Unpack"}, [&] { unpackSelection(session); });
  open->setToolTip("Changes to this copy then reach every copy.");
  apply->setToolTip("Gives every copy what is changed in this one.");
  revert->setToolTip("Makes it as the prefab has it. Its connections to the level stay.");
  unpack->setToolTip("Turns the copy into ordinary objects.");
  apply->setIconText("Apply");
  revert->setIconText("Revert");

  const auto refresh = [=, &session] {
    const bool isOpen = !session.document().openCopy().empty();
    const Ids copies = selectedCopies(session);
    const bool hasOverrides = std::ranges::any_of(
        copies, [&](const Id& copy) { return !listOverrides(session.level(), copy).empty(); });
    open->setText(isOpen ? "Finish editing the prefab" : "Edit prefab");
    open->setIconText(isOpen ? "Done" : "Edit prefab");
    open->setEnabled(isOpen || !copyToOpen(session).empty());
    apply->setEnabled(hasOverrides);
    revert->setEnabled(hasOverrides);
    unpack->setEnabled(!copies.empty() && !isOpen);
  };
  QObject::connect(&session, &Session::selectionChanged, &menu, refresh);
  QObject::connect(&session.document(), &Document::settled, &menu, refresh);
  QObject::connect(&session.document(), &Document::openCopyChanged, &menu, refresh,
                   Qt::QueuedConnection);
  refresh();
  return {open, apply, revert, unpack};
}

QMenu* addPrefabPlacing(QMenu& menu, Session& session, const LevelFiles& files) {
  QMenu* prefabs = menu.addMenu(lookOf(Prefab::typeName).icon(), "Copy of a p&refab");
  QAction* browse = addCommand(*prefabs, {"Prefab from a file…"}, [&] {
    const QString path =
        QFileDialog::getOpenFileName(QApplication::activeWindow(), "Place a prefab", files.folder(),
                                     "Throng prefabs (*.throngprefab);;All files (*)");
    if (!path.isEmpty()) {
      startPlacingPrefab(session, path);
    }
  });
  QObject::connect(prefabs, &QMenu::aboutToShow, prefabs, [=, &session, &files] {
    qDeleteAll(prefabs->actions().mid(prefabs->actions().indexOf(browse) + 1));
    prefabs->addSeparator();
    for (const QString& path : prefabsAtHand(session.level())) {
      prefabs->addAction(QFileInfo(path).completeBaseName().replace("&", "&&"), prefabs,
                         [&session, path] { startPlacingPrefab(session, path); });
    }
  });
  return prefabs;
}

}  // namespace throng::inline editor
