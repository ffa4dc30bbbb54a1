#pragma once

#include <QByteArray>
#include <QString>
#include <optional>

#include "simcore/base/hash.h"
#include "simcore/base/result.h"

// Every error from here starts with the file's path.

namespace throng {

Error fileError(const QString& path, const std::string& reason);

/// Refuses a larger file without reading it.
Result<QByteArray> readFile(const QString& path, qint64 mostMebibytes = 1024);

/// The old file stays whole until the new one is safely on disk.
Status writeFile(const QString& path, ByteView content);

/// Whether two paths lead to one file, which need not exist yet.
bool isSameFile(const QString& a, const QString& b);

/// Where this user's cache of a kind belongs. It may not exist yet.
QString cacheFolder(const QString& kind);

/// For files that may be cut short or damaged, such as those of a cache.
QByteArray withChecksum(const QByteArray& payload);
std::optional<QByteArray> withoutChecksum(const QByteArray& bytes);

inline ByteView viewOf(const QByteArray& bytes) {
  return {reinterpret_cast<const std::uint8_t*>(bytes.constData()),
          static_cast<std::size_t>(bytes.size())};
}

inline ByteView viewOf(const std::string& text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

}  // namespace throng
