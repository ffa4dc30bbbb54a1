#pragma once

#include <QTreeWidget>

#include "model/document/document.h"

namespace throng {

/// Every step that can be undone or redone. A click goes to just after one.
class HistoryList : public QTreeWidget {
 public:
  explicit HistoryList(Document& document);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void showSteps();

  Document& document_;
};

}  // namespace throng
