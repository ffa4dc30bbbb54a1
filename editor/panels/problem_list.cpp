#include "editor/panels/problem_list.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QScrollBar>

#include "editor/style/icons.h"

namespace throng::inline editor {
namespace {

enum Column { Message, Place, Remedy };

}  // namespace

ProblemList::ProblemList(Session& session) : session_(session) {
  setObjectName("Problems");
  setHeaderHidden(true);
  setRootIsDecorated(false);
  setUniformRowHeights(true);
  setColumnCount(3);
  header()->setStretchLastSection(false);
  header()->setSectionResizeMode(Message, QHeaderView::Stretch);
  header()->setSectionResizeMode(Place, QHeaderView::ResizeToContents);
  header()->setSectionResizeMode(Remedy, QHeaderView::ResizeToContents);
  connect(&session.builds(), &BuildService::built, this, &ProblemList::showProblems);
  connect(&session.builds(), &BuildService::fixOffered, this, [this](std::size_t index) {
    const Fix& fix = problems_[firstFound_ + index].fix =
        session_.builds().latest()->problems[index].fix;
    topLevelItem(static_cast<int>(firstFound_ + index))
        ->setText(Remedy, QString::fromStdString(fix.label + "  "));
  });
  connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &ProblemList::tryFixesInSight);
  connect(&session, &Session::importReportChanged, this, &ProblemList::showProblems);
  connect(this, &QTreeWidget::clicked, this, &ProblemList::take);
}

void ProblemList::setFile(const QString& path) {
  path_ = path;
  showProblems();
}

QString ProblemList::placeOf(const Problem& problem) {
  const FilePlace place =
      problem.key.empty() ? FilePlace() : locator_.find(session_.level(), path_, problem);
  const QString file = place.path == path_ ? "line" : QFileInfo(place.path).fileName() + ", line";
  return place.line > 0 ? QString("%1 %2  ").arg(file).arg(place.line) : QString();
}

void ProblemList::showProblems() {
  constexpr std::size_t mostRows = 200;
  problems_ = session_.importReport();
  const Problems& found = session_.builds().latest()->problems;
  const std::size_t count = problems_.size() + found.size();
  if (!problems_.empty()) {
    problems_.push_back({Severity::Warning,
                         {},
                         {},
                         "That is all that the import changed.",
                         {"Dismiss", [this](Transaction&) { session_.dismissImportReport(); }}});
  }
  firstFound_ = problems_.size();
  for (std::size_t index = 0; index < std::min(found.size(), mostRows); ++index) {
    problems_.push_back(found[index]);
    problems_.back().fix = session_.builds().isFixOffered(index) ? found[index].fix : Fix();
  }
  clear();
  for (const Problem& problem : problems_) {
    auto* item =
        new QTreeWidgetItem(this, {QString::fromStdString(problem.message), placeOf(problem),
                                   QString::fromStdString(problem.fix.label + "  ")});
    const bool isError = problem.severity == Severity::Error;
    item->setIcon(Message, problem.code.empty() ? icon("import", theme::muted)
                                                : icon(nameOf(problem.severity),
                                                       isError ? theme::error : theme::warning));
    item->setToolTip(Message, "<p>" + item->text(Message).toHtmlEscaped() + "</p>");
    item->setForeground(Place, theme::muted);
    item->setTextAlignment(Place, Qt::AlignRight | Qt::AlignVCenter);
    item->setForeground(Remedy, theme::accent);
    item->setTextAlignment(Remedy, Qt::AlignRight | Qt::AlignVCenter);
  }
  if (count == 0 || found.size() > mostRows) {
    auto* item = new QTreeWidgetItem(
        this,
        {count == 0 ? "No problems." : QString("And %L1 more.").arg(found.size() - mostRows)});
    item->setIcon(Message, count == 0 ? icon("check", theme::success) : QIcon());
    item->setForeground(Message, theme::muted);
    item->setFlags(Qt::ItemIsEnabled);
  }
  Q_EMIT countChanged(static_cast<int>(count));
  tryFixesInSight();
}

void ProblemList::resizeEvent(QResizeEvent* event) {
  QTreeWidget::resizeEvent(event);
  tryFixesInSight();
}

void ProblemList::tryFixesInSight() {
  const auto problemAt = [&](int row) {
    return std::max<std::size_t>(row, firstFound_) - firstFound_;
  };
  const int first = std::max(indexAt({0, 0}).row(), 0);
  const int rows = viewport()->height() / std::max(sizeHintForRow(0), 1) + 1;
  session_.builds().tryFixes(problemAt(first),
                             std::min(problemAt(first + rows), problems_.size() - firstFound_));
}

void ProblemList::take(const QModelIndex& index) {
  if (index.row() >= std::ssize(problems_)) {
    return;
  }
  const Problem problem = problems_[index.row()];
  if (index.column() == Remedy && problem.fix.apply) {
    session_.edit("Fix: " + problem.fix.label, problem.fix.apply);
  } else {
    session_.reveal({problem.object});
  }
  session_.select({problem.object});
}

}  // namespace throng::inline editor
