#pragma once

#include <QTreeWidget>

#include "editor/session/session.h"

namespace throng {

/// What validation found in the last build, after what the last import did. A click selects and
/// frames a problem's object, or on its fix applies that.
class ProblemList : public QTreeWidget {
  Q_OBJECT

 public:
  explicit ProblemList(Session& session);

 Q_SIGNALS:
  void countChanged(int count);

 private:
  void showProblems();
  void take(const QModelIndex& index);

  Session& session_;
  Problems problems_;
};

}  // namespace throng
