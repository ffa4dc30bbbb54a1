#pragma once

#include <QWidget>

#include "editor/session/session.h"

namespace throng {

/// The level's layout and script.
class Outliner : public QWidget {
 public:
  explicit Outliner(Session& session);

  QSize sizeHint() const override { return {250, 420}; }
};

}  // namespace throng
