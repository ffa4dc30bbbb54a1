#pragma once

#include <QMainWindow>

#include "editor/app/menus.h"
#include "editor/panels/status_bar.h"

namespace throng {

/// Lays out the editor's parts. The session must outlive it.
class MainWindow : public QMainWindow {
 public:
  explicit MainWindow(Session& session);

  LevelFiles& files() { return files_; }
  Viewport& viewport() { return *viewport_; }
  /// Whether an import, a build, an export or a seek is under way.
  bool isBusy() const;

 protected:
  void closeEvent(QCloseEvent* event) override;

 private:
  QDockWidget* addPanel(const QString& title, QWidget* panel, Qt::DockWidgetArea area, QMenu& menu);
  void addToolBar(const FileActions& file, const EditActions& edit, const Actions& tools);
  void connectStatusBar();
  void showTitle();

  Session& session_;
  Viewport* viewport_;
  StatusBar* status_ = new StatusBar;
  LevelFiles files_{session_, this};
  Transfers transfers_{session_, files_, this};
  Toolbox toolbox_{session_, *viewport_};
};

}  // namespace throng
