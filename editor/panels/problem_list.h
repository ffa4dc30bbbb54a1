#pragma once

#include <QTreeWidget>

#include "editor/session/session.h"

namespace throng {

/// What validation found in the last build. A click selects and frames a problem's object.
class ProblemList : public QTreeWidget {
 public:
  explicit ProblemList(Session& session);

  QSize sizeHint() const override { return {600, 76}; }
  QSize minimumSizeHint() const override { return {100, 24}; }

 private:
  void showProblems(const Problems& problems);
};

}  // namespace throng
