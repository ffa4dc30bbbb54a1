#include "editor/panels/run/check_panel.h"

#include <QBoxLayout>
#include <QStyledItemDelegate>

#include "editor/style/icons.h"
#include "editor/style/widgets.h"
#include "model/document/analysis_types.h"
#include "model/edit/objects.h"

namespace throng::inline editor {

CheckPanel::CheckPanel(Session& session) : session_(session), status_(makeLabel({}, "muted")) {
  setObjectName("Checks");
  auto* add = new QPushButton("Add a check");
  for (QPushButton* button : {run_, add}) {
    button->setObjectName(button->text());
    button->setFocusPolicy(Qt::NoFocus);
  }
  for (const int count : {1, 10, 50, 200}) {
    seeds_->addItem(count == 1 ? "1 seed" : QString("%1 seeds").arg(count), count);
  }
  seeds_->setCurrentIndex(1);
  seeds_->setItemDelegate(new QStyledItemDelegate(seeds_));
  seeds_->setFocusPolicy(Qt::NoFocus);
  status_->setObjectName("status");
  status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  results_->setHeaderHidden(true);
  results_->setUniformRowHeights(true);

  auto* row = new QHBoxLayout;
  row->setContentsMargins(10, 6, 10, 0);
  row->addWidget(run_);
  row->addWidget(seeds_);
  row->addWidget(status_, 1);
  row->addWidget(add);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addLayout(row);
  layout->addWidget(results_);

  connect(run_, &QPushButton::clicked, this, &CheckPanel::startOrStop);
  connect(add, &QPushButton::clicked, this, [this] {
    Id check;
    session_.edit("Add check",
                  [&](Transaction& edit) { check = createObject(edit, Check::typeName); });
    session_.select({check});
  });
  connect(&session.builds(), &BuildService::built, this, [this] {
    if (std::exchange(isWaiting_, false)) {
      start();
    } else if (!isRunning_ && !checked_) {
      const std::size_t count = session_.level().ofType(Check::typeName).size();
      status_->setText(count == 0   ? "This level has no checks."
                       : count == 1 ? "1 check has not been run."
                                    : QString("%1 checks have not been run.").arg(count));
    } else if (!isRunning_ && checked_ != session_.builds().latest()->level) {
      status_->setText("The level has changed since these results.");
    }
  });
  connect(&session.builds(), &BuildService::cancelled, this, [this] {
    if (isWaiting_) {
      stop();
    }
  });
  connect(&session.document(), &Document::replaced, this, [this] {
    stop();
    results_->clear();
    checked_.reset();
  });
  connect(this, &CheckPanel::progressed, this, [this](float share) {
    if (isRunning_) {
      status_->setText(QString("Running: %1%").arg(qRound(share * 100)));
    }
  });
  connect(results_, &QTreeWidget::itemClicked, this, &CheckPanel::open);
}

void CheckPanel::open(const QTreeWidgetItem* item) {
  if (item->parent() == nullptr) {
    session_.select({item->data(0, Qt::UserRole).toString().toStdString()});
    return;
  }
  const Verdict& failure = failures_.at(item->data(0, Qt::UserRole).toULongLong());
  if (!session_.preview().scenario().inputs.empty()) {
    session_.say(
        "The check ran without the inputs that you recorded. Play > Forget the recorded inputs "
        "shows its run.");
  }
  session_.preview().setSeed(failure.seed);
  session_.showMoment(failure.time, failure.position);
}

void CheckPanel::startOrStop() {
  if (isRunning_) {
    stop();
  } else if (session_.level().ofType(Check::typeName).empty()) {
    status_->setText("Add a check first.");
  } else {
    isRunning_ = isWaiting_ = true;
    run_->setText("Stop");
    status_->setText("Running…");
    session_.build(true);
  }
}

void CheckPanel::start() {
  const CompilationPtr build = session_.builds().latest();
  if (!build->pack) {
    stop();
    status_->setText("The level has errors, so it cannot be played.");
    return;
  }
  checked_ = build->level;
  const auto report = [this](const std::string& /*stage*/, float share) {
    Q_EMIT progressed(share);
  };
  worker_.post(
      [build, report, seeds = seeds_->currentData().toULongLong()](const std::stop_token& stop) {
        return runChecks(*build->level, build->pack, build->pack->settings.seed, seeds,
                         {stop, report, threadPool()});
      },
      [this](const std::vector<CheckRun>& runs) { showRuns(runs); });
}

void CheckPanel::stop() {
  worker_.cancel();
  isRunning_ = isWaiting_ = false;
  run_->setText("Run");
  status_->clear();
}

void CheckPanel::showRuns(const std::vector<CheckRun>& runs) {
  stop();
  results_->clear();
  failures_.clear();
  for (std::size_t check = 0; check < runs.front().verdicts.size(); ++check) {
    const Id& id = runs.front().verdicts[check].object;
    auto* parent = new QTreeWidgetItem(results_);
    parent->setData(0, Qt::UserRole, QString::fromStdString(id));
    for (const CheckRun& run : runs) {
      if (const Verdict& verdict = run.verdicts[check]; !verdict.hasPassed) {
        auto* item = new QTreeWidgetItem(parent, {QString("Seed %1. ").arg(verdict.seed) +
                                                  QString::fromStdString(verdict.message)});
        item->setData(0, Qt::UserRole, qulonglong{failures_.size()});
        failures_.push_back(verdict);
      }
    }
    const int failed = parent->childCount();
    parent->setText(
        0,
        QString::fromStdString(checked_->nameOf(id)) +
            (failed == 0 ? ": passed"
                         : QString(": failed with %1 of %2 seeds").arg(failed).arg(runs.size())));
    parent->setIcon(0, failed == 0 ? icon("check", theme::success) : icon("error", theme::error));
    parent->setExpanded(true);
  }
  status_->setText(failures_.empty() ? "All passed." : "Click a failure to open it.");
}

}  // namespace throng::inline editor
