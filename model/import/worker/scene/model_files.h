#pragma once

#include <QFileInfo>
#include <set>

#include "model/import/imported_model.h"
#include "simcore/base/result.h"

namespace throng::inline model {

/// Reads the files that a model names, and notes each one, since the import depends on them all.
class ModelFiles {
 public:
  explicit ModelFiles(const QString& model) : model_(model) {}

  const QFileInfo& model() const { return model_; }

  /// Notes a file or a folder, whether or not it exists, and returns its absolute path.
  QString ask(const QString& path);
  /// Reads a file by a name that is relative to the model, and that may be escaped as a URI is.
  Result<QByteArray> read(const QString& written);
  /// Reads an image. Files often name one by its path on the artist's disk, in the wrong case or in
  /// its source format, so this looks in the usual places nearby too.
  Result<QByteArray> readImage(const QString& written);

  std::vector<ImportedModel::Companion> companions() const;

 private:
  QString pathOf(QString written);
  QString findNearby(const QFileInfo& wanted);

  QFileInfo model_;
  std::set<QString> asked_;
};

}  // namespace throng::inline model
