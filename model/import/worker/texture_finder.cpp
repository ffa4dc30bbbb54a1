#include "model/import/worker/texture_finder.h"

#include <QDir>
#include <QUrl>

#include "model/import/imported_model.h"
#include "model/io/files.h"
#include "model/io/limits.h"

namespace throng::inline model {

int TextureFinder::imageOf(const aiMesh& mesh) {
  aiString name;
  const aiMaterial& material = *scene_.mMaterials[mesh.mMaterialIndex];
  if (!mesh.HasTextureCoords(0) ||
      material.GetTexture(aiTextureType_DIFFUSE, 0, &name) != aiReturn_SUCCESS) {
    return -1;
  }
  const QString written = QString::fromUtf8(name.C_Str());
  const auto [entry, isNew] = known_.try_emplace(written, -1);
  if (!isNew) {
    return entry->second;
  }
  const QByteArray image = read(written);
  if (image.isEmpty() || bytes_ + image.size() > qsizetype{limit::textureMebibytes} << 20) {
    textures_.missing.push_back(
        QFileInfo(QString(written).replace('\\', '/')).fileName().toStdString());
    return -1;
  }
  bytes_ += image.size();
  textures_.images.push_back(image);
  return entry->second = static_cast<int>(textures_.images.size()) - 1;
}

QByteArray TextureFinder::read(const QString& written) {
  if (const aiTexture* inside = scene_.GetEmbeddedTexture(written.toUtf8().constData());
      inside != nullptr && inside->mHeight == 0) {
    return {reinterpret_cast<const char*>(inside->pcData), inside->mWidth};
  }
  const auto pathOf = [&](QString name) {
    return *asked_.insert(QDir::cleanPath(model_.absoluteDir().filePath(name.replace('\\', '/'))))
                .first;
  };
  const QString decoded = pathOf(QUrl::fromPercentEncoding(written.toUtf8()));
  for (const QString& path : {pathOf(written), decoded}) {
    if (const auto image = readFile(path)) {
      return *image;
    }
  }
  const auto image = readFile(findNearby(QFileInfo(decoded)));
  return image ? *image : QByteArray();
}

QString TextureFinder::findNearby(const QFileInfo& wanted) {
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
      const QDir folder(*asked_.insert(QDir::cleanPath(QDir(base).filePath(place))).first);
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
  return best.isEmpty() ? best : *asked_.insert(best).first;
}

}  // namespace throng::inline model
