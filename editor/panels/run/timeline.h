#pragma once

#include <QWidget>

#include "editor/session/session.h"

namespace throng::inline editor {

/// Shows the run from its start, with its hours, scripted moments, findings and recorded inputs. A
/// drag scrubs, and a click on a finding goes to it.
class Timeline : public QWidget {
 public:
  explicit Timeline(Session& session);

  QPoint pixelOf(double seconds) const;

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  struct Mark {
    double time = 0;
    std::string text;
    bool isAhead = false;  ///< The clock will bring it, and the run has not got there yet.
  };

  std::vector<Mark> scriptedMoments() const;
  void paintHours(QPainter& painter) const;
  void paintMoments(QPainter& painter) const;
  QString tooltipAt(QPoint pixel) const;
  void refresh();
  void scrubTo(const QMouseEvent& event);
  const Finding* findingAt(QPoint pixel) const;

  Session& session_;
  double length_ = 120;  ///< Seconds.
  bool isScrubbing_ = false;
};

}  // namespace throng::inline editor
