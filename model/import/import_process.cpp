#include "model/import/import_process.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include "model/io/files.h"

namespace throng::inline model {
namespace {

/// Finds the helper beside this program, or in `../bin` when this is a test.
QString findHelper() {
  const QString here = QCoreApplication::applicationDirPath();
  return QStandardPaths::findExecutable("throng-import", {here, here + "/../bin"});
}

Status runToEnd(QProcess& process, const Job& job, QDeadlineTimer& deadline) {
  if (!process.waitForStarted()) {
    return Error{"the helper throng-import did not start; it belongs beside this program"};
  }
  constexpr int pollMilliseconds = 20;
  while (process.state() != QProcess::NotRunning && !process.waitForFinished(pollMilliseconds)) {
    if (process.readAllStandardOutput().contains(textureStarted)) {
      deadline = std::max(deadline, QDeadlineTimer(std::chrono::minutes(3)));
    }
    if (job.isCancelled() || deadline.hasExpired()) {
      process.kill();
      process.waitForFinished();
      return Error{job.isCancelled() ? "cancelled" : "the importer hung on it"};
    }
  }
  if (process.exitStatus() == QProcess::CrashExit) {
    return Error{"the importer crashed on it"};
  }
  if (process.exitCode() != 0) {
    return Error{QString::fromUtf8(process.readAllStandardError()).simplified().toStdString()};
  }
  return {};
}

}  // namespace

Result<ImportedModel> importInChildProcess(const QString& path, ImportAs as, const Job& job,
                                           QDeadlineTimer& deadline) {
  const auto failure = [&](const std::string& reason) {
    return fileError(path, "cannot be imported: " + reason);
  };
  if (job.isCancelled()) {
    return failure("cancelled");
  }
  const QTemporaryDir scratch;
  if (!scratch.isValid()) {
    return failure("there is no temporary folder: " + scratch.errorString().toStdString());
  }
  const QString output = scratch.filePath("model");
  QProcess process;
  process.start(findHelper(), {importModes.at(static_cast<std::size_t>(as)), path, output});
  if (const Status ran = runToEnd(process, job, deadline); !ran) {
    return failure(ran.error().message);
  }
  const auto bytes = readFile(output);
  auto model = bytes ? ImportedModel::decode(*bytes) : std::nullopt;
  if (!model) {
    return failure("the importer's result could not be read back");
  }
  return std::move(*model);
}

}  // namespace throng::inline model
