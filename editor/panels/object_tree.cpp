#include "editor/panels/object_tree.h"

#include <QHeaderView>
#include <QScopedValueRollback>

#include "editor/style/type_look.h"
#include "model/document/editor_types.h"

namespace throng::inline editor {

namespace {

QIcon iconOf(const Record& record) {
  const TypeLook& look = lookOf(record.typeName);
  if (const std::string& shape = record.own("shape").text();
      shape == "ramp" || shape == "stairs" || shape == "cylinder") {
    return icon(QString::fromStdString(shape), look.color);
  }
  const bool isGate = record.own("effect").text() == "blocker";
  return isGate ? icon(look.iconName, colorOf(Volume::Effect::Blocker)) : look.icon();
}

/// A change to a prefab touches a member of every copy, and seldom shows in their rows.
bool changesRow(const Change& change) {
  const auto& [id, before, after] = change;
  const auto differs = [&](const char* key) {
    return change.before->own(key) != change.after->own(key);
  };
  return !before || !after || after->copy.empty() || before->copy != after->copy ||
         before->type != after->type ||
         std::ranges::any_of(std::array{"name", "attachedTo", "isHidden", "isLocked", "effect"},
                             differs);
}

/// Returns the object under which another is listed: its copy, or what it is attached to.
Id holderOf(const Level& level, const Id& id) {
  const auto above = [&](const Id& own) {
    const Record& record = *level.object(own);
    const Id& holder = record.copy.empty() ? record.own("attachedTo").text() : record.copy;
    return level.hasRole(holder, role::placed) ? holder : Id();
  };
  Id holder = above(id);
  std::set<Id> seen;
  for (Id next = holder; !next.empty() && seen.insert(next).second; next = above(next)) {
    if (next == id) {
      return level.object(id)->copy;
    }
  }
  return holder;
}

}  // namespace

ObjectTree::ObjectTree(Session& session, Contents contents)
    : session_(session), contents_(contents) {
  setHeaderHidden(true);
  setUniformRowHeights(true);
  setIndentation(15);
  setSelectionMode(ExtendedSelection);
  setColumnCount(contents == Contents::Layout ? 3 : 1);
  header()->setStretchLastSection(false);
  header()->setMinimumSectionSize(20);
  header()->setDefaultSectionSize(21);
  header()->setSectionResizeMode(ObjectItem::Name, QHeaderView::Stretch);
  connectInput();
  connect(&session.document(), &Document::replaced, this, &ObjectTree::rebuild);
  connect(&session.document(), &Document::changed, this, [this](const ChangeSet& changes) {
    const QScopedValueRollback syncing(isSyncing_, true);
    for (const Change& change : changes) {
      if (changesRow(change)) {
        showObject(change.id);
      }
    }
    const auto isLibrary = [](const Change& change) {
      return change.after && change.after->hasRole(role::library);
    };
    if (contents_ == Contents::Shareable && std::ranges::any_of(changes, isLibrary)) {
      rebuild();
    }
  });
  connect(&session.document(), &Document::settled, this, &ObjectTree::tidy);
  connect(&session, &Session::selectionChanged, this, &ObjectTree::showSelection);
}

void ObjectTree::filter(const QString& text) {
  wanted_ = text.trimmed();
  for (const auto& [id, item] : items_) {
    const bool matches = item->text(0).contains(wanted_, Qt::CaseInsensitive);
    if (item->isHidden() == matches) {
      item->setHidden(!matches);
    }
  }
  for (const auto& [id, item] : items_) {
    const bool matches = !wanted_.isEmpty() && item->text(0).contains(wanted_, Qt::CaseInsensitive);
    for (QTreeWidgetItem* above = item->parent(); matches && above->parent() != nullptr;
         above = above->parent()) {
      above->setHidden(false);
      above->setExpanded(true);
    }
  }
  isUntidy_ = true;
  tidy();
}

void ObjectTree::rebuild() {
  constexpr int longestOpenGroup = 15;
  const QScopedValueRollback syncing(isSyncing_, true);
  items_.clear();
  groups_.clear();
  clear();
  for (const auto& [id, record] : session_.level().objects) {
    showObject(id);
  }
  for (const auto& [key, group] : groups_) {
    group->setExpanded(group->childCount() <= longestOpenGroup);
  }
}

void ObjectTree::showObject(const Id& id) {
  const RecordPtr record = session_.level().object(id);
  if (!record || (record->isShareable() || record->hasRole(role::library)) !=
                     (contents_ == Contents::Shareable)) {
    if (const auto gone = items_.extract(id)) {
      const QList<QTreeWidgetItem*> orphans = gone.mapped()->takeChildren();
      delete gone.mapped();
      isUntidy_ = true;
      Ids ids;
      std::ranges::transform(orphans, std::back_inserter(ids),
                             [](QTreeWidgetItem* orphan) { return ObjectItem::from(orphan)->id; });
      std::ranges::for_each(ids, std::bind_front(&ObjectTree::showObject, this));
    }
    return;
  }
  ObjectItem*& item = items_[id];
  if (item == nullptr) {
    item = new ObjectItem;
    item->id = id;
    const Qt::ItemFlags flags = item->flags() | Qt::ItemIsEditable;
    item->setFlags(record->hasRole(role::placed) ? flags : flags & ~Qt::ItemIsDropEnabled);
  }
  item->setIcon(0, iconOf(*record));
  const Level& level = session_.level();
  const std::string name = level.ownNameOf(id);
  const Id holder = holderOf(level, id);
  if (!holder.empty() && (!items_.contains(holder) || item->parent() != items_[holder])) {
    showObject(holder);
  }
  if (ObjectItem* group = holder.empty() ? groupFor(*record) : items_[holder];
      item->parent() != group || item->text(0).toStdString() != name) {
    if (item->parent() != nullptr) {
      item->parent()->removeChild(item);
    }
    item->setText(0, QString::fromStdString(name));
    item->sortKey = item->text(0);
    item->insertInto(*group);
    if (!item->text(0).contains(wanted_, Qt::CaseInsensitive)) {
      item->setHidden(true);
    }
    isUntidy_ = true;
  }
  if (record->field("isHidden") != nullptr) {
    for (const int column : {ObjectItem::Hidden, ObjectItem::Locked}) {
      const bool isOn = record->own(ObjectItem::keyOf(column)).flag();
      isUntidy_ |= item->data(column, ObjectItem::switchRole) != isOn;
      item->setData(column, ObjectItem::switchRole, isOn);
    }
    item->setForeground(0, record->own("isHidden").flag() ? theme::faint : theme::text);
  }
}

ObjectItem* ObjectTree::groupFor(const Record& record) {
  const std::string& folder = record.own("folder").text();
  const TypeLook& look = lookOf(record.typeName);
  const bool isKind = folder.empty() && record.library.empty();
  const std::string title = isKind           ? look.section
                            : folder.empty() ? session_.level().nameOf(record.library)
                                             : folder;
  const auto section =
      std::ranges::find(typeLooks(), std::string_view(look.section), &TypeLook::section);
  // Folders come first, then libraries, and then the sections in their own order.
  const int rank =
      isKind ? 2 + static_cast<int>(section - typeLooks().begin()) : (folder.empty() ? 1 : 0);
  ObjectItem*& group = groups_[{rank, title}];
  if (group == nullptr) {
    group = new ObjectItem;
    group->title = QString::fromStdString(title);
    group->rank = rank;
    group->sortKey = group->title;
    group->isFolder = !folder.empty();
    group->setFlags(Qt::ItemIsEnabled | Qt::ItemIsDropEnabled |
                    (group->isFolder ? Qt::ItemIsEditable : Qt::NoItemFlags));
    group->setForeground(0, theme::muted);
    group->setIcon(0,
                   isKind ? QIcon() : icon(group->isFolder ? "folder" : "library", theme::muted));
    group->insertInto(*invisibleRootItem());
    // Queue points are many, and are better found in the viewport.
    group->setExpanded(!isKind || !record.hasRole(role::queuePoint));
  }
  return group;
}

void ObjectTree::tidy() {
  if (!std::exchange(isUntidy_, false)) {
    return;
  }
  for (auto entry = groups_.begin(); entry != groups_.end();) {
    ObjectItem* group = entry->second;
    if (group->childCount() == 0) {
      const QScopedValueRollback syncing(isSyncing_, true);
      delete group;
      entry = groups_.erase(entry);
      continue;
    }
    const auto children = std::views::iota(0, group->childCount()) |
                          std::views::transform([&](int row) { return group->child(row); });
    const auto shown = wanted_.isEmpty()
                           ? group->childCount()
                           : std::ranges::count(children, false, &QTreeWidgetItem::isHidden);
    group->setText(0, group->title + countSeparator + QString::number(shown));
    group->setHidden(shown == 0);
    group->setExpanded(group->isExpanded() || !wanted_.isEmpty());
    for (const int column : {ObjectItem::Hidden, ObjectItem::Locked}) {
      const auto stateOf = [&](QTreeWidgetItem* item) {
        return item->data(column, ObjectItem::switchRole);
      };
      if (stateOf(children.front()).isValid()) {
        group->setData(column, ObjectItem::switchRole,
                       std::ranges::all_of(children, &QVariant::toBool, stateOf));
      }
    }
    ++entry;
  }
  showSelection();
}

void ObjectTree::showSelection() {
  if (isSyncing_) {
    return;
  }
  const QScopedValueRollback syncing(isSyncing_, true);
  std::map<QModelIndex, std::set<int>> rows;  // By group, to merge adjacent rows into ranges.
  QModelIndex first;
  for (const Id& id : session_.selection()) {
    if (const auto item = items_.find(id); item != items_.end()) {
      const QModelIndex index = indexFromItem(item->second);
      rows[index.parent()].insert(index.row());
      first = first.isValid() ? first : index;
    }
  }
  QItemSelection selection;
  for (const auto& [group, own] : rows) {
    for (const int row : own) {
      const QModelIndex end = model()->index(row, columnCount() - 1, group);
      if (own.contains(row - 1)) {
        selection.back() = {selection.back().topLeft(), end};
      } else {
        selection.select(end.siblingAtColumn(0), end);
      }
    }
  }
  selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
  selectionModel()->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
  scrollTo(first);
}

}  // namespace throng::inline editor
