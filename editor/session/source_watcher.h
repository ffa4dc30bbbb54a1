#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>
#include <map>

namespace throng {

/// Says when files have changed, appeared or gone, once they have been quiet for a moment.
class SourceWatcher : public QObject {
  Q_OBJECT

 public:
  SourceWatcher();

  /// In place of those before.
  void watch(const QStringList& paths);

 Q_SIGNALS:
  void changed();

 private:
  using Stamp = std::pair<QDateTime, qint64>;

  static Stamp stampOf(const QString& path);
  void subscribe();
  void compare();

  std::map<QString, Stamp> stamps_;
  QFileSystemWatcher watcher_;
  QTimer quiet_;
};

}  // namespace throng
