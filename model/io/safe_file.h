#pragma once

#include <QSaveFile>

#include "simcore/base/hash.h"
#include "simcore/base/result.h"

namespace throng::inline model {

/// Whether the path leads to a pipe, a device or a descriptor that the program already has open.
bool isStream(const QString& path);

/// Whether the path names the program's own standard output, as `/dev/stdout` does.
bool isStandardOutput(const QString& path);

/// A file that is written in parts, and replaces the old one only once all of it is on disk. A
/// stream cannot be replaced, and gets each part as it comes.
class SafeFile {
 public:
  explicit SafeFile(QString path) : path_(std::move(path)) {}

  Status open();
  /// A failed write is reported by `commit`.
  void write(ByteView part);
  Status commit();

 private:
  void expect(bool hasWorked);

  QString path_;
  QSaveFile replacement_;
  QFile stream_;
  QFileDevice* file_ = &replacement_;
  Status status_;
};

}  // namespace throng::inline model
