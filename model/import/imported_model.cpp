#include "model/import/imported_model.h"

#include <QDataStream>
#include <QIODevice>

#include "model/io/files.h"

namespace throng {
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

void write(QDataStream& stream, const Puppet& puppet) {
  stream << puppet.hasSkeleton << puppet.isCapture << quint64{puppet.bones.size()};
  for (const Bone& bone : puppet.bones) {
    stream << toBytes(bone.name) << bone.parent
           << toBytes(std::vector{Joint{bone.axes, bone.position}});
  }
  stream << quint64{puppet.patches.size()};
  for (const Patch& patch : puppet.patches) {
    stream << toBytes(patch.vertices) << toBytes(patch.indices) << patch.image;
  }
  stream << quint64{puppet.recordings.size()};
  for (const Recording& recording : puppet.recordings) {
    stream << toBytes(recording.name) << recording.duration << toBytes(recording.keys);
  }
  stream << quint64{puppet.missingTextures.size()};
  for (const std::string& name : puppet.missingTextures) {
    stream << toBytes(name);
  }
}

void read(QDataStream& stream, Puppet& puppet) {
  stream >> puppet.hasSkeleton >> puppet.isCapture;
  for (Bone& bone : readCount(stream, puppet.bones)) {
    bone.name = readText(stream);
    stream >> bone.parent;
    const Joint rest = readVector<Joint>(stream).at(0);
    bone.axes = rest.rotation;
    bone.position = rest.position;
  }
  for (Patch& patch : readCount(stream, puppet.patches)) {
    patch.vertices = readVector<SkinVertex>(stream);
    patch.indices = readVector<std::uint32_t>(stream);
    stream >> patch.image;
  }
  for (Recording& recording : readCount(stream, puppet.recordings)) {
    recording.name = readText(stream);
    stream >> recording.duration;
    recording.keys = readVector<Joint>(stream);
  }
  for (std::string& name : readCount(stream, puppet.missingTextures)) {
    name = readText(stream);
  }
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
           << toBytes(surface.vertices) << toBytes(surface.indices)
           << quint64{surface.names.size()};
    for (const std::string& name : surface.names) {
      stream << toBytes(name);
    }
  }
  write(stream, puppet);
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
    for (std::string& name : readCount(stream, surface.names)) {
      name = readText(stream);
    }
  }
  read(stream, model.puppet);
  return model;
}

std::uint64_t fingerprintOf(const QString& path) {
  const auto content = readFile(path);
  return content ? hashBytes(viewOf(*content)) : 0;
}

}  // namespace throng
