#include "editor/app/level_files.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTextDocument>

#include "editor/app/actions.h"
#include "editor/app/preferences.h"
#include "model/document/editor_types.h"
#include "model/document/level_file.h"
#include "model/document/protected_files.h"
#include "model/document/samples.h"
#include "model/edit/level_refresh.h"
#include "model/edit/objects.h"
#include "model/edit/prefab_edits.h"
#include "model/io/files.h"
#include "model/io/limits.h"

namespace throng::inline editor {
namespace {

constexpr const char* levelFilter = "Throng levels (*.throng);;All files (*)";
constexpr const char* libraryFilter = "Throng libraries (*.thronglib);;All files (*)";

/// Returns nothing for a file that cannot be read.
QByteArray bytesAt(const QString& path) {
  const auto bytes = readFile(path, limit::levelMebibytes);
  return bytes ? *bytes : QByteArray();
}

Status includeLibrary(Session& session, const QString& path) {
  if (const auto file = loadLevel(path); !file) {
    return file.error();
  }
  for (const Id& id : session.level().withRole(role::library)) {
    if (QFileInfo(pathOfLibrary(session.level(), id)) == QFileInfo(path)) {
      return fileError(path, "is included already");
    }
  }
  Id library;
  session.edit("Include library", [&](Transaction& edit) {
    library = createObject(edit, Library::typeName,
                           {{"name", QFileInfo(path).completeBaseName().toStdString()},
                            {"file", fileValue(edit.level(), path)}});
    reloadLibrary(edit, library);
  });
  session.select({library});
  session.say("To share an object through it, right-click the object and choose Move to.");
  return {};
}

Result<std::vector<FileSave>> planSaves(const Level& level) {
  auto saves = planLibrarySaves(level);
  auto prefabs = planPrefabSaves(level);
  if (!saves || !prefabs) {
    return (saves ? prefabs : saves).error();
  }
  std::ranges::move(*prefabs, std::back_inserter(*saves));
  return saves;
}

}  // namespace

LevelFiles::LevelFiles(Session& session, QWidget* window) : session_(session), window_(window) {
  connect(&watcher_, &SourceWatcher::changed, this, &LevelFiles::diskChanged);
}

QString LevelFiles::folder() const {
  return path_.isEmpty() ? QDir::currentPath() : QFileInfo(path_).path();
}

void LevelFiles::createEmpty() {
  if (mayDiscard()) {
    adopt({.folder = folder()}, {}, "Untitled");
  }
}

void LevelFiles::openSample(const std::string& name) {
  if (mayDiscard()) {
    adopt(*loadSample(name), {}, QString::fromStdString(toWords(name)));
    session_.preview().setPlaying(true);
  }
}

void LevelFiles::askAndOpen() {
  if (!mayDiscard()) {
    return;
  }
  const QString path = QFileDialog::getOpenFileName(window_, "Open a level", folder(), levelFilter);
  if (!path.isEmpty()) {
    openOrComplain(path);
  }
}

void LevelFiles::openInstead(const QString& path) {
  if (mayDiscard()) {
    openOrComplain(path);
  }
}

void LevelFiles::openOrComplain(const QString& path) {
  if (const Status opened = open(path); !opened) {
    showFailure(window_, "The level could not be opened.", opened.error().message);
  }
}

Status LevelFiles::open(const QString& path) {
  auto loaded = loadLevel(path);
  if (!loaded) {
    return loaded.error();
  }
  const QFileInfo file(path);
  adopt(std::move(loaded->level), file.absoluteFilePath(), file.completeBaseName());
  return {};
}

Autosave LevelFiles::autosave() const {
  return {detached(session_.level()), path_, title_, timeOnDisk_};
}

void LevelFiles::adopt(Autosave autosave) {
  adopt(std::move(autosave.level), autosave.path, autosave.title, false);
  if (std::exchange(timeOnDisk_, autosave.timeOnDisk) != autosave.timeOnDisk) {
    bytesOnDisk_.clear();
    Q_EMIT diskChanged();
  }
}

bool LevelFiles::isBehindDisk() const {
  return !path_.isEmpty() && QFileInfo::exists(path_) && bytesAt(path_) != bytesOnDisk_;
}

void LevelFiles::takeDiskChanges() {
  finishTyping();
  const auto base = parseLevel(bytesOnDisk_, path_);
  const auto theirs = readLevel(path_);
  if (!theirs) {
    showFailure(window_, "The changes could not be taken.", theirs.error().message);
    return;
  }
  if (!base) {
    // After a crash, nothing says what the two versions have in common.
    openInstead(path_);
    return;
  }
  Document& document = session_.document();
  const bool wasSaved = !document.isModified();
  std::optional<LevelRefresh> outcome;
  session_.edit("Take the file's changes", [&](Transaction& edit) {
    outcome = refreshLevel(edit, base->level, theirs->level);
  });
  if (!outcome) {
    return;
  }
  document.setUnknownKeys(outcome->unknownKeys);
  if (wasSaved) {
    document.markSaved();
  }
  setPath(path_, title_);
  session_.say(outcome->conflicts.empty() ? "Took the file's changes."
                                          : outcome->conflicts.front() + " Yours stands.");
}

QStringList LevelFiles::recent() {
  QStringList paths = preferences().value("recent").toStringList();
  paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
  return paths;
}

void LevelFiles::askAndAddLibrary(bool isNew) {
  const QString path =
      isNew
          ? askWhereToSave(window_, "Make a library", folder() + "/shared.thronglib", libraryFilter)
          : QFileDialog::getOpenFileName(window_, "Include a library", folder(), libraryFilter);
  if (path.isEmpty()) {
    return;
  }
  const Status made = QFileInfo::exists(path) ? Status() : saveLevel({}, path);
  const Status added = made ? includeLibrary(session_, path) : made;
  if (!added) {
    showFailure(window_, "The library could not be included.", added.error().message);
  }
}

bool LevelFiles::save() {
  finishTyping();
  if (path_.isEmpty()) {
    return saveAs();
  }
  const QFileInfo file(path_);
  if (!session_.document().isModified() && file.exists()) {
    session_.say("There are no changes to save.");
    return true;
  }
  if (isBehindDisk() &&
      !confirmOverwrite("The file has changed on disk.", "Saving will replace those changes.")) {
    return false;
  }
  return write(path_);
}

bool LevelFiles::saveAs() {
  finishTyping();
  const QString path =
      askWhereToSave(window_, "Save the level", folder() + "/" + title_ + ".throng", levelFilter);
  if (path.isEmpty()) {
    return false;
  }
  const CompilationPtr build = session_.builds().latest();
  const QStringList sources =
      filesNamedBy(session_.level()) + (build ? build->sources : QStringList());
  if (const Status allowed = checkNotASource(path, sources); !allowed) {
    showFailure(window_, "The level could not be saved.", allowed.error().message);
    return false;
  }
  return write(path);
}

bool LevelFiles::mayDiscard() {
  finishTyping();
  if (!session_.document().isModified()) {
    return true;
  }
  QMessageBox box(QMessageBox::NoIcon, "Throng", "Save the changes to " + title_ + "?",
                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
  box.setTextFormat(Qt::PlainText);
  const int answer = box.exec();
  return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void LevelFiles::adopt(Level level, const QString& path, const QString& title, bool isSaved) {
  session_.document().replace(std::move(level), isSaved);
  setPath(path, title);
}

void LevelFiles::setPath(const QString& path, const QString& title) {
  path_ = path;
  title_ = title;
  timeOnDisk_ = QFileInfo(path).lastModified();
  bytesOnDisk_ = bytesAt(path);
  watcher_.watch(path.isEmpty() ? QStringList() : QStringList(path));
  if (!path.isEmpty()) {
    constexpr qsizetype mostRecent = 10;
    QStringList paths = QStringList(QFileInfo(path).absoluteFilePath()) + recent();
    paths.removeDuplicates();
    preferences().setValue("recent", paths.mid(0, mostRecent));
  }
  Q_EMIT titleChanged();
  Q_EMIT diskChanged();
}

bool LevelFiles::write(const QString& path) {
  if (const auto old = path == path_ ? loadLevel(path) : LoadedLevel();
      old && old->hadComments &&
      !confirmOverwrite("The file has comments.", "Saving will remove them.")) {
    return false;
  }
  session_.edit("Keep new prefabs beside the level",
                [&](Transaction& edit) { moveNewPrefabs(edit, QFileInfo(path).absolutePath()); });
  const auto saves = planSaves(session_.level());
  if (saves &&
      !std::ranges::all_of(*saves, [this](const FileSave& save) { return confirm(save); })) {
    return false;
  }
  // An object moved into a library or a prefab must be saved there before it leaves the level's
  // file.
  Status saved = saves ? Status() : saves.error();
  for (std::size_t index = 0; saved && index < saves->size(); ++index) {
    saved = carryOut((*saves)[index]);
  }
  saved = saved ? saveLevel(session_.level(), path) : saved;
  if (!saved) {
    showFailure(window_, "The level could not be saved.", saved.error().message);
    return false;
  }
  session_.document().markSaved();
  setPath(path, QFileInfo(path).completeBaseName());
  session_.say("Saved " + QDir::toNativeSeparators(path).toStdString() + ".");
  return true;
}

bool LevelFiles::confirm(const FileSave& save) {
  QString details;
  for (const std::string& loss : save.losses | std::views::take(8)) {
    details += QString::fromStdString(loss) + "\n";
  }
  const QFileInfo file(save.path);
  return save.losses.empty() ||
         confirmOverwrite("Saving will replace some of what is in " + file.fileName() + ".",
                          details);
}

bool LevelFiles::confirmOverwrite(const QString& question, const QString& details) {
  QMessageBox box(QMessageBox::NoIcon, "Throng", question, QMessageBox::Save | QMessageBox::Cancel,
                  window_);
  box.setTextFormat(Qt::PlainText);
  box.setInformativeText(Qt::convertFromPlainText(details, Qt::WhiteSpaceNormal));
  box.setDefaultButton(QMessageBox::Cancel);
  return box.exec() == QMessageBox::Save;
}

QString askWhereToSave(QWidget* window, const QString& caption, const QString& suggestion,
                       const QString& filter) {
  QFileDialog dialog(window, caption, suggestion, filter);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
  return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void finishTyping() {
  if (auto* box = qobject_cast<QLineEdit*>(QApplication::focusWidget())) {
    box->clearFocus();
  }
}

}  // namespace throng::inline editor
