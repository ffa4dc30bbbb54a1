#include "editor/preview/build_service.h"

#include <QThreadPool>

#include "model/compile/fix_trial.h"

namespace throng::inline editor {
namespace {

/// Returns a pointer to the same object, whose last owner leaves another thread to free it. A large
/// level's pack takes longer to free than a frame lasts.
template <class T>
std::shared_ptr<const T> freedInBackground(std::shared_ptr<const T> owner) {
  const T* object = owner.get();
  return {object, [owner = std::move(owner)](const T*) mutable {
            QThreadPool::globalInstance()->start([last = std::move(owner)] {});
          }};
}

}  // namespace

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
        Compilation compilation = compiler_.compile(level, jobFor(stop));
        compilation.pack = freedInBackground(std::move(compilation.pack));
        return freedInBackground(std::make_shared<const Compilation>(std::move(compilation)));
      },
      [this](CompilationPtr compilation) {
        latest_ = std::move(compilation);
        triedFixes_.clear();
        isTryingFixes_ = false;
        setBusy(false);
        Q_EMIT built();
      });
}

void BuildService::tryFixes(std::size_t first, std::size_t end) {
  wantedFixes_ = {first, end};
  if (!isBusy_ && !isTryingFixes_) {
    tryNextFix();
  }
}

void BuildService::tryNextFix() {
  std::size_t problem = wantedFixes_.first;
  const std::size_t end = std::min(latest_->problems.size(), wantedFixes_.second);
  while (problem < end &&
         (!latest_->problems[problem].fix.apply || triedFixes_.contains(problem))) {
    ++problem;
  }
  isTryingFixes_ = problem < end;
  if (!isTryingFixes_) {
    return;
  }
  worker_.post(
      [this, build = latest_, problem](const std::stop_token& stop) {
        // On one thread, which leaves the others to the preview.
        return isFixSound(compiler_, *build, build->problems[problem], {stop});
      },
      [this, problem](bool isSound) {
        triedFixes_[problem] = isSound;
        if (isSound) {
          Q_EMIT fixOffered(problem);
        }
        tryNextFix();
      });
}

void BuildService::cancel() {
  worker_.cancel();
  isTryingFixes_ = false;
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
