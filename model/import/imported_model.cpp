#include "model/import/imported_model.h"

#include <QDataStream>
#include <QDir>
#include <QIODevice>

#include "model/io/files.h"

namespace throng::inline model {
namespace {

template <class T>
QByteArray toBytes(const std::vector<T>& items) {
  return {reinterpret_cast<const char*>(items.data()),
          static_cast<qsizetype>(items.size() * sizeof(T))};
}

template <class T>
std::vector<T> readVector(QDataStream& stream) {
  QByteArray bytes;
  stream >> bytes;
  std::vector<T> items(bytes.size() / sizeof(T));
  std::copy_n(bytes.constData(), items.size() * sizeof(T), reinterpret_cast<char*>(items.data()));
  return items;
}

QByteArray toBytes(const std::string& text) {
  return QByteArray::fromStdString(text);
}

std::string readText(QDataStream& stream) {
  QByteArray bytes;
  stream >> bytes;
  return bytes.toStdString();
}

template <class T>
std::vector<T>& readCount(QDataStream& stream, std::vector<T>& items) {
  quint64 count = 0;
  stream >> count;
  items.resize(count);
  return items;
}

void write(QDataStream& stream, const std::vector<std::string>& names) {
  stream << quint64{names.size()};
  for (const std::string& name : names) {
    stream << toBytes(name);
  }
}

void read(QDataStream& stream, std::vector<std::string>& names) {
  for (std::string& name : readCount(stream, names)) {
    name = readText(stream);
  }
}

void write(QDataStream& stream, const ImportedCharacter& imported) {
  stream << imported.hasSkeleton << imported.isCapture << quint64{imported.bones.size()};
  for (const Bone& bone : imported.bones) {
    stream << toBytes(bone.name) << bone.parent
           << toBytes(std::vector{Joint{bone.axes, bone.position}});
  }
  stream << quint64{imported.submeshes.size()};
  for (const Submesh& submesh : imported.submeshes) {
    stream << toBytes(submesh.vertices) << toBytes(submesh.indices) << submesh.image;
  }
  stream << quint64{imported.recordings.size()};
  for (const SampledMotion& recording : imported.recordings) {
    stream << toBytes(recording.name) << recording.duration << toBytes(recording.keys);
  }
  write(stream, imported.missingTextures);
}

void read(QDataStream& stream, ImportedCharacter& imported) {
  stream >> imported.hasSkeleton >> imported.isCapture;
  for (Bone& bone : readCount(stream, imported.bones)) {
    bone.name = readText(stream);
    stream >> bone.parent;
    const Joint rest = readVector<Joint>(stream).at(0);
    bone.axes = rest.rotation;
    bone.position = rest.position;
  }
  for (Submesh& submesh : readCount(stream, imported.submeshes)) {
    submesh.vertices = readVector<SkinVertex>(stream);
    submesh.indices = readVector<std::uint32_t>(stream);
    stream >> submesh.image;
  }
  for (SampledMotion& recording : readCount(stream, imported.recordings)) {
    recording.name = readText(stream);
    stream >> recording.duration;
    recording.keys = readVector<Joint>(stream);
  }
  read(stream, imported.missingTextures);
}

}  // namespace

QByteArray ImportedModel::encode() const {
  QByteArray payload;
  QDataStream stream(&payload, QIODevice::WriteOnly);
  stream << isZUp << static_cast<quint32>(companions.size())
         << static_cast<quint32>(surfaces.size());
  for (const auto& [path, fingerprint] : companions) {
    stream << path << static_cast<quint64>(fingerprint);
  }
  for (const Surface& surface : surfaces) {
    stream << surface.color.r << surface.color.g << surface.color.b << surface.isDoubleSided
           << toBytes(surface.vertices) << toBytes(surface.indices) << surface.image
           << toBytes(surface.uvs);
    write(stream, surface.names);
  }
  stream << quint64{textures.images.size()};
  for (const QByteArray& image : textures.images) {
    stream << image;
  }
  write(stream, textures.missing);
  write(stream, imported);
  return withChecksum(payload);
}

std::optional<ImportedModel> ImportedModel::decode(const QByteArray& bytes) {
  const auto payload = withoutChecksum(bytes);
  if (!payload) {
    return std::nullopt;
  }
  QDataStream stream(*payload);
  ImportedModel model;
  quint32 companionCount = 0;
  quint32 surfaceCount = 0;
  stream >> model.isZUp >> companionCount >> surfaceCount;
  for (quint32 index = 0; index < companionCount; ++index) {
    QString path;
    quint64 fingerprint = 0;
    stream >> path >> fingerprint;
    model.companions[path] = fingerprint;
  }
  model.surfaces.resize(surfaceCount);
  for (Surface& surface : model.surfaces) {
    stream >> surface.color.r >> surface.color.g >> surface.color.b >> surface.isDoubleSided;
    surface.vertices = readVector<Vec3>(stream);
    surface.indices = readVector<std::uint32_t>(stream);
    stream >> surface.image;
    surface.uvs = readVector<Vec2>(stream);
    read(stream, surface.names);
  }
  for (QByteArray& image : readCount(stream, model.textures.images)) {
    stream >> image;
  }
  read(stream, model.textures.missing);
  read(stream, model.imported);
  return model;
}

QStringList imagesIn(const QString& folder) {
  return QDir(folder).entryList(
      {"*.png", "*.jpg", "*.jpeg", "*.webp", "*.tga", "*.bmp", "*.tif", "*.tiff"}, QDir::Files,
      QDir::Name);
}

std::uint64_t fingerprintOf(const QString& path) {
  const auto content = QFileInfo(path).isDir() ? imagesIn(path).join('/').toUtf8() : readFile(path);
  return content ? hashBytes(viewOf(*content)) : 0;
}

}  // namespace throng::inline model
