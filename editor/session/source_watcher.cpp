#include "editor/session/source_watcher.h"

#include <QFileInfo>
#include <QSet>

namespace throng::inline editor {

SourceWatcher::SourceWatcher() {
  quiet_.setSingleShot(true);
  quiet_.setInterval(std::chrono::milliseconds(300));
  connect(&watcher_, &QFileSystemWatcher::fileChanged, &quiet_, qOverload<>(&QTimer::start));
  connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
    if (!quiet_.isActive()) {
      quiet_.start();
    }
  });
  connect(&quiet_, &QTimer::timeout, this, &SourceWatcher::compare);
}

void SourceWatcher::watch(const QStringList& paths) {
  FileStamps stamps;
  for (const QString& path : paths) {
    stamps.emplace(path, stamps_.contains(path) ? stamps_[path] : stampOf(path));
  }
  if (stamps != stamps_) {
    stamps_ = std::move(stamps);
    subscribe();
  }
}

// Many programs save by replacing a file, which ends the watch on it, so watch its folder too.
void SourceWatcher::subscribe() {
  if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty()) {
    watcher_.removePaths(old);
  }
  QSet<QString> paths;
  for (const auto& [path, stamp] : stamps_) {
    paths << path << QFileInfo(path).path();
  }
  for (const QString& path : paths) {
    if (QFileInfo::exists(path)) {
      watcher_.addPath(path);
    }
  }
}

void SourceWatcher::compare() {
  bool hasChanged = false;
  for (auto& [path, stamp] : stamps_) {
    const FileStamp now = stampOf(path);
    hasChanged |= std::exchange(stamp, now) != now;
  }
  if (hasChanged) {
    subscribe();
    Q_EMIT changed();
  }
}

}  // namespace throng::inline editor
