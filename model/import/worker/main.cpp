// throng-import geometry|character|image FILE OUTPUT: the child process that reads one model file
// for Throng.

#include <QCoreApplication>
#include <clocale>
#include <iostream>

#include "model/import/worker/model_reader.h"
#include "model/import/worker/watchdog.h"
#include "model/io/files.h"

int main(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  // Qt has just set the user's locale, in which a decimal point may be a comma.
  std::setlocale(LC_NUMERIC, "C");
  const QStringList arguments = QCoreApplication::arguments();
  const auto* mode = std::ranges::find(throng::importModes, arguments.value(1).toStdString());
  if (arguments.size() != 4 || mode == throng::importModes.end()) {
    std::cerr << "This is Throng's import helper. Run throng or throng-editor instead.\n";
    return 2;
  }
  throng::startWatchdog();
  auto model = throng::readModel(arguments[2],
                                 static_cast<throng::ImportAs>(mode - throng::importModes.begin()));
  const throng::Status written =
      model ? throng::writeFile(arguments[3], throng::viewOf(model->encode())) : model.error();
  if (!written) {
    std::cerr << written.error().message << '\n';
    return 1;
  }
  return 0;
}
