#pragma once

#include <QProcessEnvironment>

#include "simcore/types/fields/value.h"

namespace throng::test {

struct Outcome {
  int status = -1;  ///< -1 for a crash.
  std::string output;
  std::string errors;

  Value json() const;
};

/// Runs one of the built programs to its end.
Outcome runProgram(
    const QString& name, const QStringList& arguments,
    const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());

/// Runs `throng`, with no display.
Outcome runThrong(const QStringList& arguments);

}  // namespace throng::test
