#pragma once

#include <QObject>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace throng {

/// One background thread that does tasks in the order that they were posted. Declare it after
/// whatever its tasks use, so that it is destroyed, and has finished, first.
///
/// Tasks and results change threads under a standard mutex, because ThreadSanitizer cannot see the
/// locks in Qt's thread pool and event queue.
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
    enqueue([task, finish](const std::stop_token& stop) -> Ending {
      auto result = std::make_shared<decltype(task(stop))>(task(stop));
      return [finish, result] { finish(std::move(*result)); };
    });
  }

  /// Cancels all that has been posted so far.
  void cancel();

 protected:
  void customEvent(QEvent* event) override;

 private:
  using Ending = std::function<void()>;
  using Work = std::function<Ending(const std::stop_token&)>;

  struct Order {
    std::stop_token stop;
    Work work;
    Ending ending;
  };

  void enqueue(Work work);
  void serve(const std::stop_token& closing);

  std::stop_source stop_;
  std::mutex mutex_;
  std::condition_variable_any posted_;
  std::deque<Order> waiting_;
  std::deque<Order> done_;
  std::jthread thread_;
};

}  // namespace throng
