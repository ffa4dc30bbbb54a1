#include "model/io/safe_file.h"

#include <QDir>
#include <QFileInfo>
#include <cerrno>

#include "model/io/files.h"

namespace throng::inline model {

Status SafeFile::open() {
  if (!QFileInfo(file_.fileName()).dir().exists()) {
    status_ = fileError(file_.fileName(), "cannot be written: its folder does not exist");
  } else if (!file_.open(QIODevice::WriteOnly)) {
    status_ =
        fileError(file_.fileName(), "cannot be written: " + file_.errorString().toStdString());
  }
  return status_;
}

void SafeFile::write(ByteView part) {
  const auto size = static_cast<qint64>(part.size());
  expect(status_ && file_.write(reinterpret_cast<const char*>(part.data()), size) == size);
}

Status SafeFile::commit() {
  // Flushing first detects a full disk before the old file is replaced.
  expect(status_ && file_.flush() && file_.commit());
  return status_;
}

void SafeFile::expect(bool hasWorked) {
  if (status_ && !hasWorked) {
    // Qt gives no reason for a write that only partly fits.
    const std::string reason = qt_error_string(errno).toStdString();
    status_ = fileError(file_.fileName(), "cannot be written: " + reason);
  }
}

}  // namespace throng::inline model
