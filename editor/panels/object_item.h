#pragma once

#include <QStyledItemDelegate>
#include <QTreeWidgetItem>

#include "model/document/level.h"

namespace throng::inline editor {

/// A row of an `ObjectTree`: an object, or a group of them.
struct ObjectItem : QTreeWidgetItem {
  enum Column { Name, Hidden, Locked };
  /// The data role that holds the on/off state in the `Hidden` and `Locked` columns.
  static constexpr int switchRole = Qt::UserRole;

  static ObjectItem* from(QTreeWidgetItem* item) { return static_cast<ObjectItem*>(item); }
  static const char* keyOf(int column) { return column == Hidden ? "isHidden" : "isLocked"; }

  /// Inserts this item among a parent's children, ordered by `rank` and then by `sortKey`.
  void insertInto(QTreeWidgetItem& parent);
  /// Returns this item's object, or for a group the objects in it.
  Ids objects() const;

  Id id;          ///< Empty for a group.
  QString title;  ///< A group's title, without its count.
  int rank = 0;
  QString sortKey;
  bool isFolder = false;
};

/// Draws a hide or lock icon only when it is on, hovered or selected, and reports renames.
class ObjectDelegate : public QStyledItemDelegate {
 public:
  using Rename = std::function<void(const QModelIndex&, const QString&)>;

  ObjectDelegate(QObject* parent, Rename rename)
      : QStyledItemDelegate(parent), rename_(std::move(rename)) {}

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override;
  void setEditorData(QWidget* editor, const QModelIndex& index) const override;
  void setModelData(QWidget* editor, QAbstractItemModel* model,
                    const QModelIndex& index) const override;

 private:
  Rename rename_;
};

/// Separates a group's title from its count.
constexpr const char* countSeparator = "  ·  ";

}  // namespace throng::inline editor
