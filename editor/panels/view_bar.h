#pragma once

#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolBar>

#include "editor/viewport/viewport.h"

namespace throng::inline editor {

/// The toolbar above the viewport: view, gizmo, snapping, and the height above which all is hidden.
class ViewBar : public QToolBar {
 public:
  struct Actions {
    QList<QAction*> views;  ///< In the order of `Viewport::View`.
    QList<QAction*> gizmos;
    QAction* snap = nullptr;
    QAction* cut = nullptr;
    QAction* closePrefab = nullptr;
  };

  ViewBar(Session& session, Viewport& viewport, const Actions& actions);

 private:
  void addSteps(const char* name, std::initializer_list<float> steps, const char* unit,
                float& step);
  void addOpenPrefab(QAction* close);
  void showView();

  Session& session_;
  Viewport& viewport_;
  QComboBox* view_;
  QSlider* ceiling_ = new QSlider(Qt::Horizontal);
  QLabel* height_;
  QList<QAction*> ceilingParts_;
};

}  // namespace throng::inline editor
