#pragma once

#include <QFrame>

#include "editor/app/level_files.h"

namespace throng {

/// Floats over the viewport, and offers ways to start. It goes once one is taken.
class Welcome : public QFrame {
 public:
  Welcome(LevelFiles& files, QWidget* viewport);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QWidget* makeChoice(const QIcon& picture, const QString& title, const QString& detail,
                      const std::function<void()>& run);
  void centre();
};

}  // namespace throng
