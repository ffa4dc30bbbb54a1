#pragma once

#include <QTreeWidget>

#include "editor/session/session.h"

namespace throng {

/// What has looked wrong in the run so far. A click takes the camera and the clock to one.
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

}  // namespace throng
