#include "editor/panels/problem_list.h"

#include "editor/style/icons.h"

namespace throng {

ProblemList::ProblemList(Session& session) {
  setHeaderHidden(true);
  setRootIsDecorated(false);
  setUniformRowHeights(true);
  setTextElideMode(Qt::ElideMiddle);
  connect(&session.builds(), &BuildService::built, this,
          [this, &session] { showProblems(session.builds().latest()->problems); });
  connect(this, &QTreeWidget::itemClicked, this, [&session](const QTreeWidgetItem* item) {
    const Ids object = {item->data(0, Qt::UserRole).toString().toStdString()};
    session.select(object);
    session.reveal(object);
  });
}

void ProblemList::showProblems(const Problems& problems) {
  clear();
  for (const Problem& problem : problems) {
    auto* item = new QTreeWidgetItem(this, {QString::fromStdString(problem.message)});
    const bool isError = problem.severity == Severity::Error;
    item->setIcon(0, icon(nameOf(problem.severity), isError ? theme::error : theme::warning));
    item->setToolTip(0, "<p>" + item->text(0).toHtmlEscaped() + "</p>");
    item->setData(0, Qt::UserRole, QString::fromStdString(problem.object));
  }
  if (problems.empty()) {
    auto* item = new QTreeWidgetItem(this, {"No problems."});
    item->setIcon(0, icon("check", theme::success));
    item->setForeground(0, theme::muted);
    item->setFlags(Qt::ItemIsEnabled);
  }
}

}  // namespace throng
