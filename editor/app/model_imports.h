#pragma once

#include "editor/app/level_files.h"

namespace throng {

/// Brings meshes and characters into the level, in the background.
class ModelImports : public QObject {
  Q_OBJECT

 public:
  ModelImports(Session& session, LevelFiles& files, QWidget* window);

  /// The level gets a mesh only once its file has been read.
  void askAndImport();
  void importMesh(const QString& path);
  /// The same, for a character.
  void askAndImportCharacter();
  void cancel();
  bool isBusy() const { return !importing_.isEmpty(); }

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

  Session& session_;
  LevelFiles& files_;
  QWidget* window_;
  QString lastImport_;
  QString importing_;
  int turn_ = 0;                ///< Goes up when an import is started or cancelled.
  std::optional<Id> imported_;  ///< To be framed once its geometry arrives.
  Worker importer_;
};

}  // namespace throng
