#pragma once

#include <QStyledItemDelegate>
#include <QTreeWidgetItem>

#include "model/document/level.h"

namespace throng {

/// A row of an `ObjectTree`: an object, or a group of them.
struct ObjectItem : QTreeWidgetItem {
  enum Column { Name, Hidden, Locked };
  /// In the columns of the two switches: whether it is on.
  static constexpr int switchRole = Qt::UserRole;

  static ObjectItem* from(QTreeWidgetItem* item) { return static_cast<ObjectItem*>(item); }
  static const char* keyOf(int column) { return column == Hidden ? "isHidden" : "isLocked"; }

  /// Puts it among a parent's children, in order of `sortKey`.
  void insertInto(QTreeWidgetItem& parent);
  /// Its own object, or those of its group.
  Ids objects() const;

  Id id;          ///< None for a group.
  QString title;  ///< Of a group, without its count.
  QString sortKey;
  bool isFolder = false;
};

/// Draws a switch only when it is on or under the cursor, and hands over what a name is changed to.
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

/// After a group's title.
constexpr const char* countSeparator = "  ·  ";

}  // namespace throng
