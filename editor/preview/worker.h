#pragma once

#include <QObject>
#include <QThreadPool>
#include <stop_token>

namespace throng {

/// One background thread that does tasks in the order that they were posted. Declare it after
/// whatever its tasks use, so that it is destroyed, and has finished, first.
class Worker : public QObject {
 public:
  Worker() { pool_.setMaxThreadCount(1); }
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  ~Worker() override {
    cancel();
    pool_.waitForDone();
  }

  /// Runs `task(stopToken)` in the background, then `finish(result)` on this object's thread.
  /// Once the task has been cancelled, neither is started.
  template <class Task, class Finish>
  void post(Task task, Finish finish) {
    pool_.start([this, task, finish, stop = stop_.get_token()] {
      if (stop.stop_requested()) {
        return;
      }
      QMetaObject::invokeMethod(this, [finish, stop, result = task(stop)]() mutable {
        if (!stop.stop_requested()) {
          finish(std::move(result));
        }
      });
    });
  }

  /// Cancels all that has been posted so far.
  void cancel() {
    stop_.request_stop();
    stop_ = {};
  }

 private:
  std::stop_source stop_;
  QThreadPool pool_;
};

}  // namespace throng
