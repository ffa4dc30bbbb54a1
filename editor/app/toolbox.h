#pragma once

#include <QActionGroup>
#include <QMenu>

#include "editor/app/actions.h"
#include "editor/tools/handles.h"
#include "editor/viewport/viewport.h"

namespace throng {

/// The viewport's tools, and which one is in hand.
class Toolbox : public QObject {
  Q_OBJECT

 public:
  struct Actions {
    QList<QAction*> tools;  ///< Those of low priority need no words on a toolbar.
    QList<QAction*> gizmos;
    QList<QAction*> setups;
  };

  Toolbox(Session& session, Viewport& viewport);
  ~Toolbox() override;

  /// Adds an action for each tool, and takes up the first.
  Actions fillMenu(QMenu& menu);

  /// Drops the gesture; failing that, the tool; failing that, the selection.
  void escape();
  void cancelGesture();

 Q_SIGNALS:
  void hintChanged(const QString& hint);

 private:
  using Maker = std::function<std::unique_ptr<Tool>()>;

  QAction* addTool(QMenu& menu, const ActionSpec& spec, const Maker& make);
  QList<QAction*> addGizmos(QMenu& menu);
  void takeUp(std::unique_ptr<Tool> tool);
  void takeUpSelect() { tools_.actions().front()->trigger(); }
  void startPick(const Pick& pick);
  void endPick();
  void showHint();

  Session& session_;
  Viewport& viewport_;
  QActionGroup tools_{this};
  QActionGroup gizmos_{this};
  Gizmo gizmo_ = Gizmo::Move;
  std::unique_ptr<Tool> tool_;
  std::unique_ptr<Tool> previous_;  ///< Kept, since a tool can be what puts itself down.
  bool isPicking_ = false;
  QString hint_;
};

}  // namespace throng
