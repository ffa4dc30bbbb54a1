#include <QDir>

#include "model/io/json.h"
#include "tests/support/checks.h"
#include "tests/support/test_files.h"
#include "tests/support/test_level.h"

namespace throng::test {
namespace {

Result<ShapePtr> importAfresh(const QString& path) {
  return Importer().import(path, {});
}

/// One triangle, whose corners are in a second file.
QString writeGltf(const Scratch& scratch, float width, const QString& node = {}) {
  const std::array corners = {Vec3(0), Vec3(0, 0, 8), Vec3(width, 0, 0)};
  scratch.write("corners.bin",
                QByteArray(reinterpret_cast<const char*>(corners.data()), sizeof corners));
  return scratch.write("model.gltf", QString(R"({"asset": {"version": "2.0"},
    "scenes": [{"nodes": [0]}], "scene": 0, "nodes": [{"mesh": 0 %1}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}],
    "buffers": [{"uri": "corners.bin", "byteLength": 36}]})")
                                         .arg(node)
                                         .toUtf8());
}

TestLevel levelOf(const QString& path) {
  return TestLevel(R"("mesh": {"type": "Mesh", "file": )" + toJson(path.toStdString()) + "}");
}

}  // namespace

class ImportTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void scaleAndUpAxisPlaceTheMesh() {
    const Scratch scratch;
    TestLevel scene = levelOf(scratch.write("階段 one.obj", twoFlightsObj()));
    const Imports imports = scene.compile().imports;
    QCOMPARE(glm::round(collectPieces(scene.level, imports).at(0).bounds().size()), Vec3(40, 3, 8));
    scene.set("mesh", R"("scale": 2, "upAxis": "z")");
    QCOMPARE(glm::round(collectPieces(scene.level, imports).at(0).bounds().size()),
             Vec3(80, 16, 6));
  }

  void aMirroredFloorIsStillAFloor() {
    const Scratch scratch;
    const auto navMesh =
        levelOf(writeGltf(scratch, 8, R"(, "scale": [-1, 1, 1])")).compile().navMesh;
    QVERIFY(navMesh->snap({-2, 0, 2}).isValid());
  }

  void theCacheFollowsTheContentOfCompanionFiles() {
    const Scratch scratch;
    for (const float width : {3.0F, 5.0F, 3.0F}) {
      QCOMPARE((*importAfresh(writeGltf(scratch, width)))->bounds.high.x, width);
    }
  }

  void aSecondImportComesFromTheCacheUnlessThatIsDamaged() {
    const Scratch scratch;
    const QByteArray oldCache = qgetenv("XDG_CACHE_HOME");
    qputenv("XDG_CACHE_HOME", scratch.path("cache").toUtf8());
    const auto restore = qScopeGuard([&] { qputenv("XDG_CACHE_HOME", oldCache); });
    const QString path = scratch.write("stairs.obj", twoFlightsObj());
    const std::uint64_t hash = (*importAfresh(path))->hash;

    // A job that is already cancelled can succeed only by not needing the helper.
    std::stop_source cancelled;
    cancelled.request_stop();
    QVERIFY(Importer().import(path, {cancelled.get_token()}));
    const QStringList entries = QDir(scratch.path("cache/throng/imports")).entryList(QDir::Files);
    QCOMPARE(entries.size(), 1);
    scratch.write("cache/throng/imports/" + entries[0], "damaged");
    QVERIFY(!Importer().import(path, {cancelled.get_token()}));
    QCOMPARE((*importAfresh(path))->hash, hash);
  }

  void badFilesAreRefusedByName() {
    const Scratch scratch;
    VERIFY_CONTAINS(importAfresh(scratch.path("gone.obj")).error().message,
                    "gone.obj: there is no such file");
    VERIFY_CONTAINS(importAfresh(scratch.write("junk.glb", "not a model at all")).error().message,
                    "junk.glb: cannot be imported: ");
    VERIFY_CONTAINS(
        importAfresh(scratch.write("line.obj", "v 0 0 0\nv 1 0 0\nl 1 2\n")).error().message,
        "it holds no triangles");
    VERIFY_CONTAINS(importAfresh(writeGltf(scratch, std::nanf(""))).error().message, "not numbers");
  }

  void aCrashInAssimpCostsOnlyThatImport() {
    const Scratch scratch;
    const QString path = scratch.write("loop.dae", R"(<COLLADA version="1.4.1">
      <library_nodes><node id="a"><instance_node url="#a"/></node></library_nodes>
      <library_visual_scenes><visual_scene id="s"><node><instance_node url="#a"/></node>
      </visual_scene></library_visual_scenes>
      <scene><instance_visual_scene url="#s"/></scene></COLLADA>)");
    VERIFY_CONTAINS(importAfresh(path).error().message,
                    "loop.dae: cannot be imported: the importer crashed");
  }

  void realLevelsComeInMetresWithYUp_data() {
    QTest::addColumn<QString>("file");
    QTest::addColumn<double>("width");
    QTest::addColumn<double>("height");
    QTest::newRow("OBJ") << "recast-demo/dungeon.obj" << 74.33 << 40.18;
    QTest::newRow("COLLADA in inches")
        << "parking-garage/meshes/parking_garage.dae" << 60.48 << 45.9;
    QTest::newRow("FBX in centimetres") << "street-kit/Streets_all.fbx" << 11.0 << 0.768;
    QTest::newRow("mirrored GLB") << "kit-bridges/bridges.glb" << 28.0 << 4.69;
  }

  void realLevelsComeInMetresWithYUp() {
    QFETCH(QString, file);
    QFETCH(double, width);
    QFETCH(double, height);
    const QString path = dataPath("levels/" + file);
    if (path.isEmpty()) {
      QSKIP("The test data is not here.");
    }
    const TestLevel scene = levelOf(path);
    const Compilation compilation = scene.compile();
    const Vec3 size = collectPieces(scene.level, compilation.imports).at(0).bounds().size();
    VERIFY_NEAR(size.x, width, 0.02);
    VERIFY_NEAR(size.y, height, 0.02);
    VERIFY_BETWEEN(compilation.navMesh->graph().polygons.size(), 20, 10000);
  }
};

}  // namespace throng::test

QTEST_GUILESS_MAIN(throng::test::ImportTest)
#include "import_test.moc"
