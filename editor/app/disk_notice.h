#pragma once

#include <QFrame>

#include "editor/app/level_files.h"

namespace throng::inline editor {

/// Says that the level's file has changed, and offers to take the changes. It lies over the
/// viewport, so that nothing moves when it appears.
class DiskNotice : public QFrame {
 public:
  DiskNotice(LevelFiles& files, QWidget* viewport);
};

}  // namespace throng::inline editor
