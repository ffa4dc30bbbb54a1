#include "editor/panels/object_item.h"

#include <QLineEdit>
#include <ranges>

#include "editor/style/icons.h"
#include "editor/style/natural_order.h"

namespace throng::inline editor {

void ObjectItem::insertInto(QTreeWidgetItem& parent) {
  const auto rows = std::views::iota(0, parent.childCount());
  const auto next = std::ranges::partition_point(rows, [&](int row) {
    const ObjectItem& other = *from(parent.child(row));
    return other.rank != rank ? other.rank < rank : !isNaturallyBefore(sortKey, other.sortKey);
  });
  parent.insertChild(static_cast<int>(next - rows.begin()), this);
}

Ids ObjectItem::objects() const {
  if (!id.empty()) {
    return {id};
  }
  Ids ids;
  for (int row = 0; row < childCount(); ++row) {
    ids.push_back(from(child(row))->id);
  }
  return ids;
}

void ObjectDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const {
  QStyledItemDelegate::paint(painter, option, index);
  const QVariant state = index.data(ObjectItem::switchRole);
  const bool isOn = state.toBool();
  if (isOn || (state.isValid() &&
               option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Selected))) {
    const bool isEye = index.column() == ObjectItem::Hidden;
    const char* name = isEye ? (isOn ? "hidden" : "eye") : (isOn ? "lock" : "unlock");
    QRect square(0, 0, 15, 15);
    square.moveCenter(option.rect.center());
    icon(name, isOn ? theme::text : theme::muted).paint(painter, square);
  }
}

void ObjectDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
  const QString text = index.data().toString();
  static_cast<QLineEdit*>(editor)->setText(
      index.parent().isValid() ? text : text.left(text.lastIndexOf(countSeparator)));
}

void ObjectDelegate::setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                                  const QModelIndex& index) const {
  rename_(index, static_cast<QLineEdit*>(editor)->text().trimmed());
}

}  // namespace throng::inline editor
