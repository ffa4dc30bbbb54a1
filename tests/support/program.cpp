#include "tests/support/program.h"

#include <QCoreApplication>

#include "tests/support/test_level.h"

namespace throng::test {

Value Outcome::json() const {
  return test::json(output);
}

Outcome runProgram(const QString& name, const QStringList& arguments,
                   const QProcessEnvironment& environment) {
  QProcess process;
  process.setProcessEnvironment(environment);
  process.start(QCoreApplication::applicationDirPath() + "/../bin/" + name, arguments);
  const bool hasExited =
      process.waitForFinished(120000) && process.exitStatus() == QProcess::NormalExit;
  return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
          process.readAllStandardError().toStdString()};
}

Outcome runThrong(const QStringList& arguments) {
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  environment.remove("DISPLAY");
  environment.remove("QT_QPA_PLATFORM");
  return runProgram("throng", arguments, environment);
}

}  // namespace throng::test
