#include <QDropEvent>
#include <QScopedValueRollback>

#include "editor/panels/object_tree.h"
#include "model/edit/attachments.h"
#include "model/edit/objects.h"

namespace throng::inline editor {

void ObjectTree::connectInput() {
  setEditTriggers(NoEditTriggers);
  setDragDropMode(DragDrop);
  setDefaultDropAction(Qt::CopyAction);
  setItemDelegate(new ObjectDelegate(this, [this](const QModelIndex& index, const QString& name) {
    rename(*ObjectItem::from(itemFromIndex(index)), name);
  }));
  connect(this, &QTreeWidget::itemSelectionChanged, this, &ObjectTree::takeSelection);
  connect(&session_, &Session::renameRequested, this, &ObjectTree::startRenaming);
}

void ObjectTree::mousePressEvent(QMouseEvent* event) {
  const QModelIndex index = indexAt(event->position().toPoint());
  if (const QVariant state = index.data(ObjectItem::switchRole);
      state.isValid() && event->button() == Qt::LeftButton) {
    const bool isEye = index.column() == ObjectItem::Hidden;
    setOnAll(state.toBool() ? (isEye ? "Show" : "Unlock") : (isEye ? "Hide" : "Lock"),
             ObjectItem::from(itemFromIndex(index))->objects(), ObjectItem::keyOf(index.column()),
             state.toBool() ? Value() : Value(true));
    return;
  }
  const QScopedValueRollback adding(isAdding_, event->modifiers().testFlag(Qt::ControlModifier));
  QTreeWidget::mousePressEvent(event);
  // The arrow that opens a folder lies to the left of its row.
  if (const ObjectItem* item = ObjectItem::from(itemFromIndex(index));
      item != nullptr && item->isFolder &&
      visualRect(index).contains(event->position().toPoint())) {
    session_.select(item->objects());
  }
}

void ObjectTree::mouseDoubleClickEvent(QMouseEvent* event) {
  const QModelIndex index = indexAt(event->position().toPoint());
  ObjectItem* item = ObjectItem::from(itemFromIndex(index));
  if (item == nullptr || index.data(ObjectItem::switchRole).isValid()) {
    mousePressEvent(event);
  } else if (item->isFolder || (contents_ == Contents::Shareable && !item->id.empty())) {
    editItem(item);
  } else if (!item->id.empty()) {
    session_.reveal({item->id});
  } else {
    QTreeWidget::mouseDoubleClickEvent(event);
  }
}

void ObjectTree::contextMenuEvent(QContextMenuEvent* event) {
  if (const ObjectItem* item = ObjectItem::from(itemAt(event->pos()));
      item != nullptr && item->id.empty()) {
    session_.select(item->objects());
  }
  Q_EMIT session_.menuRequested(event->globalPos(), {});
}

void ObjectTree::dropEvent(QDropEvent* event) {
  ObjectItem* item = ObjectItem::from(itemAt(event->position().toPoint()));
  if (item != nullptr && !item->id.empty() && dropIndicatorPosition() != OnItem) {
    item = ObjectItem::from(item->parent());
  }
  if (event->source() == this) {
    dropSelectionOn(item);
  }
  // The rows follow the document, so the view must not move or copy any itself.
  event->setDropAction(Qt::IgnoreAction);
  stopAutoScroll();
  setState(NoState);
  viewport()->update();
}

void ObjectTree::dropSelectionOn(const ObjectItem* item) {
  const Ids ids = session_.selection();
  if (item != nullptr && !item->id.empty()) {
    const Id holder = item->id;
    session_.edit("Attach", [&](Transaction& edit) {
      const Status attached = attach(edit, ids, holder);
      session_.say(attached ? "It now moves with " + edit.level().nameOf(holder) + "."
                            : attached.error().message);
    });
    return;
  }
  const Value folder = item != nullptr && item->isFolder ? item->title.toStdString() : Value();
  session_.edit("Move to folder", [&](Transaction& edit) {
    setOnEach(edit, ids, "folder", folder);
    for (const Id& id : ids) {
      if (!session_.isSelected(edit.level().object(id)->own("attachedTo").text())) {
        edit.unset(id, "attachedTo");
      }
    }
  });
}

void ObjectTree::takeSelection() {
  if (isSyncing_) {
    return;
  }
  const QScopedValueRollback syncing(isSyncing_, true);
  // Objects that stay selected keep their order, which is the order a chain is connected in.
  Ids ids = session_.selection();
  std::erase_if(ids, [&](const Id& id) {
    return items_.contains(id) ? !items_[id]->isSelected() : !isAdding_;
  });
  for (QTreeWidgetItem* item : selectedItems()) {
    ids.push_back(ObjectItem::from(item)->id);
  }
  session_.select(ids);
}

void ObjectTree::startRenaming(bool isOfFolder) {
  const Ids& selection = session_.selection();
  ObjectItem* current = ObjectItem::from(currentItem());
  const bool isOnFolder = hasFocus() && current != nullptr && current->isFolder;
  if (!isOnFolder && (selection.empty() || !items_.contains(selection.back()))) {
    return;
  }
  ObjectItem* item = isOnFolder ? current : items_[selection.back()];
  // If several objects in a folder are selected, rename the folder.
  if (!isOnFolder && (isOfFolder || selection.size() > 1) &&
      ObjectItem::from(item->parent())->isFolder) {
    item = ObjectItem::from(item->parent());
  }
  scrollToItem(item);
  editItem(item);
}

void ObjectTree::rename(const ObjectItem& item, const QString& name) {
  renaming_ = [this, name, ids = item.objects(), isFolder = item.isFolder] {
    if (isFolder || !name.isEmpty()) {
      setOnAll("Rename", ids, isFolder ? "folder" : "name",
               name.isEmpty() ? Value() : Value(name.toStdString()));
    }
  };
}

void ObjectTree::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint /*hint*/) {
  QTreeWidget::closeEditor(editor, QAbstractItemDelegate::NoHint);
  if (const auto renaming = std::exchange(renaming_, nullptr)) {
    renaming();
  }
}

void ObjectTree::setOnAll(const std::string& label, const Ids& ids, const char* key,
                          const Value& value) {
  session_.edit(label, [&](Transaction& edit) { setOnEach(edit, ids, key, value); });
}

}  // namespace throng::inline editor
