#include "tests/support/test_files.h"

#include <QDir>
#include <QFileInfo>
#include <QPointF>

extern const char* const throngSourceFolder;  // The build writes its definition.

namespace throng::test {

QString sourcePath(const QString& relative) {
  return QDir(throngSourceFolder).filePath(relative);
}

QString dataPath(const QString& relative) {
  const QDir folder(qEnvironmentVariable("THRONG_TEST_DATA", sourcePath("../shared/data")));
  return QFileInfo(folder.filePath(relative)).canonicalFilePath();
}

QByteArray contentOf(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString Scratch::write(const QString& name, const QByteArray& content) const {
  QDir().mkpath(QFileInfo(path(name)).path());
  QFile file(path(name));
  if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
    qFatal("Cannot write %s", qPrintable(path(name)));
  }
  return path(name);
}

QByteArray gardenObj(double height, double paneEnd) {
  return QString(R"(o Ground
v -12 %1 -6
v -12 %1 6
v 12 %1 6
v 12 %1 -6
f -4 -3 -2 -1
o Flower_bed
v 4 %2 -2
v 4 %2 2
v 8 %2 2
v 8 %2 -2
f -4 -3 -2 -1
o Pane
usemtl Glass
v 0 0 -6
v 0 0 %3
v 0 4 %3
v 0 4 -6
f -4 -3 -2 -1
f -1 -2 -3 -4
)")
      .arg(height)
      .arg(height + 0.02)
      .arg(paneEnd)
      .toUtf8();
}

QByteArray twoFlightsObj() {
  QString text;
  QPointF at(-20, 0);
  const auto extendBy = [&](double run, double rise) {
    const QPointF to = at + QPointF(run, rise);
    text += QString("v %1 %2 -4\nv %1 %2 4\nv %3 %4 4\nv %3 %4 -4\nf -4 -3 -2 -1\n")
                .arg(at.x())
                .arg(at.y())
                .arg(to.x())
                .arg(to.y());
    at = to;
  };
  for (const double floorLength : {14.0, 6.0}) {
    extendBy(floorLength, 0);
    for (int step = 0; step < 10; ++step) {
      extendBy(0, 0.15);
      extendBy(0.3, 0);
    }
  }
  extendBy(14, 0);
  return text.toUtf8();
}

}  // namespace throng::test
