#pragma once

#include <QObject>
#include <QThreadPool>
#include <functional>
#include <memory>
#include <stop_token>

namespace throng::inline editor {

/// One background thread that runs tasks in the order that they were posted. Declare it after
/// whatever its tasks use, so that it finishes and is destroyed first.
class Worker : public QObject {
 public:
  Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() override;

  /// Runs `task(stopToken)` in the background, then `finish(result)` on this object's thread.
  /// Once the task has been cancelled, neither is started.
  template <class Task, class Finish>
  void post(Task task, Finish finish) {
    enqueue([task = std::move(task),
             finish = std::move(finish)](const std::stop_token& stop) -> Ending {
      auto result = std::make_shared<decltype(task(stop))>(task(stop));
      return [finish, result] { finish(std::move(*result)); };
    });
  }

  /// Cancels all that has been posted so far.
  void cancel();

 private:
  using Ending = std::function<void()>;
  using Work = std::function<Ending(const std::stop_token&)>;

  void enqueue(Work work);

  std::stop_source stop_;
  QThreadPool pool_;
};

}  // namespace throng::inline editor
