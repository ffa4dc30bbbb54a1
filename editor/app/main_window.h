#pragma once

#include <QMainWindow>

#include "editor/app/menus.h"
#include "editor/app/populating.h"
#include "editor/app/recovery.h"
#include "editor/app/solo_view.h"
#include "editor/panels/status_bar.h"

namespace throng::inline editor {

/// Lays out the editor's parts. The session must outlive it.
class MainWindow : public QMainWindow {
 public:
  explicit MainWindow(Session& session);

  LevelFiles& files() { return files_; }
  Viewport& viewport() { return *viewport_; }
  Recovery& recovery() { return recovery_; }
  /// Whether an import, a build, an export or a seek is under way.
  bool isBusy() const;

  /// Restores the last saved window layout, and saves it again on closing.
  void rememberLayout();
  void showWelcome();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  Menus fillMenus();
  void followSession(const Menus& menus);
  void connectStatusBar();
  void showTitle();

  Session& session_;
  Viewport* viewport_;
  StatusBar* status_ = new StatusBar;
  LevelFiles files_{session_, this};
  ModelImports imports_{session_, files_, this};
  Populating populating_{session_, this};
  Exports exports_{session_, files_, this};
  Toolbox toolbox_{session_, *viewport_};
  Recovery recovery_{session_, files_, this};
  SoloView solo_{*this};
  bool keepsLayout_ = false;
};

}  // namespace throng::inline editor
