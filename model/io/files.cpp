#include "model/io/files.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#include "model/io/safe_file.h"

namespace throng::inline model {

Error fileError(const QString& path, const std::string& reason) {
  return {QDir::toNativeSeparators(path).toStdString() + ": " + reason};
}

Result<QByteArray> readFile(const QString& path, qint64 mostMebibytes) {
  const QFileInfo info(path);
  if (!info.exists()) {
    return fileError(path, "there is no such file");
  }
  if (!info.isFile()) {
    return fileError(path,
                     info.isDir() ? "this is a folder, not a file" : "this is not a plain file");
  }
  if (info.size() > mostMebibytes << 20) {
    return fileError(
        path, "the file is larger than the limit of " + std::to_string(mostMebibytes) + " MiB");
  }
  QFile file(path);
  QByteArray content = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
  if (file.error() != QFile::NoError) {
    return fileError(path, "cannot be read: " + file.errorString().toStdString());
  }
  return content;
}

bool isSameFile(const QString& a, const QString& b) {
  const auto resolved = [](const QFileInfo& file) {
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
  };
  return !a.isEmpty() && !b.isEmpty() && resolved(QFileInfo(a)) == resolved(QFileInfo(b));
}

QString cacheFolder(const QString& kind) {
  return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/throng/" + kind;
}

QByteArray withChecksum(const QByteArray& payload) {
  return QByteArray::fromStdString(toHex(hashBytes(viewOf(payload)))) + payload;
}

std::optional<QByteArray> withoutChecksum(const QByteArray& bytes) {
  constexpr qsizetype checksumSize = 16;
  const QByteArray payload = bytes.mid(checksumSize);
  return withChecksum(payload) == bytes ? std::optional(payload) : std::nullopt;
}

Status writeFile(const QString& path, ByteView content) {
  SafeFile file(path);
  if (file.open()) {
    file.write(content);
  }
  return file.commit();
}

}  // namespace throng::inline model
