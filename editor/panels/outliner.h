#pragma once

#include <QWidget>

#include "editor/session/session.h"

namespace throng::inline editor {

/// Lists the level's layout objects and script nodes.
class Outliner : public QWidget {
 public:
  explicit Outliner(Session& session);

  QSize sizeHint() const override { return {250, 420}; }
};

}  // namespace throng::inline editor
