#pragma once

#include <QComboBox>
#include <QLabel>

#include "editor/session/session.h"

namespace throng {

/// One measure over time, with the baseline's as a dashed line. It is of the selected destination
/// or flow line, or else of them all. A click goes to that moment.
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

}  // namespace throng
