#pragma once

#include <QActionGroup>
#include <QMenu>

#include "editor/viewport/viewport.h"

namespace throng {

/// The viewport's tools, and which one is in hand.
class Toolbox : public QObject {
  Q_OBJECT

 public:
  Toolbox(Session& session, Viewport& viewport);
  ~Toolbox() override;

  /// Adds an action for each tool, and takes up the first.
  QList<QAction*> fillMenu(QMenu& menu);

  /// Drops the gesture; failing that, the tool; failing that, the selection.
  void escape();
  void cancelGesture();

 Q_SIGNALS:
  void hintChanged(const QString& hint);

 private:
  void takeUp(std::unique_ptr<Tool> tool, Qt::CursorShape cursor);

  Session& session_;
  Viewport& viewport_;
  QActionGroup group_{this};
  std::unique_ptr<Tool> tool_;
};

}  // namespace throng
