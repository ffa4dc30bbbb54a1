#pragma once

#include <QSaveFile>

#include "simcore/base/hash.h"
#include "simcore/base/result.h"

namespace throng::inline model {

/// A file that is written in parts, and replaces the old one only once all of it is on disk.
class SafeFile {
 public:
  explicit SafeFile(const QString& path) : file_(path) {}

  Status open();
  /// A failed write is reported by `commit`.
  void write(ByteView part);
  Status commit();

 private:
  void expect(bool hasWorked);

  QSaveFile file_;
  Status status_;
};

}  // namespace throng::inline model
