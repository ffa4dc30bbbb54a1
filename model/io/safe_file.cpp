#include "model/io/safe_file.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <cerrno>

#include "model/io/files.h"

namespace throng::inline model {

namespace {

/// Returns the number of the descriptor that a path names, or -1. To open such a path again would
/// empty a file that the shell is appending to.
int descriptorOf(const QString& path) {
  static const QRegularExpression numbered(R"(\A/(?:dev|proc/self)/fd/(\d+)\z)");
  if (const auto match = numbered.match(path); match.hasMatch()) {
    return match.captured(1).toInt();
  }
  return static_cast<int>(QStringList{"/dev/stdin", "/dev/stdout", "/dev/stderr"}.indexOf(path));
}

}  // namespace

bool isStream(const QString& path) {
  const QFileInfo file(path);
  return descriptorOf(path) >= 0 || (file.exists() && !file.isFile() && !file.isDir());
}

bool isStandardOutput(const QString& path) {
  return descriptorOf(path) == 1;
}

Status SafeFile::open() {
  if (!QFileInfo(path_).dir().exists()) {
    return status_ = fileError(path_, "cannot be written: its folder does not exist");
  }
  file_ = isStream(path_) ? static_cast<QFileDevice*>(&stream_) : &replacement_;
  stream_.setFileName(path_);
  replacement_.setFileName(path_);
  const int descriptor = descriptorOf(path_);
  if (!(descriptor >= 0 ? stream_.open(descriptor, QIODevice::WriteOnly)
                        : file_->open(QIODevice::WriteOnly))) {
    status_ = fileError(path_, "cannot be written: " + file_->errorString().toStdString());
  }
  return status_;
}

void SafeFile::write(ByteView part) {
  const auto size = static_cast<qint64>(part.size());
  expect(status_ && file_->write(reinterpret_cast<const char*>(part.data()), size) == size);
}

Status SafeFile::commit() {
  // Flushing first detects a full disk before the old file is replaced.
  expect(status_ && file_->flush() && (file_ == &stream_ || replacement_.commit()));
  stream_.close();
  return status_;
}

void SafeFile::expect(bool hasWorked) {
  if (status_ && !hasWorked) {
    // Qt gives no reason for a write that only partly fits.
    const std::string reason = qt_error_string(errno).toStdString();
    status_ = fileError(path_, "cannot be written: " + reason);
  }
}

}  // namespace throng::inline model
