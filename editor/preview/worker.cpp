#include "editor/preview/worker.h"

#include <QFutureWatcher>
#include <QPromise>
#include <atomic>
#include <utility>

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
  // The promise does not carry the ending. Taking a future's result resets its state, and a promise
  // that is destroyed after that finishes a second time.
  const auto promise = std::make_shared<QPromise<void>>();
  const auto ending = std::make_shared<Ending>();
  auto* watcher = new QFutureWatcher<void>(this);
  connect(watcher, &QFutureWatcherBase::finished, this,
          [watcher, ending, stop = stop_.get_token()] {
            markHandOver();
            watcher->deleteLater();
            if (!stop.stop_requested()) {
              std::exchange(*ending, {})();
            }
          });
  watcher->setFuture(promise->future());

  QRunnable* task = QRunnable::create(
      [promise, ending, work = std::move(work), stop = stop_.get_token()]() mutable {
        markHandOver();
        promise->start();
        if (!stop.stop_requested()) {
          *ending = work(stop);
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
