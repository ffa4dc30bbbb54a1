#pragma once

#include <QDateTime>
#include <QFileInfo>
#include <map>

namespace throng {

/// Tells that a file has changed, come or gone, without reading it.
using FileStamp = std::pair<QDateTime, qint64>;
/// By path.
using FileStamps = std::map<QString, FileStamp>;

inline FileStamp stampOf(const QString& path) {
  const QFileInfo file(path);
  return {file.lastModified(), file.size()};
}

}  // namespace throng
