#include "editor/app/recovery.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>

#include "editor/app/actions.h"
#include "model/document/autosave.h"

namespace throng::inline editor {

Recovery::Copy::~Copy() {
  if (lock.isLocked()) {
    QFile::remove(path);
  }
}

Recovery::Recovery(Session& session, LevelFiles& files, QWidget* window)
    : session_(session), files_(files), window_(window) {
  delay_.setSingleShot(true);
  delay_.setInterval(std::chrono::seconds(1));
  connect(&delay_, &QTimer::timeout, this, &Recovery::update);
  connect(&session.document(), &Document::saved, this, &Recovery::update);
  connect(&session.document(), &Document::settled, this, [this] {
    if (!delay_.isActive()) {
      delay_.start();
    }
  });
}

QString Recovery::folder() {
  return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/throng/recovery";
}

bool Recovery::offerLeftovers() {
  return std::ranges::any_of(QDir(folder()).entryInfoList({"*.throng"}, QDir::Files, QDir::Time),
                             [&](const QFileInfo& file) { return offer(file.filePath()); });
}

bool Recovery::offer(const QString& path) {
  auto leftover = std::make_unique<Copy>(path);
  if (!leftover->lock.tryLock()) {
    return false;
  }
  auto autosave = loadAutosave(path);
  if (!autosave) {
    QFile::rename(path, path + ".damaged");
    showFailure(window_, "Unsaved changes could not be recovered.", autosave.error().message);
    return false;
  }
  QMessageBox box(QMessageBox::NoIcon, "Throng",
                  "Recover the unsaved changes to " + autosave->title + "?", QMessageBox::Discard,
                  window_);
  box.setInformativeText("The editor did not close properly. The last change was made on " +
                         QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat) +
                         ".");
  box.setTextFormat(Qt::PlainText);
  QPushButton* recover = box.addButton("Recover", QMessageBox::AcceptRole);
  QPushButton* later = box.addButton("Later", QMessageBox::RejectRole);
  box.setDefaultButton(recover);
  box.exec();
  if (box.clickedButton() == later) {
    leftover->lock.unlock();
  } else if (box.clickedButton() == recover) {
    // Keep using the same autosave file, so that another crash cannot lose anything.
    copy_ = std::move(leftover);
    files_.adopt(std::move(*autosave));
  }
  return box.clickedButton() == recover;
}

void Recovery::update() {
  const Document& document = session_.document();
  if (!copy_ && document.isModified() && QDir().mkpath(folder())) {
    copy_ = std::make_unique<Copy>(folder() + "/" + QUuid::createUuid().toString(QUuid::Id128) +
                                   ".throng");
    copy_->lock.tryLock();
  }
  if (!copy_ || document.isEditing()) {
    return;
  }
  writer_.post(
      [autosave = document.isModified() ? std::optional(files_.autosave()) : std::nullopt,
       copy = copy_->path](const std::stop_token& /*stop*/) {
        if (!autosave) {
          QFile::remove(copy);
        }
        return autosave ? writeAutosave(*autosave, copy) : Status();
      },
      [this](const Status& written) {
        if (!written && !std::exchange(hasComplained_, true)) {
          session_.say("Autosave failed: " + written.error().message);
        }
      });
}

}  // namespace throng::inline editor
