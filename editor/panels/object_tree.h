#pragma once

#include <QTreeWidget>

#include "editor/panels/object_item.h"
#include "editor/session/session.h"

namespace throng {

/// Objects by folder, library or kind. It shares the selection with the viewport.
class ObjectTree : public QTreeWidget {
 public:
  enum class Contents { Layout, Shareable };

  ObjectTree(Session& session, Contents contents);

  /// Shows only the objects whose names hold the text.
  void filter(const QString& text);

 protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

 private:
  // object_tree.cpp keeps it in step with the document.
  void rebuild();
  void showObject(const Id& id);
  ObjectItem* groupFor(const Record& record);
  void tidy();
  void showSelection();

  // object_tree_input.cpp changes the document.
  void connectInput();
  void takeSelection();
  void startRenaming(bool isOfFolder);
  void rename(const ObjectItem& item, const QString& name);
  /// A null value unsets it.
  void setOnAll(const std::string& label, const Ids& ids, const char* key, const Value& value);

  Session& session_;
  Contents contents_;
  std::map<QString, ObjectItem*> groups_;  ///< By sort key.
  std::map<Id, ObjectItem*> items_;
  QString wanted_;
  std::function<void()> renaming_;  ///< It waits for the editor to close, since the row may move.
  bool isUntidy_ = false;           ///< Rows have come, gone or moved.
  bool isSyncing_ = false;          ///< The tree's selection is not the designer's doing.
  bool isAdding_ = false;           ///< Ctrl is down, for the click in progress.
};

}  // namespace throng
