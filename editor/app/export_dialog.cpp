#include "editor/app/export_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>

#include "editor/style/widgets.h"

namespace throng::inline editor {

ExportDialog::ExportDialog(QWidget* parent, Exports& exports)
    : QDialog(parent), exports_(exports), stage_(makeLabel({}, "muted")) {
  setWindowTitle("Export");
  auto* layout = new QVBoxLayout(this);
  layout->setSpacing(8);
  layout->setSizeConstraint(QLayout::SetFixedSize);
  layout->addStrut(620);
  for (const PlannedExport& entry : exports.plan()) {
    layout->addWidget(
        cards_.emplace_back(new ExportCard(entry, exports, [this] { showButtons(); })));
  }
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  buttons->addButton(export_, QDialogButtonBox::AcceptRole);
  bar_->setTextVisible(false);
  bar_->setFixedWidth(140);
  auto* foot = new QHBoxLayout;
  foot->addWidget(bar_);
  foot->addWidget(stage_, 1);
  foot->addWidget(buttons);
  layout->addLayout(foot);
  export_->setDefault(true);

  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(export_, &QPushButton::clicked, this, [this] {
    if (exports_.isBusy()) {
      exports_.cancel();
    } else {
      exports_.setPlan(plan());
      exports_.start();
    }
  });
  connect(&exports, &Exports::busyChanged, this, &ExportDialog::showBusy);
  connect(&exports, &Exports::progressed, this, [this](const QString& stage, float share) {
    if (exports_.isBusy()) {
      stage_->setText(stage);
      bar_->setMaximum(share > 0 ? 100 : 0);
      bar_->setValue(static_cast<int>(share * 100));
    }
  });
  connect(&exports, &Exports::finished, this,
          [this](ExportFormat format, const Result<std::size_t>& size) {
            cards_[static_cast<std::size_t>(format)]->showResult(size);
          });
  showBusy();
}

void ExportDialog::done(int answer) {
  exports_.setPlan(plan());
  QDialog::done(answer);
}

ExportPlan ExportDialog::plan() const {
  ExportPlan entries(cards_.size());
  std::ranges::transform(cards_, entries.begin(), &ExportCard::entry);
  return entries;
}

void ExportDialog::showButtons() {
  ExportPlan wanted = plan();
  std::erase_if(wanted, [](const PlannedExport& entry) { return !entry.isOn; });
  std::set<QString> paths;
  std::ranges::transform(wanted, std::inserter(paths, paths.end()), &PlannedExport::path);
  const char* obstacle = wanted.empty()                 ? "Choose something to export."
                         : paths.contains({})           ? "Each export needs a file."
                         : paths.size() < wanted.size() ? "Two exports have the same file."
                                                        : nullptr;
  const bool isBusy = exports_.isBusy();
  export_->setText(isBusy ? "Stop" : "Export");
  export_->setEnabled(isBusy || obstacle == nullptr);
  stage_->setText(isBusy                ? "Building the level"
                  : obstacle != nullptr ? obstacle
                                        : "Ctrl+Shift+E exports these again, without this dialog.");
}

void ExportDialog::showBusy() {
  for (ExportCard* card : cards_) {
    card->showWaiting(exports_.isBusy());
  }
  bar_->setMaximum(0);
  bar_->setVisible(exports_.isBusy());
  showButtons();
  export_->setFocus();
}

}  // namespace throng::inline editor
