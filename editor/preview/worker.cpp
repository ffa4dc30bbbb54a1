#include "editor/preview/worker.h"

#include <QCoreApplication>

namespace throng {
namespace {

template <class T>
T takeFirst(std::deque<T>& queue) {
  T first = std::move(queue.front());
  queue.pop_front();
  return first;
}

}  // namespace

Worker::Worker() : thread_([this](const std::stop_token& closing) { serve(closing); }) {}

Worker::~Worker() {
  cancel();
}

void Worker::cancel() {
  stop_.request_stop();
  stop_ = {};
}

void Worker::enqueue(Work work) {
  const std::lock_guard lock(mutex_);
  waiting_.push_back({stop_.get_token(), std::move(work)});
  posted_.notify_one();
}

void Worker::serve(const std::stop_token& closing) {
  std::unique_lock lock(mutex_);
  while (posted_.wait(lock, closing, [this] { return !waiting_.empty(); })) {
    Order order = takeFirst(waiting_);
    lock.unlock();
    if (!order.stop.stop_requested()) {
      order.ending = order.work(order.stop);
    }
    // What a task holds may be slow to free, so that is done with no lock.
    order.work = {};
    lock.lock();
    done_.push_back(std::move(order));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
  }
}

void Worker::customEvent(QEvent* /*event*/) {
  std::unique_lock lock(mutex_);
  const Order order = takeFirst(done_);
  lock.unlock();
  if (!order.stop.stop_requested()) {
    order.ending();
  }
}

}  // namespace throng
