#pragma once

#include "editor/app/level_files.h"

namespace throng {

/// Brings meshes into the level and sends packs out of it, both in the background.
class Transfers : public QObject {
  Q_OBJECT

 public:
  Transfers(Session& session, LevelFiles& files, QWidget* window);

  /// The level gets a mesh only once its file has been read.
  void askAndImport();
  void importMesh(const QString& path);
  /// The same, for a character.
  void askAndImportCharacter();
  /// Writes the level's pack as soon as its build is up to date.
  void askAndExport();

  void cancel();
  bool isBusy() const { return !importing_.isEmpty() || !exportPath_.isEmpty() || isWriting_; }

 Q_SIGNALS:
  void busyChanged();
  void progressed(const QString& stage, float share);

 private:
  /// Of a character.
  struct Findings {
    float height;
    bool hasSkeleton;
    bool canWalk;
  };

  /// Empty when the designer picks none.
  QString askForFile();
  void startImport(const QString& path);
  void importCharacter(const QString& path);
  /// Calls `add` with the file's path, once no gesture is under way.
  void finishImport(const Status& read, const std::function<void(const QString&)>& add);
  void addMesh(const QString& path, const ShapePtr& shape);
  void addCharacter(const QString& path, const Findings& found);
  void writeBuild();

  Session& session_;
  LevelFiles& files_;
  QWidget* window_;
  QString lastImport_;
  QString importing_;
  std::optional<Id> imported_;  ///< To be framed once its geometry arrives.
  QString exportPath_;          ///< While an export waits for the build.
  bool isWriting_ = false;
  Worker importer_;
  Worker writer_;
};

}  // namespace throng
