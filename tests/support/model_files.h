#pragma once

#include <QImage>
#include <QJsonArray>
#include <QJsonObject>

#include "tests/support/test_files.h"
#include "tests/support/test_level.h"

namespace throng::test {

template <class Item>
QByteArray bytesOfItems(const std::vector<Item>& items) {
  return {reinterpret_cast<const char*>(items.data()),
          static_cast<qsizetype>(items.size() * sizeof(Item))};
}

/// A glTF file that a test puts together from scraps of JSON. Each call that adds an item to a list
/// returns its index.
class TestGltf {
 public:
  /// `members` is what goes between an object's braces.
  int add(const QString& list, const QString& members);
  /// Sets members of the top-level object.
  TestGltf& set(const QString& members);
  int view(const QByteArray& bytes, const QString& members = {});
  /// Adds an accessor of floats, such as of the type "VEC3".
  int floats(const QString& type, const std::vector<float>& numbers);
  /// Adds a mesh of one primitive. `attributes` and `members` add to its positions.
  int mesh(const std::vector<Vec3>& corners, const QString& attributes = {},
           const QString& members = {});
  /// Adds a node with a mesh of a closed box.
  int box(const QString& name, Vec3 low, Vec3 high, const QString& members = {});

  /// Writes the file, as a binary one unless its name ends in ".gltf", and returns its path. Its
  /// scene has every node without a parent.
  QString write(const Scratch& scratch, const QString& name = "model.gltf") const;

 private:
  QJsonObject root_;
  QByteArray buffer_;
};

/// The corners of a triangle that faces up, from the origin to x = 1 and z = 1.
std::vector<Vec3> floorTriangle();
/// The corners of the triangles of a closed box.
std::vector<Vec3> boxCorners(Vec3 low, Vec3 high);

QByteArray encodeImage(const QImage& image, const char* format = "PNG");
/// A PNG file of 4 by 4 pixels in one colour.
QByteArray plainPng(QRgb color = 0xffff0000);

/// These two fail the whole test program when the import fails.
ShapePtr shapeIn(const QString& path);
ImportedCharacterPtr characterIn(const QString& path);
/// Returns why a file is refused as level geometry, or an empty text.
std::string refusalOf(const QString& path);

/// A level with the object "mesh", and whatever `scene` has.
TestLevel withMesh(const QString& path, TestLevel scene = TestLevel());

/// Returns how many of ten people cross the plaza along its X axis, on ground 10 m wide, past a
/// mesh.
int walkersPast(const QString& path);

}  // namespace throng::test
