#pragma once

#include <QComboBox>
#include <QLabel>

#include "editor/session/session.h"

namespace throng::inline editor {

/// Plots one measure over time, with the baseline as a dashed line. It covers the selected
/// destination or flow line, or else all of them. A click seeks to that moment.
class PlotPanel : public QWidget {
 public:
  explicit PlotPanel(Session& session);

 protected:
  void showEvent(QShowEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  void refresh();
  QRectF area() const;
  double length() const;

  Session& session_;
  QComboBox* measure_ = new QComboBox;
  QLabel* summary_;
  std::vector<float> series_;
  std::vector<float> baseline_;
};

}  // namespace throng::inline editor
