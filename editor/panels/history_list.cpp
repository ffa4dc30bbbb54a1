#include "editor/panels/history_list.h"

#include "editor/style/theme.h"

namespace throng::inline editor {

namespace {

QString subjectOf(const ChangeSet& changes) {
  if (changes.size() > 1) {
    return QString("%L1 objects").arg(changes.size());
  }
  const auto& [id, before, after] = changes.front();
  const std::string& name = (after ? after : before)->own("name").text();
  return id == settingsId ? "Level settings" : QString::fromStdString(name.empty() ? id : name);
}

}  // namespace

HistoryList::HistoryList(Document& document) : document_(document) {
  setObjectName("History");
  setHeaderHidden(true);
  setRootIsDecorated(false);
  setUniformRowHeights(true);
  setColumnCount(2);
  setColumnWidth(0, 260);
  connect(&document, &Document::settled, this, &HistoryList::showSteps);
  for (const auto signal : {&QTreeWidget::clicked, &QTreeWidget::activated}) {
    connect(this, signal, this, [this](const QModelIndex& index) { document_.goTo(index.row()); });
  }
}

void HistoryList::showEvent(QShowEvent* event) {
  QTreeWidget::showEvent(event);
  showSteps();
}

void HistoryList::showSteps() {
  if (!isVisible()) {
    return;
  }
  const auto rows = static_cast<int>(document_.stepCount()) + 1;
  const auto done = static_cast<int>(document_.stepsDone());
  while (topLevelItemCount() > rows) {
    delete topLevelItem(rows);
  }
  for (int row = 0; row < rows; ++row) {
    QTreeWidgetItem* item =
        row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
    const QString label =
        row == 0 ? "As it was opened" : QString::fromStdString(document_.labelOf(row - 1));
    item->setText(0, label.left(1) + label.mid(1).toLower());
    item->setText(1, row == 0 ? QString() : subjectOf(document_.changesOf(row - 1)));
    item->setForeground(1, row > done ? theme::faint : theme::muted);
    item->setForeground(0, row > done ? theme::faint : theme::text);
  }
  setCurrentItem(topLevelItem(done));
}

}  // namespace throng::inline editor
