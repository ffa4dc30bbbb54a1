#include "editor/app/model_imports.h"

#include <QDir>
#include <QFileInfo>

#include "editor/app/actions.h"
#include "editor/app/import_dialog.h"
#include "editor/panels/grid/plain_editors.h"
#include "model/character/character_asset.h"
#include "model/edit/objects.h"
#include "model/io/files.h"

namespace throng::inline editor {

ModelImports::ModelImports(Session& session, LevelFiles& files, QWidget* window)
    : session_(session), files_(files), window_(window) {
  connect(&session.document(), &Document::replaced, this, &ModelImports::cancel);
  connect(&session, &Session::geometryChanged, this, [this] {
    if (imported_ &&
        std::ranges::count(session_.geometryInstances(), *imported_, &GeometryInstance::id) > 0) {
      session_.reveal({*imported_});
      imported_.reset();
    }
  });
}

QString ModelImports::askForFile() {
  return askForModel(window_, lastImport_.isEmpty() ? files_.folder() : lastImport_);
}

void ModelImports::startImport(const QString& path) {
  importer_.cancel();
  ++turn_;
  importing_ = path;
  lastImport_ = QFileInfo(path).path();
  Q_EMIT busyChanged();
  Q_EMIT progressed("Importing " + QFileInfo(path).fileName(), 0);
}

void ModelImports::askAndImport() {
  if (const QString path = askForFile(); !path.isEmpty()) {
    importMesh(path);
  }
}

void ModelImports::askAndImportCharacter() {
  if (const QString path = askForFile(); !path.isEmpty()) {
    importCharacter(path);
  }
}

void ModelImports::importMesh(const QString& path) {
  startImport(path);
  importer_.post([path](const std::stop_token& stop) { return Importer().import(path, {stop}); },
                 [this](const Result<ShapePtr>& shape) {
                   finishImport(shape ? Status() : shape.error(),
                                [this, shape](const QString& file) { addMesh(file, *shape); });
                 });
}

void ModelImports::importCharacter(const QString& path) {
  startImport(path);
  const auto measure = [path](const std::stop_token& stop) -> Result<CharacterFacts> {
    const auto imported = Importer().importCharacter(path, {stop});
    if (!imported || (*imported)->submeshes.empty()) {
      return imported ? fileError(path, "holds clips but no mesh; add it to a character's clips")
                      : imported.error();
    }
    Rig rig = makeCharacterAsset(**imported, {}).rig;
    addDefaultAliases(rig);
    return CharacterFacts{rig.height, (*imported)->hasSkeleton, rig.findClip("walk") != noIndex};
  };
  importer_.post(measure, [this](const Result<CharacterFacts>& found) {
    finishImport(found ? Status() : found.error(),
                 [this, found](const QString& file) { addCharacter(file, *found); });
  });
}

void ModelImports::finishImport(const Status& read,
                                const std::function<void(const QString&)>& add) {
  if (read && session_.document().isEditing()) {
    const auto resume = [this, add, turn = turn_] {
      if (turn == turn_) {
        finishImport({}, add);
      }
    };
    connect(&session_.document(), &Document::settled, this, resume,
            static_cast<Qt::ConnectionType>(Qt::SingleShotConnection | Qt::QueuedConnection));
    return;
  }
  const QString path = std::exchange(importing_, {});
  Q_EMIT busyChanged();
  if (read) {
    add(path);
  } else {
    showFailure(window_, "The model could not be imported.", read.error().message);
  }
}

void ModelImports::addCharacter(const QString& path, const CharacterFacts& found) {
  const float height = found.height;
  // Files often declare the wrong unit.
  const bool isPlausible = height > 0.2F && height < 2.3F;
  Value::Map values = {{"name", QFileInfo(path).completeBaseName().toStdString()},
                       {"file", fileValue(session_.level(), path)}};
  if (!isPlausible) {
    values["height"] = 1.75;
  }
  Id character;
  session_.edit("Import character", [&](Transaction& edit) {
    character = createObject(edit, Character::typeName, values);
  });
  session_.select({character});
  const char* advice = !found.hasSkeleton ? "It has no skeleton, so it cannot be animated."
                       : found.canWalk    ? "Choose it as an archetype's character."
                                       : "It has no walk of its own. Trim can add one from a file.";
  session_.say(QString::asprintf("Imported: %.2f m tall%s. %s", height,
                                 isPlausible ? "" : ", so its height is set to 1.75 m", advice)
                   .toStdString());
}

void ModelImports::addMesh(const QString& path, const ShapePtr& shape) {
  ImportDialog dialog(window_, path, shape);
  if (const int answer = dialog.exec(); answer == ImportDialog::asCharacter) {
    importCharacter(path);
  } else if (answer != QDialog::Rejected) {
    Id mesh;
    session_.edit("Import mesh", [&](Transaction& edit) {
      imported_ = mesh = createMesh(edit, path, dialog.values());
    });
    session_.select({mesh});
    session_.say(
        shape->emptyNodes.empty()
            ? "Imported. Right-click a part of it to make that an obstacle, see-through or ignored."
            : "Imported. Right-click it to give a part a role, or to make markers from its empty "
              "nodes.");
    if (answer == ImportDialog::andPopulate) {
      Q_EMIT populateRequested();
    }
  }
}

void ModelImports::cancel() {
  importer_.cancel();
  ++turn_;
  importing_.clear();
  Q_EMIT busyChanged();
}

}  // namespace throng::inline editor
