#pragma once

#include "editor/app/level_files.h"

namespace throng::inline editor {

/// Brings meshes and characters into the level, in the background.
class ModelImports : public QObject {
  Q_OBJECT

 public:
  ModelImports(Session& session, LevelFiles& files, QWidget* window);

  /// Asks for a mesh file and imports it. The level changes only once the file has been read.
  void askAndImport();
  void importMesh(const QString& path);
  /// Asks for a character file and imports it in the same way.
  void askAndImportCharacter();
  void cancel();
  bool isBusy() const { return !importing_.isEmpty(); }

 Q_SIGNALS:
  void busyChanged();
  void populateRequested();
  void progressed(const QString& stage, float share);

 private:
  /// Facts about an imported character.
  struct CharacterFacts {
    float height;
    bool hasSkeleton;
    bool canWalk;
  };

  /// Returns an empty string if the designer cancels.
  QString askForFile();
  void startImport(const QString& path);
  void importCharacter(const QString& path);
  /// Calls `add` with the file's path, once no gesture is under way.
  void finishImport(const Status& read, const std::function<void(const QString&)>& add);
  void addMesh(const QString& path, const ShapePtr& shape);
  void addCharacter(const QString& path, const CharacterFacts& found);

  Session& session_;
  LevelFiles& files_;
  QWidget* window_;
  QString lastImport_;
  QString importing_;
  int turn_ = 0;                ///< Goes up when an import is started or cancelled.
  std::optional<Id> imported_;  ///< The object to frame once its geometry arrives.
  Worker importer_;
};

}  // namespace throng::inline editor
