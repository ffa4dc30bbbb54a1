#pragma once

#include <QByteArray>
#include <QString>
#include <optional>

#include "simcore/base/hash.h"
#include "simcore/base/result.h"

// Every error from these functions starts with the file's path.

namespace throng::inline model {

Error fileError(const QString& path, const std::string& reason);

/// Reads a file, or refuses it unread if it is larger than `mostMebibytes`.
Result<QByteArray> readFile(const QString& path, qint64 mostMebibytes = 1024);

/// Writes a file. The old one stays intact until the new one is safely on disk.
Status writeFile(const QString& path, ByteView content);

/// Whether two paths lead to one file, which need not exist yet.
bool isSameFile(const QString& a, const QString& b);

/// Returns the folder for one kind of this user's cached data. It may not exist yet.
QString cacheFolder(const QString& kind);

/// Prepends a checksum, for files that may be truncated or damaged, such as those of a cache.
QByteArray withChecksum(const QByteArray& payload);
std::optional<QByteArray> withoutChecksum(const QByteArray& bytes);

inline ByteView viewOf(const QByteArray& bytes) {
  return {reinterpret_cast<const std::uint8_t*>(bytes.constData()),
          static_cast<std::size_t>(bytes.size())};
}

inline ByteView viewOf(const std::string& text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

}  // namespace throng::inline model
