#include <QDir>

#include <sys/stat.h>

#include "model/io/json.h"
#include "tests/support/checks.h"
#include "tests/support/model_files.h"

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

/// A square whose material names a texture.
QString writeTexturedObj(const Scratch& scratch, const QByteArray& texture) {
  QDir().mkpath(scratch.path("models"));
  scratch.write("models/yard.mtl", "newmtl brick\nmap_Kd " + texture + "\n");
  return scratch.write("models/yard.obj",
                       "mtllib yard.mtl\nusemtl brick\nv 0 0 0\nv 0 0 9\nv 9 0 9\nv 9 0 0\n"
                       "vt 0 0\nvt 0 1\nvt 1 1\nvt 1 0\nf 1/1 2/2 3/3 4/4\n");
}

}  // namespace

class ImportTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void scaleAndUpAxisPlaceTheMesh() {
    const Scratch scratch;
    TestLevel scene = withMesh(scratch.write("階段 one.obj", twoFlightsObj()));
    const Imports imports = scene.compile().imports;
    QCOMPARE(glm::round(collectGeometry(scene.level, imports).at(0).bounds().size()),
             Vec3(40, 3, 8));
    scene.set("mesh", R"("scale": 2, "upAxis": "z")");
    QCOMPARE(glm::round(collectGeometry(scene.level, imports).at(0).bounds().size()),
             Vec3(80, 16, 6));
  }

  void aMirroredFloorIsStillAFloor() {
    const Scratch scratch;
    const auto navMesh =
        withMesh(writeGltf(scratch, 8, R"(, "scale": [-1, 1, 1])")).compile().navMesh;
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
    VERIFY_CONTAINS(
        importAfresh(scratch.write("cloud.obj", "v 0 0 0\nv 1 0 0\nv 1 0 1\n")).error().message,
        "it holds no triangles");
    VERIFY_CONTAINS(importAfresh(writeGltf(scratch, std::nanf(""))).error().message, "not numbers");
  }

  void theFirstVersionOfGltfIsRead() {
    const auto shape =
        importAfresh("/usr/share/assimp/models/glTF/BoxTextured-glTF/BoxTextured.gltf");
    QVERIFY(shape);
    QCOMPARE((*shape)->triangleCount(), 12U);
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

  void aHangCostsOnlyThatImportAndIsNotWaitedForTwice() {
    const Scratch scratch;
    const QString path = writeTexturedObj(scratch, "none.png");
    const QString pipe = scratch.path("models/yard.mtl");
    QVERIFY(QFile::remove(pipe) && mkfifo(qPrintable(pipe), S_IRWXU) == 0);
    Importer importer(std::chrono::milliseconds(500));
    VERIFY_CONTAINS(importer.import(path, {}).error().message, "the importer hung on it");

    // A job that is already cancelled gives another error if it starts the helper.
    std::stop_source cancelled;
    cancelled.request_stop();
    VERIFY_CONTAINS(importer.import(path, {cancelled.get_token()}).error().message, "hung on it");
  }

  void aFailureIsTriedOnceForEachBuild() {
    const Scratch scratch;
    const auto level = std::make_shared<Level>(withMesh(writeGltf(scratch, 8)).level);
    QVERIFY(QFile::remove(scratch.path("corners.bin")));
    int tries = 0;
    const Job job{.onProgress = [&](const std::string& stage, float /*share*/) {
      tries += stage.starts_with("Importing") ? 1 : 0;
    }};
    Compiler compiler;
    compiler.importer().importAll(*level, job);
    QVERIFY(!compiler.compile(level, job).imports.begin()->second);
    QCOMPARE(tries, 1);
    compiler.compile(level, job);
    QCOMPARE(tries, 2);
  }

  void onlyTheLastLevelsFilesAreKeptAndNamed() {
    const Scratch scratch;
    const QString path = scratch.write("hero.obj", gardenObj());
    Compiler compiler;
    const auto sourcesWith = [&](const QString& file) {
      const TestLevel level(R"("hero": {"type": "Character", "file": )" +
                            toJson(file.toStdString()) + "}");
      return compiler.compile(std::make_shared<Level>(level.level), {}).sources;
    };
    QCOMPARE(sourcesWith(path), QStringList{path});
    const std::weak_ptr<const ImportedCharacter> imported =
        *compiler.importer().importCharacter(path, {});
    sourcesWith(path);
    QVERIFY(!imported.expired());
    QCOMPARE(sourcesWith(scratch.path("gone.glb")), QStringList{scratch.path("gone.glb")});
    QVERIFY(imported.expired());
  }

  void texturesAreFoundNearby_data() {
    QTest::addColumn<QByteArray>("named");
    QTest::addColumn<QString>("actual");
    const auto row = [](const char* named, const char* actual) {
      QTest::newRow(named) << QByteArray(named) << actual;
    };
    row("brick.png", "models/brick.png");
    row(R"(C:\Art\brick.png)", "models/brick.png");
    row("BRICK.PNG", "models/textures/brick.png");
    row("brick.psd", "textures/brick.jpg");
    row("red%20brick.png", "materials/textures/red brick.png");
  }

  void texturesAreFoundNearby() {
    QFETCH(QByteArray, named);
    QFETCH(QString, actual);
    const Scratch scratch;
    const QString path = writeTexturedObj(scratch, named);
    const Problems problems = withMesh(path).compile().problems;
    QCOMPARE(std::ranges::count(problems, "missing-texture", &Problem::code), 1);

    QDir().mkpath(QFileInfo(scratch.path(actual)).path());
    scratch.write(actual, plainPng());
    const ShapePtr shape = *importAfresh(path);
    QCOMPARE(shape->surfaces.at(0).texture->file, plainPng());
    QVERIFY(shape->notes.missingTextures.empty());
  }

  void aModelWithTooManyTrianglesIsRefusedBeforeItIsUnfolded() {
    const Scratch scratch;
    const QString path = writeGltf(scratch, 8);
    const auto many = [](const QByteArray& item) { return (item + ",").repeated(3999) + item; };
    QByteArray gltf = contentOf(path);
    QByteArray roots = "0";
    for (int node = 1; node < 4000; ++node) {
      roots += "," + QByteArray::number(node);
    }
    gltf.replace(R"("nodes": [0])", "\"nodes\": [" + roots + "]");
    gltf.replace(R"({"mesh": 0 })", many(R"({"mesh": 0})"));
    gltf.replace(R"("count": 3)", R"("count": 9000)").replace(": 36", ": 108000");
    scratch.write("corners.bin", contentOf(scratch.path("corners.bin")).repeated(3000));
    VERIFY_CONTAINS(importAfresh(scratch.write("model.gltf", gltf)).error().message,
                    "it has 12000000 triangles, and the limit is 10000000");
  }

  void tooManyBonesOrTooLongAClipIsRefused() {
    const auto refusalOfTake = [](int joints, int frameSeconds) {
      const Scratch scratch;
      QByteArray text =
          "HIERARCHY\nROOT hips\n{\nOFFSET 0 0 0\nCHANNELS 3 Xrotation Yrotation Zrotation\n";
      for (int joint = 0; joint < joints; ++joint) {
        text += "JOINT j" + QByteArray::number(joint) +
                "\n{\nOFFSET 0 1 0\nCHANNELS 3 Xrotation Yrotation Zrotation\n}\n";
      }
      text += "}\nMOTION\nFrames: 2\nFrame Time: " + QByteArray::number(frameSeconds) + "\n" +
              QByteArray("0 0 0 ").repeated(2 * joints + 2);
      const auto imported = Importer().importCharacter(scratch.write("take.bvh", text), {});
      return imported ? "" : imported.error().message;
    };
    QCOMPARE(refusalOfTake(3, 1), "");
    VERIFY_CONTAINS(refusalOfTake(1100, 1), "bones, and the limit is 1024");
    VERIFY_CONTAINS(refusalOfTake(3, 601), "longer than the limit of 600 s");
  }

  void anFbxWithZUpIsTurnedOnce() {
    const Scratch scratch;
    const TestLevel scene = withMesh(scratch.write("ramp.fbx", R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
  FBXVersion: 7400
}
GlobalSettings: {
  Properties70: {
    P: "UpAxis", "int", "Integer", "", 2
    P: "FrontAxis", "int", "Integer", "", 1
    P: "FrontAxisSign", "int", "Integer", "", -1
    P: "UnitScaleFactor", "double", "Number", "", 100
  }
}
Objects: {
  Geometry: 1, "Geometry::Ramp", "Mesh" {
    Vertices: *9 {
      a: 0,0,0,9,0,0,0,7,2
    }
    PolygonVertexIndex: *3 {
      a: 0,1,-3
    }
  }
  Model: 2, "Model::Ramp", "Mesh" {
    Version: 232
  }
}
Connections: {
  C: "OO", 2, 0
  C: "OO", 1, 2
}
)"));
    const Vec3 size = collectGeometry(scene.level, scene.compile().imports).at(0).bounds().size();
    VERIFY_NEAR(glm::distance(size, Vec3(9, 2, 7)), 0, 0.001);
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
    const TestLevel scene = withMesh(path);
    const Compilation compilation = scene.compile();
    const Vec3 size = collectGeometry(scene.level, compilation.imports).at(0).bounds().size();
    VERIFY_NEAR(size.x, width, 0.02);
    VERIFY_NEAR(size.y, height, 0.02);
    VERIFY_BETWEEN(compilation.navMesh->graph().polygons.size(), 20, 10000);
  }
};

THRONG_SUITE(ImportTest);

}  // namespace throng::test

#include "import_test.moc"
