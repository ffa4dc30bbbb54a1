#pragma once

#include <QDateTime>
#include <QFileInfo>
#include <map>

namespace throng::inline model {

/// A file's modification time and size, which show that it has changed, appeared or gone.
using FileStamp = std::pair<QDateTime, qint64>;
/// File stamps by path.
using FileStamps = std::map<QString, FileStamp>;

inline FileStamp stampOf(const QString& path) {
  const QFileInfo file(path);
  return {file.lastModified(), file.size()};
}

}  // namespace throng::inline model
