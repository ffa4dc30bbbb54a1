#pragma once

#include <QFrame>

#include "editor/app/level_files.h"

namespace throng::inline editor {

/// A panel over the window that offers ways to start. It closes once the user does anything else.
class Welcome : public QFrame {
 public:
  Welcome(LevelFiles& files, QWidget* window);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QWidget* makeChoice(const QIcon& picture, const QString& title, const QString& details,
                      const std::function<void()>& run);
  void centre();
};

}  // namespace throng::inline editor
