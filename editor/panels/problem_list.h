#pragma once

#include <QTreeWidget>

#include "editor/session/session.h"
#include "model/validate/locator.h"

namespace throng {

/// What validation found in the last build, after what the last import did. A click selects and
/// frames a problem's object, or on its fix applies that.
class ProblemList : public QTreeWidget {
  Q_OBJECT

 public:
  explicit ProblemList(Session& session);

  /// The level's file, whose lines are shown beside the problems with its values.
  void setFile(const QString& path);

 Q_SIGNALS:
  void countChanged(int count);

 private:
  void showProblems();
  QString placeOf(const Problem& problem);
  void take(const QModelIndex& index);

  Session& session_;
  Problems problems_;
  QString path_;
  Locator locator_;
};

}  // namespace throng
