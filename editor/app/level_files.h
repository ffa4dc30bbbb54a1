#pragma once

#include <QDateTime>
#include <QWidget>

#include "editor/session/session.h"
#include "model/document/autosave.h"

namespace throng::inline editor {

/// The document's file, and the dialogs for opening and saving it. The open document is not touched
/// until the new one has been read in full.
class LevelFiles : public QObject {
  Q_OBJECT

 public:
  LevelFiles(Session& session, QWidget* window);

  /// Empty for a level that has never been saved.
  const QString& path() const { return path_; }
  /// Returns the file's name without its extension, or a placeholder for an unsaved level.
  const QString& title() const { return title_; }
  /// Returns the folder in which a file dialog should start.
  QString folder() const;

  void createEmpty();
  void openSample(const std::string& name);
  void askAndOpen();
  /// Opens a level after asking about unsaved changes, and shows any error.
  void openInstead(const QString& path);
  /// Replaces the document without asking about its changes.
  Status open(const QString& path);

  /// Returns all that is needed to restore the document after a crash.
  Autosave autosave() const;
  void adopt(Autosave autosave);
  /// Returns the recently opened or saved levels that still exist, the latest first.
  static QStringList recent();

  void askAndAddLibrary(bool isNew);

  /// Returns false if the designer cancels or the file cannot be written.
  bool save();
  bool saveAs();
  /// Offers to save any changes. Returns false if the designer cancels or the save fails.
  bool mayDiscard();

  /// Whether another program has changed the file since it was last read or written.
  bool isBehindDisk() const;
  /// Merges those changes into the document, as one step to undo.
  void takeDiskChanges();

 Q_SIGNALS:
  void titleChanged();
  /// Emitted when `isBehindDisk` may have changed.
  void diskChanged();

 private:
  void adopt(Level level, const QString& path, const QString& title, bool isSaved = true);
  void openOrComplain(const QString& path);
  void setPath(const QString& path, const QString& title);
  bool write(const QString& path);
  bool confirm(const FileSave& save);
  bool confirmOverwrite(const QString& question, const QString& details);

  Session& session_;
  QWidget* window_;
  QString path_;
  QString title_ = "Untitled";
  QDateTime timeOnDisk_;
  QByteArray bytesOnDisk_;  ///< As of that time. It is empty if they are not known.
  SourceWatcher watcher_;
};

/// Asks for a path to save to, and adds the extension. Returns an empty string on cancel.
QString askWhereToSave(QWidget* window, const QString& caption, const QString& suggestion,
                       const QString& filter);

/// Commits any text that is still being typed in the property grid.
void finishTyping();

}  // namespace throng::inline editor
