#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <iostream>

#include "editor/app/actions.h"
#include "editor/app/main_window.h"
#include "editor/app/preferences.h"
#include "editor/panels/prefab_shelf.h"
#include "editor/style/icons.h"
#include "model/document/protected_files.h"
#include "model/document/samples.h"
#include "model/io/files.h"

namespace throng::inline editor {
namespace {

constexpr int levelHasErrors = 1;
constexpr int cannotProceed = 2;

struct Options {
  QString level;
  QString screenshot;
  std::optional<double> seconds;
};

int fail(const std::string& message, int status = cannotProceed) {
  std::cerr << "throng-editor: " << message << '\n';
  return status;
}

Result<Options> parseOptions(const QStringList& arguments) {
  QCommandLineParser parser;
  parser.setApplicationDescription("Edits Throng's crowd levels.");
  parser.addPositionalArgument("LEVEL", "A .throng file. Without one, a sample opens.", "[LEVEL]");
  parser.addOptions({{{"h", "help"}, "Show this help."},
                     {"version", "Show the version."},
                     {"seconds", "Open paused, this far into the run.", "S"},
                     {"screenshot", "Save a picture of the window, and exit.", "FILE.png"}});
  if (!parser.parse(arguments)) {
    return Error{parser.errorText().toStdString()};
  }
  if (parser.isSet("help")) {
    parser.showHelp();
  }
  if (parser.isSet("version")) {
    parser.showVersion();
  }
  if (parser.positionalArguments().size() > 1) {
    return Error{"give one level at most"};
  }
  Options options{parser.positionalArguments().value(0), parser.value("screenshot")};
  if (parser.isSet("seconds")) {
    bool isNumber = false;
    options.seconds = parser.value("seconds").toDouble(&isNumber);
    if (!isNumber || !(*options.seconds >= 0 && *options.seconds <= 1e6)) {
      return Error{"--seconds must be a number from 0 to 1000000"};
    }
  }
  return options;
}

int saveScreenshot(MainWindow& window, Session& session, const QString& path) {
  const auto* shelf = window.findChild<PrefabShelf*>();
  while (window.isBusy() || shelf->isBusy()) {
    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
  }
  QCoreApplication::processEvents();
  const Compilation& build = *session.builds().latest();
  QBuffer picture;
  window.grab().save(&picture, "PNG");
  const Status allowed = checkOutputPath(path, build.sources);
  if (const Status written = allowed ? writeFile(path, viewOf(picture.data())) : allowed;
      !written) {
    return fail(written.error().message);
  }
  return build.pack ? 0 : fail(build.problems.front().message, levelHasErrors);
}

int runEditor(const Options& options) {
  const bool isUnattended = !options.screenshot.isEmpty();
  if (const std::string obstacle = Renderer::unsupportedReason().toStdString(); !obstacle.empty()) {
    if (!isUnattended && QGuiApplication::platformName() != "offscreen") {
      showFailure(nullptr, "The editor cannot start.", obstacle);
    }
    return fail(obstacle);
  }

  Session session;
  MainWindow window(session);
  if (!isUnattended) {
    window.rememberLayout();
  }
  window.show();
  if (!isUnattended && window.recovery().offerLeftovers()) {
    return QApplication::exec();
  }
  if (options.level.isEmpty()) {
    window.files().openSample(defaultSample);
    if (!isUnattended && !preferences().value("hasWelcomed").toBool()) {
      preferences().setValue("hasWelcomed", true);
      window.showWelcome();
    }
  } else if (const Status opened = window.files().open(options.level); !opened) {
    const int status = fail(opened.error().message);
    if (isUnattended) {
      return status;
    }
    showFailure(&window, "The level could not be opened.", opened.error().message);
  }
  if (options.seconds || isUnattended) {
    session.preview().setPlaying(false);
    session.preview().seek(options.seconds.value_or(0));
  }
  return isUnattended ? saveScreenshot(window, session, options.screenshot) : QApplication::exec();
}

bool lacksDisplay() {
#ifdef Q_OS_LINUX
  return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                             qEnvironmentVariableIsEmpty);
#else
  return false;
#endif
}

}  // namespace
}  // namespace throng::inline editor

int main(int argc, char** argv) {
  using namespace throng;
  // Qt aborts when it finds no display. The offscreen platform gets as far as a clear message.
  if (lacksDisplay()) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
  }
  Renderer::prepare();
  QApplication application(argc, argv);
  QApplication::setApplicationName("throng-editor");
  QApplication::setApplicationVersion(THRONG_VERSION);
  applyTheme(application);
  QApplication::setWindowIcon(icon("crowd", theme::accent));
  const auto options = parseOptions(QApplication::arguments());
  return options ? runEditor(*options) : fail(options.error().message);
}
