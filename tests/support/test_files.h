#pragma once

#include <QTemporaryDir>

namespace throng::test {

/// A path in the source tree.
QString sourcePath(const QString& relative);

/// A file of the optional test data, in `THRONG_TEST_DATA` or beside the source tree. Empty when it
/// is not there.
QString dataPath(const QString& relative);

QByteArray contentOf(const QString& path);

/// A folder that is removed with this object.
class Scratch {
 public:
  QString path(const QString& name) const { return folder_.filePath(name); }
  /// Gives the file's path.
  QString write(const QString& name, const QByteArray& content) const;

 private:
  QTemporaryDir folder_;
};

/// An OBJ file with no normals. It has a "Ground" 24 m by 12 m at a height, a flat "Flower_bed"
/// from x = 4 to 8 and z = -2 to 2, and a two-sided "Pane" of "Glass" at x = 0 from z = -6 to
/// `paneEnd`.
QByteArray gardenObj(double height = 0, double paneEnd = 2);

/// An OBJ file of a ground floor, two flights of stairs, a landing at 1.5 m and a top floor at 3 m.
/// It is 8 m deep about z = 0, and climbs from x = -20 to x = 20.
QByteArray twoFlightsObj();

}  // namespace throng::test
