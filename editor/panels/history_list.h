#pragma once

#include <QTreeWidget>

#include "model/document/document.h"

namespace throng::inline editor {

/// Lists every step that can be undone or redone. A click goes to the state just after that step.
class HistoryList : public QTreeWidget {
 public:
  explicit HistoryList(Document& document);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void showSteps();

  Document& document_;
};

}  // namespace throng::inline editor
