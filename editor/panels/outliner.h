#pragma once

#include <QLineEdit>
#include <QTreeWidget>

#include "editor/session/session.h"

namespace throng {

/// Every object in the level, by kind. It shares the selection with the viewport.
class Outliner : public QWidget {
 public:
  explicit Outliner(Session& session);

  QSize sizeHint() const override { return {240, 600}; }

 private:
  void rebuild();
  void showObject(const Id& id);
  void tidy();
  void showSelection();
  void takeSelection();

  Session& session_;
  QLineEdit* search_ = new QLineEdit;
  QTreeWidget* tree_ = new QTreeWidget;
  std::map<QString, QTreeWidgetItem*> sections_;
  std::map<Id, QTreeWidgetItem*> items_;
  bool isSyncing_ = false;  ///< The tree's selection is not the designer's doing.
};

}  // namespace throng
