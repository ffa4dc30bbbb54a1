#pragma once

#include "editor/preview/worker.h"
#include "exporters/compiler.h"
#include "model/io/files.h"

namespace throng {

using CompilationPtr = std::shared_ptr<const Compilation>;

/// Compiles the level in the background, each time that it changes.
class BuildService : public QObject {
  Q_OBJECT

 public:
  /// Drops the build in progress, if there is one.
  void build(const LevelPtr& level);
  void cancel();

  bool isBusy() const { return isBusy_; }
  /// The last one to finish, which may be of an older level. Never null.
  const CompilationPtr& latest() const { return latest_; }

 Q_SIGNALS:
  /// The level's models are read, and the bake is still to come.
  void imported(const throng::Imports& imports);
  void built();
  /// A build was stopped, and no other has taken its place.
  void cancelled();
  void busyChanged();
  /// Sent from the background.
  void progressed(const QString& stage, float share);

 private:
  Job jobFor(std::stop_token stop);
  void setBusy(bool isBusy);

  CompilationPtr latest_ = std::make_shared<Compilation>();
  bool isBusy_ = false;
  ParallelFor parallelFor_ = threadPool();
  /// The worker's alone.
  Compiler compiler_{TileStore(cacheFolder("tiles"))};
  Worker worker_;
};

}  // namespace throng
