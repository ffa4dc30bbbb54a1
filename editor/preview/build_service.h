#pragma once

#include "editor/preview/worker.h"
#include "model/compile/compiler.h"
#include "model/io/files.h"

namespace throng::inline editor {

using CompilationPtr = std::shared_ptr<const Compilation>;

/// Compiles the level in the background, each time that it changes.
class BuildService : public QObject {
  Q_OBJECT

 public:
  /// Drops the build in progress, if there is one.
  void build(const LevelPtr& level);
  void cancel();

  bool isBusy() const { return isBusy_; }
  /// Returns the last finished build, which may be of an older level. Never null.
  const CompilationPtr& latest() const { return latest_; }

  /// Tries the fixes of these of the latest build's problems, in place of any that are waiting.
  /// Each trial is a build.
  void tryFixes(std::size_t first, std::size_t end);
  /// Whether the fix of the latest build's problem at this index has been tried, and works.
  bool isFixOffered(std::size_t problem) const {
    return triedFixes_.contains(problem) && triedFixes_.at(problem);
  }
  bool isTryingFixes() const { return isTryingFixes_; }

 Q_SIGNALS:
  /// Emitted once the level's models are imported, before the bake.
  void imported(const throng::Imports& imports);
  void built();
  void fixOffered(std::size_t problem);
  /// Emitted when a build is stopped and no other replaces it.
  void cancelled();
  void busyChanged();
  /// Emitted from the worker thread.
  void progressed(const QString& stage, float share);

 private:
  Job jobFor(std::stop_token stop);
  void setBusy(bool isBusy);
  void tryNextFix();

  CompilationPtr latest_ = std::make_shared<Compilation>();
  bool isBusy_ = false;
  bool isTryingFixes_ = false;
  std::pair<std::size_t, std::size_t> wantedFixes_;
  std::map<std::size_t, bool> triedFixes_;  ///< Whether each works, by its problem's index.
  ParallelFor parallelFor_ = threadPool();
  /// Used only on the worker thread.
  Compiler compiler_{TileStore(cacheFolder("tiles"))};
  Worker worker_;
};

}  // namespace throng::inline editor
