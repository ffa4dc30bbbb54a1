// Runs one suite. All share this program, because linking it once is quicker than once for each.

#include <QApplication>
#include <QTest>
#include <iostream>

#include "model/document/transaction.h"
#include "tests/support/editor_driver.h"
#include "tests/support/suite.h"

using namespace throng::test;

int main(int argc, char** argv) {
  const std::string ending = std::string("tests/") + (argc > 1 ? argv[1] : "") + "_test.cpp";
  const auto suite = std::ranges::find_if(
      suites(), [&](const Suite& each) { return each.file.ends_with(ending); });
  if (suite == suites().end()) {
    std::cerr << "Usage: " << argv[0] << " FOLDER/NAME [Qt Test's arguments]\n"
              << "This runs the suite in tests/FOLDER/NAME_test.cpp.\n";
    return 2;
  }
  argv[1] = argv[0];
  ++argv;
  --argc;

  std::unique_ptr<QCoreApplication> application;
  if (suite->opensWindows) {
    EditorDriver::prepare();
    application = std::make_unique<QApplication>(argc, argv);
  } else {
    application = std::make_unique<QCoreApplication>(argc, argv);
  }
  throng::seedNewIds(1);
  QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
  return QTest::qExec(suite->create().get(), argc, argv);
}
