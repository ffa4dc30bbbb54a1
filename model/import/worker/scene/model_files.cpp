#include "model/import/worker/scene/model_files.h"

#include <QDir>
#include <QUrl>

#include "model/io/files.h"
#include "model/io/limits.h"

namespace throng::inline model {

QString ModelFiles::ask(const QString& path) {
  return *asked_.insert(QFileInfo(path).absoluteFilePath()).first;
}

Result<QByteArray> ModelFiles::read(const QString& written) {
  const QString decoded = pathOf(QUrl::fromPercentEncoding(written.toUtf8()));
  return readFile(QFileInfo::exists(decoded) ? decoded : pathOf(written), limit::fileMebibytes);
}

Result<QByteArray> ModelFiles::readImage(const QString& written) {
  auto image = read(written);
  return image
             ? std::move(image)
             : readFile(findNearby(QFileInfo(pathOf(QUrl::fromPercentEncoding(written.toUtf8())))),
                        limit::fileMebibytes);
}

std::vector<ImportedModel::Companion> ModelFiles::companions() const {
  std::vector<ImportedModel::Companion> companions;
  for (const QString& path : asked_) {
    if (path != model_.absoluteFilePath()) {
      companions.push_back({model_.absoluteDir().relativeFilePath(path), fingerprintOf(path)});
    }
  }
  return companions;
}

QString ModelFiles::pathOf(QString written) {
  return ask(model_.absoluteDir().filePath(written.replace('\\', '/')));
}

QString ModelFiles::findNearby(const QFileInfo& wanted) {
  const QStringList places = {".",
                              wanted.dir().dirName(),
                              model_.completeBaseName() + ".fbm",
                              "textures",
                              "Textures",
                              "materials",
                              "Materials",
                              "materials/textures",
                              "images",
                              "maps",
                              "tex"};
  const auto isSame = [](const QString& a, const QString& b) {
    return a.compare(b, Qt::CaseInsensitive) == 0;
  };
  QString best;
  int bestLikeness = 0;
  for (const QString& base : {model_.absolutePath(), model_.absolutePath() + "/.."}) {
    for (const QString& place : places) {
      const QDir folder(ask(QDir(base).filePath(place)));
      for (const QString& name : imagesIn(folder.path())) {
        const int likeness =
            int{isSame(QFileInfo(name).completeBaseName(), wanted.completeBaseName())} +
            int{isSame(name, wanted.fileName())};
        if (likeness > bestLikeness) {
          bestLikeness = likeness;
          best = folder.filePath(name);
        }
      }
    }
  }
  return best.isEmpty() ? best : ask(best);
}

}  // namespace throng::inline model
