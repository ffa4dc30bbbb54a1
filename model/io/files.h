#pragma once

#include <QByteArray>
#include <QString>

#include "simcore/base/hash.h"
#include "simcore/base/result.h"

// Every error from here starts with the file's path.

namespace throng {

Error fileError(const QString& path, const std::string& reason);

Result<QByteArray> readFile(const QString& path);

/// The old file stays whole until the new one is safely on disk.
Status writeFile(const QString& path, ByteView content);

inline ByteView viewOf(const QByteArray& bytes) {
  return {reinterpret_cast<const std::uint8_t*>(bytes.constData()),
          static_cast<std::size_t>(bytes.size())};
}

inline ByteView viewOf(const std::string& text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

}  // namespace throng
