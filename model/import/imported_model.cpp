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

QByteArray checksumOf(const QByteArray& payload) {
  return QByteArray::fromStdString(toHex(hashBytes(viewOf(payload))));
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
           << toBytes(surface.vertices) << toBytes(surface.indices);
  }
  return checksumOf(payload) + payload;
}

std::optional<ImportedModel> ImportedModel::decode(const QByteArray& bytes) {
  constexpr qsizetype checksumSize = 16;
  const QByteArray payload = bytes.mid(checksumSize);
  if (bytes.left(checksumSize) != checksumOf(payload)) {
    return std::nullopt;
  }
  QDataStream stream(payload);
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
  }
  return model;
}

std::uint64_t fingerprintOf(const QString& path) {
  const auto content = readFile(path);
  return content ? hashBytes(viewOf(*content)) : 0;
}

}  // namespace throng
