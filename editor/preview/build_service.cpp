#include "editor/preview/build_service.h"

namespace throng::inline editor {

void BuildService::build(const LevelPtr& level) {
  worker_.cancel();
  setBusy(true);
  worker_.post(
      [this, level](const std::stop_token& stop) {
        return compiler_.importer().importAll(*level, jobFor(stop));
      },
      [this](const Imports& imports) { Q_EMIT imported(imports); });
  worker_.post(
      [this, level](const std::stop_token& stop) {
        return std::make_shared<const Compilation>(compiler_.compile(level, jobFor(stop)));
      },
      [this](CompilationPtr compilation) {
        latest_ = std::move(compilation);
        setBusy(false);
        Q_EMIT built();
      });
}

void BuildService::cancel() {
  worker_.cancel();
  setBusy(false);
  Q_EMIT cancelled();
}

Job BuildService::jobFor(std::stop_token stop) {
  const auto report = [this](const std::string& stage, float share) {
    Q_EMIT progressed(QString::fromStdString(stage), share);
  };
  return {std::move(stop), report, parallelFor_};
}

void BuildService::setBusy(bool isBusy) {
  if (std::exchange(isBusy_, isBusy) != isBusy) {
    Q_EMIT busyChanged();
  }
}

}  // namespace throng::inline editor
