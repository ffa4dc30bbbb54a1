#pragma once

#include <QComboBox>

#include "editor/session/session.h"

namespace throng::inline editor {

/// Shows the run from its start, with its hours, scripted moments, findings and recorded inputs. A
/// drag scrubs, and a click on a finding goes to it. The wheel zooms, and the middle button pans.
class Timeline : public QWidget {
 public:
  explicit Timeline(Session& session);

  QPoint pixelOf(double seconds) const;
  /// Shows this many seconds from the start, or with none as many as the run needs.
  void setLength(std::optional<double> seconds);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  struct Mark {
    double time = 0;
    std::string text;
    bool isAhead = false;  ///< The clock will bring it, and the run has not got there yet.
  };

  std::vector<Mark> scriptedMoments() const;
  void addLengthBox();
  double trackWidth() const;
  double secondsAt(double x) const;
  void paintScale(QPainter& painter) const;
  void paintHours(QPainter& painter) const;
  void paintMoments(QPainter& painter) const;
  QString tooltipAt(QPoint pixel) const;
  void refresh();
  void scrubTo(const QMouseEvent& event);
  const Finding* findingAt(QPoint pixel) const;

  Session& session_;
  QComboBox* lengthBox_ = new QComboBox(this);
  double start_ = 0;  ///< This and the length are in seconds.
  double length_ = 120;
  bool fitsRun_ = true;
  double lastPlayhead_ = 0;
  std::optional<double> pannedAt_;  ///< The moment that the middle button holds.
  bool isScrubbing_ = false;
};

}  // namespace throng::inline editor
