#include "editor/app/exports.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <atomic>

#include "editor/app/actions.h"
#include "editor/app/export_dialog.h"

namespace throng::inline editor {

Exports::Exports(Session& session, LevelFiles& files, QWidget* window)
    : session_(session), files_(files), window_(window), levelPath_(files.path()) {
  connect(&session.document(), &Document::replaced, this, [this] {
    if (isBusy()) {
      session_.say("The export was stopped, because its level was closed.");
    }
    cancel();
    plan_.reset();
  });
  connect(&files, &LevelFiles::titleChanged, this, [this] {
    const QString before = std::exchange(levelPath_, files_.path());
    if (plan_ && before.isEmpty()) {
      rememberPlan(*plan_, files_);
    } else if (before != levelPath_) {
      // A copy of a level must not export over the original's files.
      plan_.reset();
    }
  });
  connect(&session.builds(), &BuildService::built, this, &Exports::takeBuild);
}

ExportPlan Exports::plan() const {
  return plan_ ? *plan_ : recallPlan(files_);
}

void Exports::setPlan(ExportPlan plan) {
  plan_ = std::move(plan);
  rememberPlan(*plan_, files_);
}

void Exports::showDialog() {
  finishTyping();
  ExportDialog dialog(window_, *this);
  dialog_ = &dialog;
  dialog.exec();
  dialog_ = nullptr;
}

void Exports::exportAgain() {
  finishTyping();
  if (std::ranges::any_of(plan(), [](const PlannedExport& entry) {
        return entry.isOn && !entry.lastWritten.isEmpty();
      })) {
    start();
  } else {
    showDialog();
  }
}

void Exports::start() {
  cancel();
  ExportPlan wanted = plan();
  std::erase_if(wanted, [](const PlannedExport& entry) { return !entry.isOn; });
  if (wanted.empty() ||
      !std::ranges::all_of(wanted, [this](const auto& entry) { return mayOverwrite(entry); })) {
    return;
  }
  waiting_.assign(wanted.begin(), wanted.end());
  needsBuild_ = true;
  written_.clear();
  failures_.clear();
  Q_EMIT busyChanged();
  session_.build(true);
}

void Exports::cancel() {
  worker_.cancel();
  waiting_.clear();
  needsBuild_ = false;
  Q_EMIT busyChanged();
}

bool Exports::mayAbandon() const {
  if (!isBusy()) {
    return true;
  }
  QMessageBox box(QMessageBox::NoIcon, "Throng", "An export is still being written. Stop it?",
                  QMessageBox::Cancel, window_);
  const QPushButton* stop = box.addButton("Stop", QMessageBox::DestructiveRole);
  box.exec();
  return box.clickedButton() == stop;
}

bool Exports::mayOverwrite(const PlannedExport& entry) const {
  if (entry.path == entry.lastWritten || !QFileInfo(entry.path).isFile()) {
    return true;
  }
  QMessageBox box(QMessageBox::NoIcon, "Throng",
                  QDir::toNativeSeparators(entry.path) + " already exists. Replace it?",
                  QMessageBox::Cancel, dialog_ != nullptr ? dialog_ : window_);
  box.setTextFormat(Qt::PlainText);
  const QPushButton* replace = box.addButton("Replace", QMessageBox::AcceptRole);
  box.exec();
  return box.clickedButton() == replace;
}

void Exports::takeBuild() {
  if (!std::exchange(needsBuild_, false)) {
    return;
  }
  const CompilationPtr build = session_.builds().latest();
  Scenario run = session_.preview().scenario();
  run.pack = build->pack;
  for (const ExportTarget& target : waiting_) {
    worker_.post(
        [this, target, build, run,
         level = files_.path()](const std::stop_token& stop) -> Result<std::size_t> {
          if (!build->pack) {
            return Error{build->problems.front().message};
          }
          const auto report = [this, last = std::make_shared<std::atomic<int>>(-1)](
                                  const std::string& stage, float share) {
            if (const auto percent = static_cast<int>(share * 100);
                last->exchange(percent) != percent) {
              Q_EMIT progressed(QString::fromStdString(stage), share);
            }
          };
          report("Exporting", 0);
          return exportTo(target, *build, run, level, {stop, report, parallelFor_});
        },
        [this](const Result<std::size_t>& size) { finish(size); });
  }
}

void Exports::finish(const Result<std::size_t>& size) {
  const ExportTarget target = waiting_.front();
  waiting_.pop_front();
  if (size) {
    ExportPlan changed = plan();
    changed[static_cast<std::size_t>(target.format)].lastWritten = target.path;
    setPlan(std::move(changed));
    written_ << QFileInfo(target.path).fileName() + " (" + sizeInWords(*size) + ")";
  } else if (failures_.find(size.error().message) == std::string::npos) {
    failures_ += (failures_.empty() ? "" : "\n\n") + size.error().message;
  }
  Q_EMIT finished(target.format, size);
  if (isBusy()) {
    return;
  }
  Q_EMIT busyChanged();
  if (!written_.isEmpty()) {
    session_.say("Exported " + written_.join(", ").toStdString() + ".");
  }
  if (!failures_.empty() && dialog_ == nullptr) {
    showFailure(window_, "The level could not be exported.", failures_);
  }
}

QString sizeInWords(std::size_t bytes) {
  return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat);
}

}  // namespace throng::inline editor
