#include "editor/preview/worker.h"

#include <QFutureWatcher>
#include <QPromise>
#include <atomic>

namespace throng::inline editor {
namespace {

/// ThreadSanitizer cannot see the locks inside Qt. Calling this on both sides of a hand-over
/// between threads shows it the ordering that those locks give.
void markHandOver() {
  static std::atomic<unsigned> handOvers;
  handOvers.fetch_add(1, std::memory_order_acq_rel);
}

}  // namespace

Worker::Worker() {
  pool_.setMaxThreadCount(1);
  pool_.setExpiryTimeout(-1);
}

Worker::~Worker() {
  cancel();
  pool_.waitForDone();
  markHandOver();
}

void Worker::cancel() {
  stop_.request_stop();
  stop_ = {};
}

void Worker::enqueue(Work work) {
  const auto promise = std::make_shared<QPromise<Ending>>();
  auto* watcher = new QFutureWatcher<Ending>(this);
  connect(watcher, &QFutureWatcherBase::finished, this, [watcher, stop = stop_.get_token()] {
    markHandOver();
    watcher->deleteLater();
    if (!stop.stop_requested()) {
      watcher->future().takeResult()();
    }
  });
  watcher->setFuture(promise->future());

  QRunnable* task =
      QRunnable::create([promise, work = std::move(work), stop = stop_.get_token()]() mutable {
        markHandOver();
        promise->start();
        if (!stop.stop_requested()) {
          promise->addResult(work(stop));
        }
        // A task's captures may be slow to free, so free them on this thread.
        work = {};
        markHandOver();
        promise->finish();
      });
  markHandOver();
  pool_.start(task);
}

}  // namespace throng::inline editor
