#include "editor/panels/run/finding_list.h"

#include "editor/style/icons.h"
#include "editor/style/widgets.h"

namespace throng::inline editor {

FindingList::FindingList(Session& session) {
  setObjectName("Findings");
  setHeaderHidden(true);
  setRootIsDecorated(false);
  setUniformRowHeights(true);
  connect(&session.preview(), &Preview::frameChanged, this, [this, &session] {
    static const std::vector<Finding> none;
    const auto& log = session.preview().frame().log;
    showFindings(log ? log->findings : none);
  });
  connect(this, &QTreeWidget::clicked, this, [this, &session](const QModelIndex& index) {
    if (findings_ && index.row() < std::ssize(*findings_)) {
      session.showFinding(Finding((*findings_)[index.row()]));
    }
  });
}

void FindingList::showFindings(const std::vector<Finding>& findings) {
  if (findings_ == findings) {
    return;
  }
  findings_ = findings;
  clear();
  for (const Finding& finding : findings) {
    auto* item = new QTreeWidgetItem(
        this, {QString::fromStdString(formatClock(finding.time) + "   " + finding.message)});
    item->setIcon(0, icon("warning", theme::warning));
    item->setToolTip(0, richTooltip(formatClock(finding.time), finding.message));
  }
  if (findings.empty()) {
    auto* item = new QTreeWidgetItem(this, {"Nothing has looked wrong so far. Findings appear as "
                                            "the level plays. Those about looks need a player."});
    item->setIcon(0, icon("check", theme::success));
    item->setForeground(0, theme::muted);
    item->setFlags(Qt::ItemIsEnabled);
  }
  Q_EMIT countChanged(static_cast<int>(findings.size()));
}

}  // namespace throng::inline editor
