#include "tests/support/checks.h"
#include "tests/support/model_files.h"

namespace throng::test {
namespace {

/// An FBX file in text, in metres.
class TestFbx {
 public:
  /// `properties` is a list such as "PostRotation=0,0,90 Lcl_Scaling=2,2,2".
  int node(const QString& name, int parent, const QString& properties = {},
           const QString& kind = "Mesh") {
    objects_ += QString("Model: %1, \"Model::%2\", \"%3\" {\nVersion: 232\nProperties70: {\n")
                    .arg(++count_)
                    .arg(name, kind);
    for (QString property : properties.split(' ', Qt::SkipEmptyParts)) {
      objects_ += "P: \"" +
                  property.replace('_', ' ').replace("=", R"(", "Vector3D", "Vector", "",)") + "\n";
    }
    objects_ += "}\n}\n";
    return connect(parent);
  }

  /// Gives a node the triangles of these corners.
  void mesh(int node, const std::vector<Vec3>& corners = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}) {
    QStringList numbers;
    QStringList indices;
    for (int index = 0; index < std::ssize(corners); ++index) {
      numbers
          << QString("%1,%2,%3").arg(corners[index].x).arg(corners[index].y).arg(corners[index].z);
      indices << QString::number(index % 3 == 2 ? ~index : index);
    }
    objects_ += QString(
                    "Geometry: %1, \"Geometry::\", \"Mesh\" {\nVertices: *%2 {\na: "
                    "%3\n}\nPolygonVertexIndex: *%4 {\na: %5\n}\n}\n")
                    .arg(++count_)
                    .arg(3 * corners.size())
                    .arg(numbers.join(','))
                    .arg(corners.size())
                    .arg(indices.join(','));
    connect(node);
  }

  /// Turns a node about Z, from 0 to some degrees in a second.
  void animate(int node, int degrees) {
    objects_ += QString("AnimationCurveNode: %1, \"AnimCurveNode::R\", \"\" {\n}\n").arg(++count_);
    const int curves = connect(layer);
    connections_ += QString("C: \"OP\",%1,%2,\"Lcl Rotation\"\n").arg(curves).arg(node);
    objects_ += QString(
                    "AnimationCurve: %1, \"AnimCurve::\", \"\" {\nKeyTime: *2 {\na: "
                    "0,46186158000\n}\nKeyValueFloat: *2 {\na: 0,%2\n}\n}\n")
                    .arg(++count_)
                    .arg(degrees);
    connections_ += QString("C: \"OP\",%1,%2,\"d|Z\"\n").arg(count_).arg(curves);
  }

  /// `axes` is a list such as "UpAxis=2 UpAxisSign=-1".
  QString write(const Scratch& scratch, const QString& axes = {}) const {
    QString settings =
        "P: \"UnitScaleFactor\", \"double\", \"Number\", \"\",100\nP: \"TimeMode\", \"enum\", "
        "\"\", \"\",6\n";
    for (QString axis : axes.split(' ', Qt::SkipEmptyParts)) {
      settings += "P: \"" + axis.replace("=", R"(", "int", "Integer", "",)") + "\n";
    }
    return scratch.write(
        "model.fbx",
        ("; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nGlobalSettings: "
         "{\nProperties70: {\n" +
         settings + "}\n}\nObjects: {\n" + objects_ + "}\nConnections: {\n" + connections_ + "}\n")
            .toUtf8());
  }

 private:
  static constexpr int layer = 2;

  int connect(int parent) {
    connections_ += QString("C: \"OO\",%1,%2\n").arg(count_).arg(parent);
    return count_;
  }

  int count_ = layer;
  QString objects_ =
      "AnimationStack: 1, \"AnimStack::Take\", \"\" {\n}\nAnimationLayer: 2, \"AnimLayer::\", \"\" "
      "{\n}\n";
  QString connections_ = "C: \"OO\",2,1\n";
};

float missOfBounds(const QString& path, Vec3 low, Vec3 high) {
  const TestLevel scene = withMesh(path);
  const Bounds bounds =
      collectGeometry(scene.level, Importer().importAll(scene.level, {})).at(0).bounds();
  return glm::distance(bounds.low, low) + glm::distance(bounds.high, high);
}

}  // namespace

class FbxTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aGeometricTransformIsNotInherited() {
    TestFbx fbx;
    const int parent = fbx.node(
        "a", 0, "GeometricTranslation=10,0,0 GeometricScaling=1,3,1 GeometricRotation=180,0,0");
    fbx.mesh(parent);
    fbx.mesh(fbx.node("b", parent));
    const QString path = fbx.write(scratch_);
    VERIFY_NEAR(missOfBounds(path, {0, -3, 0}, {11, 1, 0}), 0, 1e-4);
    QCOMPARE(shapeIn(path)->surfaces.at(1).names.at(1), "a");
  }

  void aPostRotationAppliesInverted() {
    TestFbx fbx;
    fbx.mesh(fbx.node("a", 0, "PostRotation=0,0,90"));
    VERIFY_NEAR(missOfBounds(fbx.write(scratch_), {0, -1, 0}, {1, 0, 0}), 0, 1e-4);
  }

  void aNodeTurnsAndScalesAboutItsPivots() {
    TestFbx fbx;
    fbx.mesh(fbx.node("a", 0,
                      "Lcl_Translation=0,0,3 RotationPivot=5,0,0 Lcl_Rotation=0,0,180 "
                      "ScalingPivot=1,0,0 Lcl_Scaling=2,2,2"));
    VERIFY_NEAR(missOfBounds(fbx.write(scratch_), {9, -2, 3}, {11, 0, 3}), 0, 1e-4);
  }

  void axesAndTheirSignsAreApplied_data() {
    QTest::addColumn<QList<float>>("point");
    QTest::newRow("UpAxis=1") << QList<float>{1, 2, 5};
    QTest::newRow("UpAxis=2 UpAxisSign=-1") << QList<float>{1, -5, 2};
    QTest::newRow("UpAxis=2 FrontAxis=1 FrontAxisSign=-1") << QList<float>{1, 5, -2};
    QTest::newRow("UpAxis=2 FrontAxis=1 CoordAxisSign=-1") << QList<float>{-1, 5, 2};
    QTest::newRow("UpAxis=0 CoordAxis=1 CoordAxisSign=-1") << QList<float>{-2, 1, 5};
  }

  void axesAndTheirSignsAreApplied() {
    QFETCH(QList<float>, point);
    TestFbx fbx;
    fbx.mesh(fbx.node("a", 0), {Vec3(0), {1, 2, 5}, {0.5, 0.5, 0.5}});
    const Vec3 corner(point[0], point[1], point[2]);
    VERIFY_NEAR(missOfBounds(fbx.write(scratch_, QTest::currentDataTag()), glm::min(corner, 0.0F),
                             glm::max(corner, 0.0F)),
                0, 1e-4);
  }

  void onlyTheFinestOfALodGroupIsBaked() {
    for (const char* kind : {"LodGroup", "Null"}) {
      TestFbx fbx;
      const int arch = fbx.node("Arch", 0, {}, kind);
      const int fine = fbx.node("Fine", arch);
      fbx.mesh(fine, boxCorners({-0.3, 0, -5}, {0.3, 3, -1}));
      fbx.mesh(fine, boxCorners({-0.3, 0, 1}, {0.3, 3, 5}));
      fbx.mesh(fbx.node("Coarse", arch, "RotationPivot=1,0,0"),
               boxCorners({-0.3, 0, -5}, {0.3, 3, 5}));
      QCOMPARE(walkersPast(fbx.write(scratch_)), kind == std::string("LodGroup") ? 10 : 0);
    }
  }

  void keysTurnANodeAsItsRestPoseDoes_data() {
    QTest::addColumn<QPointF>("tip");
    QTest::newRow("Lcl_Translation=0,2,0") << QPointF(0, 3);
    QTest::newRow("Lcl_Translation=0,2,0 PreRotation=0,0,90") << QPointF(-1, 2);
    QTest::newRow("Lcl_Translation=0,2,0 PostRotation=0,0,90") << QPointF(1, 2);
    QTest::newRow("RotationPivot=3,0,0") << QPointF(3, -2);
    QTest::newRow("GeometricTranslation=7,0,0") << QPointF(0, 1);
  }

  void keysTurnANodeAsItsRestPoseDoes() {
    QFETCH(QPointF, tip);
    TestFbx fbx;
    const int arm = fbx.node("Arm", 0, QTest::currentDataTag(), "LimbNode");
    fbx.node("Tip", arm, "Lcl_Translation=1,0,0", "LimbNode");
    fbx.animate(arm, 90);
    const ImportedCharacterPtr imported = characterIn(fbx.write(scratch_));
    QCOMPARE(imported->bones.size(), 2U);
    const std::vector<Joint>& keys = imported->recordings.at(0).keys;
    VERIFY_NEAR(glm::distance(keys.at(1).position, imported->bones[1].position), 0, 1e-4);
    VERIFY_NEAR(glm::distance(keys.back().position, Vec3(tip.x(), tip.y(), 0)), 0, 1e-4);
  }

  void nodesOfOneNameKeepTheirOwnKeys() {
    TestFbx fbx;
    for (const int degrees : {90, -90}) {
      const int arm = fbx.node("Arm", 0, {}, "LimbNode");
      fbx.node("Tip", arm, "Lcl_Translation=1,0,0", "LimbNode");
      fbx.animate(arm, degrees);
    }
    const ImportedCharacterPtr imported = characterIn(fbx.write(scratch_));
    const auto last = std::span(imported->recordings.at(0).keys).last(4);
    QCOMPARE(imported->bones.at(2).name, "Arm#2");
    VERIFY_NEAR(last[1].position.y, 1, 1e-4);
    VERIFY_NEAR(last[3].position.y, -1, 1e-4);
  }

 private:
  Scratch scratch_;
};

THRONG_SUITE(FbxTest);

}  // namespace throng::test

#include "fbx_test.moc"
