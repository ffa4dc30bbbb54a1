#include "editor/panels/outliner.h"

#include <QScopedValueRollback>
#include <QVBoxLayout>

#include "editor/panels/natural_order.h"
#include "editor/style/type_look.h"

namespace throng {
namespace {

class ObjectItem : public QTreeWidgetItem {
 public:
  explicit ObjectItem(Id objectId) : QTreeWidgetItem(UserType), id(std::move(objectId)) {}

  bool operator<(const QTreeWidgetItem& other) const override {
    return sortKey < static_cast<const ObjectItem&>(other).sortKey;
  }

  Id id;
  QString sortKey;
};

/// No id for a section.
Id idOf(const QTreeWidgetItem* item) {
  return item->type() == QTreeWidgetItem::UserType ? static_cast<const ObjectItem*>(item)->id
                                                   : Id();
}

}  // namespace

Outliner::Outliner(Session& session) : session_(session) {
  search_->setPlaceholderText("Search");
  search_->addAction(icon("search", theme::muted), QLineEdit::LeadingPosition);
  tree_->setHeaderHidden(true);
  tree_->setUniformRowHeights(true);
  tree_->setIndentation(15);
  tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
  auto* searchRow = new QHBoxLayout;
  searchRow->setContentsMargins(8, 0, 8, 0);
  searchRow->addWidget(search_);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addLayout(searchRow);
  layout->addWidget(tree_);

  for (const TypeLook& look : typeLooks()) {
    if (QTreeWidgetItem*& section = sections_[look.section]; section == nullptr) {
      section = new QTreeWidgetItem(tree_);
      section->setFlags(Qt::ItemIsEnabled);
      section->setForeground(0, theme::muted);
    }
  }

  connect(&session.document(), &Document::replaced, this, &Outliner::rebuild);
  connect(&session.document(), &Document::changed, this, [this](const ChangeSet& changes) {
    const QScopedValueRollback syncing(isSyncing_, true);
    for (const Change& change : changes) {
      showObject(change.id);
    }
  });
  connect(&session.document(), &Document::settled, this, &Outliner::tidy);
  connect(&session, &Session::selectionChanged, this, &Outliner::showSelection);
  connect(search_, &QLineEdit::textChanged, this, &Outliner::tidy);
  connect(tree_, &QTreeWidget::itemSelectionChanged, this, &Outliner::takeSelection);
  connect(tree_, &QTreeWidget::itemDoubleClicked, this,
          [this](const QTreeWidgetItem* item) { session_.reveal({idOf(item)}); });
  tidy();
}

void Outliner::rebuild() {
  const QScopedValueRollback syncing(isSyncing_, true);
  items_.clear();
  for (const auto& [name, section] : sections_) {
    qDeleteAll(section->takeChildren());
  }
  for (const auto& [id, record] : session_.level().objects) {
    showObject(id);
  }
  constexpr int longestOpenSection = 15;
  for (const auto& [name, section] : sections_) {
    section->setExpanded(section->childCount() <= longestOpenSection);
  }
}

void Outliner::showObject(const Id& id) {
  const RecordPtr record = session_.level().object(id);
  if (!record) {
    if (const auto gone = items_.extract(id)) {
      delete gone.mapped();
    }
    return;
  }
  QTreeWidgetItem*& item = items_[id];
  if (item == nullptr) {
    const TypeLook& look = lookOf(record->typeName);
    item = new ObjectItem(id);
    item->setIcon(0, look.icon());
    sections_.at(look.section)->addChild(item);
  }
  const std::string name = session_.level().nameOf(id);
  item->setText(0, QString::fromStdString(name));
  static_cast<ObjectItem*>(item)->sortKey = naturalKey(name);
}

void Outliner::tidy() {
  const QString wanted = search_->text().trimmed();
  for (const auto& [name, section] : sections_) {
    section->sortChildren(0, Qt::AscendingOrder);
    int shown = 0;
    for (int index = 0; index < section->childCount(); ++index) {
      QTreeWidgetItem* item = section->child(index);
      const bool matches = item->text(0).contains(wanted, Qt::CaseInsensitive);
      if (item->isHidden() == matches) {
        item->setHidden(!matches);
      }
      shown += matches ? 1 : 0;
    }
    section->setText(0, QString("%1  ·  %2").arg(name).arg(shown));
    section->setHidden(shown == 0);
    section->setExpanded(section->isExpanded() || !wanted.isEmpty());
  }
}

void Outliner::showSelection() {
  if (isSyncing_) {
    return;
  }
  const QScopedValueRollback syncing(isSyncing_, true);
  QItemSelection selection;
  for (const Id& id : session_.selection()) {
    const QModelIndex index = tree_->indexFromItem(items_.at(id));
    selection.select(index, index);
  }
  tree_->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
  if (!selection.isEmpty()) {
    tree_->selectionModel()->setCurrentIndex(selection.back().topLeft(),
                                             QItemSelectionModel::NoUpdate);
    tree_->scrollTo(selection.back().topLeft());
  }
}

void Outliner::takeSelection() {
  if (isSyncing_) {
    return;
  }
  const QScopedValueRollback syncing(isSyncing_, true);
  // Those that stay selected keep their order, which is the order that a chain is linked in.
  Ids ids = session_.selection();
  std::erase_if(ids, [&](const Id& id) { return !items_.at(id)->isSelected(); });
  std::ranges::transform(tree_->selectedItems(), std::back_inserter(ids), idOf);
  session_.select(ids);
}

}  // namespace throng
