#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QStatusBar>
#include <QTimer>

namespace throng::inline editor {

/// Shows the current tool's hint, brief notices, and the progress of background work.
class StatusBar : public QStatusBar {
  Q_OBJECT

 public:
  StatusBar();

  void setHint(const QString& hint);
  /// Shows a notice in place of the hint for a few seconds.
  void showNotice(const QString& notice);

  /// Progress appears only for work that lasts long enough to notice.
  void setBusy(bool isBusy);
  void setProgress(const QString& stage, float share);

 Q_SIGNALS:
  void cancelRequested();

 private:
  void showHint();

  QLabel* hint_;
  QLabel* notice_;
  QLabel* stage_;
  QProgressBar* bar_ = new QProgressBar;
  QWidget* progress_ = new QWidget;
  QTimer noticeTimer_;
  QTimer progressDelay_;
};

}  // namespace throng::inline editor
