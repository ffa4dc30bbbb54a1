#include <QCoreApplication>

#include "model/compile/compiler.h"
#include "model/document/level_file.h"
#include "model/document/libraries.h"
#include "model/document/prefab_expansion.h"

using namespace throng;

namespace {

constexpr const char* folder = "/no such folder";

/// Finishes loading a level, as `loadLevel` does, and compiles it. It gives up on a bake of many
/// tiles, which would only be slow.
void compile(Level level) {
  includeLibraries(level);
  expandPrefabs(level);
  static Compiler compiler;
  std::stop_source stop;
  int reports = 0;
  const auto onProgress = [&](const std::string& /*stage*/, float /*share*/) {
    if (++reports > 30) {
      stop.request_stop();
    }
  };
  compiler.compile(std::make_shared<Level>(std::move(level)), {stop.get_token(), onProgress});
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  static const QCoreApplication application(*argc, *argv);
  return 0;
}

/// Whatever opens must save as a file that opens as the same level.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const QString path = QString(folder) + "/level.throng";
  const auto loaded =
      parseLevel({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)}, path);
  if (!loaded) {
    return 0;
  }
  const std::string saved = formatLevel(loaded->level, folder);
  const auto again = parseLevel(QByteArray::fromStdString(saved), path);
  if (!again || formatLevel(again->level, folder) != saved) {
    qFatal("This does not read back: %s", again ? saved.c_str() : again.error().message.c_str());
  }
  compile(loaded->level);
  return 0;
}
