#pragma once

#include <QTreeWidget>

#include "editor/session/session.h"

namespace throng::inline editor {

/// Lists the run's findings so far. A click moves the camera and the playhead to one.
class FindingList : public QTreeWidget {
  Q_OBJECT

 public:
  explicit FindingList(Session& session);

 Q_SIGNALS:
  void countChanged(int count);

 private:
  void showFindings(const std::vector<Finding>& findings);

  std::optional<std::vector<Finding>> findings_;
};

}  // namespace throng::inline editor
