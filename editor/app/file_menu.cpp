#include <QDir>

#include "editor/app/actions.h"
#include "editor/app/menus.h"
#include "model/document/samples.h"
#include "model/edit/objects.h"

namespace throng::inline editor {
namespace {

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

}  // namespace throng::inline editor
