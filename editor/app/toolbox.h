#pragma once

#include <QActionGroup>
#include <QMenu>

#include "editor/app/actions.h"
#include "editor/tools/handles.h"
#include "editor/viewport/viewport.h"

namespace throng::inline editor {

/// The viewport's tools, and which one is active.
class Toolbox : public QObject {
  Q_OBJECT

 public:
  struct Actions {
    QList<QAction*> tools;  ///< Low-priority actions show only an icon on a toolbar.
    QList<QAction*> gizmos;
    QList<QAction*> setups;
  };

  Toolbox(Session& session, Viewport& viewport);
  ~Toolbox() override;

  /// Adds an action for each tool, and activates the first.
  Actions fillMenu(QMenu& menu);

  /// Cancels the gesture, or else returns to the select tool, or else clears the selection.
  void escape();
  void cancelGesture();

 Q_SIGNALS:
  void hintChanged(const QString& hint);

 private:
  using Maker = std::function<std::unique_ptr<Tool>()>;

  QAction* addTool(QMenu& menu, const ActionSpec& spec, const Maker& make);
  QList<QAction*> addGizmos(QMenu& menu);
  void activate(std::unique_ptr<Tool> tool);
  void takeUpSelect() { tools_.actions().front()->trigger(); }
  void startPick(const Pick& pick);
  void startSpotPick(SpotRequest request);
  void endPick();
  void showHint();

  Session& session_;
  Viewport& viewport_;
  QActionGroup tools_{this};
  QActionGroup gizmos_{this};
  Gizmo gizmo_ = Gizmo::Move;
  GizmoAxes axes_ = GizmoAxes::World;
  std::unique_ptr<Tool> tool_;
  std::unique_ptr<Tool> previous_;  ///< Kept alive, since a tool can trigger its own replacement.
  bool isPicking_ = false;
  QString hint_;
};

}  // namespace throng::inline editor
