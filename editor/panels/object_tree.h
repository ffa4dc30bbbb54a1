#pragma once

#include <QTreeWidget>

#include "editor/panels/object_item.h"
#include "editor/session/session.h"

namespace throng::inline editor {

/// A tree of objects, grouped by folder, library or kind. It shares the viewport's selection.
class ObjectTree : public QTreeWidget {
 public:
  enum class Contents { Layout, Shareable };

  ObjectTree(Session& session, Contents contents);

  /// Shows only the objects whose names contain the text.
  void filter(const QString& text);

 protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

 private:
  // These keep the tree in step with the document (object_tree.cpp).
  void rebuild();
  void showObject(const Id& id);
  ObjectItem* groupFor(const Record& record);
  void tidy();
  void showSelection();

  // These change the document (object_tree_input.cpp).
  void connectInput();
  /// Attaches the selection to an object, or else detaches it and files it in a group.
  void dropSelectionOn(const ObjectItem* item);
  void takeSelection();
  void startRenaming(bool isOfFolder);
  void rename(const ObjectItem& item, const QString& name);
  /// Sets a property on each object. A null value unsets it.
  void setOnAll(const std::string& label, const Ids& ids, const char* key, const Value& value);

  Session& session_;
  Contents contents_;
  std::map<std::pair<int, std::string>, ObjectItem*> groups_;  ///< By rank and title.
  std::map<Id, ObjectItem*> items_;
  QString wanted_;
  /// A rename, deferred until the editor closes, since the row may move.
  std::function<void()> renaming_;
  bool isUntidy_ = false;   ///< Whether rows were added, removed or moved.
  bool isSyncing_ = false;  ///< Whether code, not the designer, is changing the selection.
  bool isAdding_ = false;   ///< Whether Ctrl is down for the click in progress.
};

}  // namespace throng::inline editor
