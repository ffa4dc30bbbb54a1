#pragma once

#include <QTreeWidget>

#include "editor/session/session.h"
#include "model/validate/locator.h"

namespace throng::inline editor {

/// Lists the last import's report, then the last build's validation problems. A click on a problem
/// selects and frames its object, and a click on its fix applies the fix.
class ProblemList : public QTreeWidget {
  Q_OBJECT

 public:
  explicit ProblemList(Session& session);

  /// Sets the level's file, which is used to show line numbers beside problems with values.
  void setFile(const QString& path);

 Q_SIGNALS:
  void countChanged(int count);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void showProblems();
  void tryFixesInSight();
  QString placeOf(const Problem& problem);
  void take(const QModelIndex& index);

  Session& session_;
  std::size_t firstFound_ = 0;  ///< The row of the build's first problem, after the import's.
  Problems problems_;
  QString path_;
  ProblemLocator locator_;
};

}  // namespace throng::inline editor
