#pragma once

#include <QDateTime>
#include <QWidget>

#include "editor/session/session.h"
#include "model/document/rescue.h"

namespace throng {

/// Which file the document belongs to, and the dialogs for opening and saving it. Nothing here
/// touches the open document until the new one has been read whole.
class LevelFiles : public QObject {
  Q_OBJECT

 public:
  LevelFiles(Session& session, QWidget* window);

  /// Empty for a level that has never been saved.
  const QString& path() const { return path_; }
  /// The file's name without its extension, or what stands for it.
  const QString& title() const { return title_; }
  /// Where a file dialog should start.
  QString folder() const;

  void createEmpty();
  void openSample(const std::string& name);
  void askAndOpen();
  /// Asks about any changes first, and says what goes wrong.
  void openInstead(const QString& path);
  /// Replaces the document without asking about its changes.
  Status open(const QString& path);

  /// All that it would take to go on from here after a crash.
  Rescue rescue() const;
  void adopt(Rescue rescue);
  /// The levels last opened or saved that still exist, the latest first.
  static QStringList recent();

  void askAndAddLibrary(bool isNew);

  /// False when the designer cancels, or the file cannot be written.
  bool save();
  bool saveAs();
  /// Offers to save any changes. False when the designer would rather stay.
  bool mayDiscard();

 Q_SIGNALS:
  void titleChanged();

 private:
  void adopt(Level level, const QString& path, const QString& title, bool isSaved = true);
  void openOrComplain(const QString& path);
  void setPath(const QString& path, const QString& title);
  bool write(const QString& path);
  bool confirm(const LibrarySave& save);
  bool confirmOverwrite(const QString& question, const QString& detail);

  Session& session_;
  QWidget* window_;
  QString path_;
  QString title_ = "Untitled";
  QDateTime timeOnDisk_;
};

/// Asks where to write a file, and gives it the extension. Empty when the designer cancels.
QString askWhereToSave(QWidget* window, const QString& caption, const QString& suggestion,
                       const QString& filter);

/// Takes whatever is half typed in the property grid.
void finishTyping();

}  // namespace throng
