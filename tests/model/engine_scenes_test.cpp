#include "model/document/level_file.h"
#include "model/document/resolve.h"
#include "model/edit/node_anchors.h"
#include "tests/support/checks.h"
#include "tests/support/model_files.h"
#include "tests/support/program.h"

namespace throng::test {
namespace {

std::vector<std::string> drawnPartsOf(const QString& path) {
  std::vector<std::string> names;
  for (const ShapePtr shape = shapeIn(path); const Surface& surface : shape->surfaces) {
    if (surface.isDrawn) {
      names.push_back(surface.names.front());
    }
  }
  return names;
}

/// A model with a small post at the side of the way that `walkersPast` uses.
TestGltf postBesideTheWay() {
  TestGltf gltf;
  gltf.box("Post", {3, 0, 4}, {3.2, 2, 4.2});
  return gltf;
}

QString yardWithSpot(const Scratch& scratch, const QString& spot) {
  TestGltf gltf;
  gltf.box("Yard", {-9, -1, -9}, {9, 0, 9});
  gltf.add("nodes", spot);
  return gltf.write(scratch);
}

QString floorFacingDown(const Scratch& scratch, TestGltf gltf = {}) {
  gltf.add("nodes", QString(R"("name": "Floor", "mesh": %1)")
                        .arg(gltf.mesh({{-9, 0, -9}, {30, 0, -9}, {-9, 0, 30}})));
  return gltf.write(scratch);
}

std::optional<Problem> problemIn(const TestLevel& scene, const std::string& code) {
  const Problems problems = scene.compile().problems;
  const auto found = std::ranges::find(problems, code, &Problem::code);
  return found != problems.end() ? std::optional(*found) : std::nullopt;
}

void editScene(TestLevel& scene, const std::function<void(Transaction&)>& change) {
  Document document;
  document.replace(scene.level);
  Transaction edit(document, "Edit");
  change(edit);
  scene.level = edit.level();
}

}  // namespace

class EngineScenesTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aCollisionMeshBlocksTheWayAndIsNotDrawn_data() {
    QTest::addColumn<bool>("isDrawn");
    for (const char* name : {"UCX_Post_01", "ubx_Fence", "Wall-colonly", "Wall_ColOnly.001",
                             "Wall-convcolonly", "Post-col"}) {
      QTest::newRow(name) << false;
    }
    for (const char* name : {"Wall-col", "Post_col", "Protocolonly"}) {
      QTest::newRow(name) << true;
    }
  }

  void aCollisionMeshBlocksTheWayAndIsNotDrawn() {
    QFETCH(bool, isDrawn);
    TestGltf gltf = postBesideTheWay();
    gltf.box(QTest::currentDataTag(), {0, 0, -5}, {1, 3, 5});
    const QString path = gltf.write(scratch_);
    QCOMPARE(drawnPartsOf(path).size(), isDrawn ? 2U : 1U);
    QCOMPARE(walkersPast(path), 0);
  }

  void aCollisionMeshStandsInForItsOwnerAndTakesItsRules() {
    TestGltf gltf;
    gltf.box("Curtain", {0, 0, -5}, {1, 3, 5});
    gltf.box("UCX_Curtain_00", {0, 0, -5}, {1, 3, -3});
    QCOMPARE(walkersPast(gltf.write(scratch_)), 10);
    TestLevel scene = withMesh(gltf.write(scratch_));
    scene.set("mesh", R"("nodeRules": [{"pattern": "Curtain", "role": "seeThrough"}])");
    const GeometryInstance instance = collectGeometry(scene.level, scene.compile().imports).at(0);
    QVERIFY(instance.roleOf(0) == PartRole::Ignore && instance.roleOf(1) == PartRole::SeeThrough);
    QCOMPARE(trianglesIn(characterIn(gltf.write(scratch_))->submeshes), 12U);

    // Another mesh of the same name, elsewhere, has no collision mesh.
    gltf.box("Curtain", {4, 0, -5}, {5, 3, 5});
    QCOMPARE(walkersPast(gltf.write(scratch_)), 0);
  }

  void aConvexColliderFillsItsGaps() {
    for (const char* name : {"Gate-colonly", "Gate-convcolonly"}) {
      TestGltf gltf = postBesideTheWay();
      std::vector<Vec3> corners = boxCorners({0, 0, -5}, {1, 3, -2});
      std::ranges::copy(boxCorners({0, 0, 2}, {1, 3, 5}), std::back_inserter(corners));
      gltf.add("nodes", QString(R"("mesh": %1, "name": "%2")").arg(gltf.mesh(corners)).arg(name));
      QCOMPARE(walkersPast(gltf.write(scratch_)), name == std::string("Gate-colonly") ? 10 : 0);
    }
  }

  void physicsShapesBlockTheWay_data() {
    QTest::addColumn<QString>("shape");
    QTest::addColumn<QString>("use");
    QTest::addColumn<int>("walkers");
    const QString box = R"("type": "box", "box": {"size": [1, 6, 10]})";
    const QString omi = R"("OMI_physics_body": {"collider": {"shape": 0}})";
    const QString khronos =
        R"("KHR_physics_rigid_bodies": {"collider": {"geometry": {"shape": 0}}})";
    QTest::newRow("box") << box << omi << 0;
    QTest::newRow("trigger") << box << R"("OMI_physics_body": {"trigger": {"shape": 0}})" << 10;
    QTest::newRow("small ball") << R"("type": "sphere", "sphere": {"radius": 1})" << omi << 10;
    QTest::newRow("capsule") << R"("type": "capsule", "capsule": {"radius": 5, "height": 16})"
                             << omi << 0;
    QTest::newRow("mesh") << R"("type": "trimesh", "trimesh": {"mesh": 1})" << omi << 0;
    QTest::newRow("cylinder")
        << R"("type": "cylinder", "cylinder": {"radiusTop": 5, "radiusBottom": 5, "height": 6})"
        << khronos << 0;
  }

  void physicsShapesBlockTheWay() {
    QFETCH(QString, shape);
    QFETCH(QString, use);
    TestGltf gltf = postBesideTheWay();
    gltf.mesh(boxCorners({0, 0, -5}, {1, 3, 5}));
    gltf.set(
        QString(
            R"("extensions": {"OMI_physics_shape": {"shapes": [{%1}]}, "KHR_implicit_shapes": {"shapes": [{%1}]}})")
            .arg(shape));
    gltf.add("nodes", R"("extensions": {)" + use + "}");
    const QString path = gltf.write(scratch_);
    QCOMPARE(drawnPartsOf(path), std::vector<std::string>{"Post"});
    QTEST(walkersPast(path), "walkers");
  }

  void coarseLodsAndUnwantedNodesAreLeftOut() {
    TestGltf gltf;
    for (const char* name :
         {"Tree_LOD2", "Tree_LOD1", "Rock_LOD3", "Draft-noimp", "Wall-occonly"}) {
      gltf.box(name, Vec3(0), Vec3(1));
    }
    QCOMPARE(drawnPartsOf(gltf.write(scratch_)),
             (std::vector<std::string>{"Tree_LOD1", "Rock_LOD3"}));
  }

  void anObjectFollowsItsEmptyNodeAndKeepsItsOffset() {
    const QString path = yardWithSpot(scratch_, R"("name": "Stall", "translation": [1, 0, 2])");
    TestLevel scene = withMesh(path);
    scene.set("mesh", R"("position": [100, 0, 0], "rotation": [0, 90, 0], "scale": 2)");
    Id stall;
    editScene(scene, [&](Transaction& edit) {
      const ShapePtr shape = shapeIn(path);
      stall = createAtNodes(edit, "mesh", *shape, freeNodesOf(edit.level(), "mesh", *shape),
                            "Destination")
                  .at(0);
    });
    QCOMPARE(positionOf(scene.level, stall), Vec3(104, 0, -2));
    QVERIFY(freeNodesOf(scene.level, "mesh", *shapeIn(path)).empty());
    QVERIFY(followNodes(scene.level, scene.compile().imports).empty());

    scene.set(stall, R"("position": [104.5, 0, -2])");
    yardWithSpot(
        scratch_,
        R"("name": "Stall", "translation": [3, 0, 2], "rotation": [0, 0.38268, 0, 0.92388])");
    const Compilation build = scene.compile();
    QCOMPARE(build.pack->destinations.at(0).position, Vec3(104.5, 0, -6));
    VERIFY_NEAR(build.pack->destinations.at(0).yaw(), 135, 0.1);
    QVERIFY(followNodes(*build.level, build.imports).empty());

    yardWithSpot(scratch_, R"("name": "Renamed")");
    QCOMPARE(problemIn(scene, "missing-node").value().object, stall);
  }

  void aFloorThatFacesDownIsAProblemWithAFix() {
    TestLevel scene = withMesh(floorFacingDown(scratch_));
    const Problem problem = problemIn(scene, "floor-faces-down").value();
    VERIFY_CONTAINS(problem.message, "its part \"Floor\" faces down");
    editScene(scene, problem.fix.apply);
    QVERIFY(scene.compile().navMesh->snap(Vec3(0)).isValid());
    QVERIFY(!problemIn(scene, "floor-faces-down"));
  }

  void aCeilingIsNotTakenForAFloorUntilAMarkerStandsOnIt() {
    TestGltf cellar;
    cellar.box("Cellar", {-40, -9, -40}, {40, -8, 40});
    TestLevel scene = withMesh(floorFacingDown(scratch_, cellar));
    QVERIFY(!problemIn(scene, "floor-faces-down"));
    QVERIFY(problemIn(scene.add(R"("spot": {"type": "Destination"})"), "floor-faces-down"));
  }

  void theLevelExportsAsItIsPlacedAndBakesTheSame() {
    TestGltf gltf = postBesideTheWay();
    gltf.box("Wall-colonly", {0, 0, -5}, {1, 3, 5});
    TestLevel scene = withMesh(gltf.write(scratch_),
                               TestLevel::plaza(R"("steps": {"type": "Block", "name": "Steps",
        "shape": "stairs", "color": "#ff0000", "size": [2, 1, 3], "position": [9, 0.5, 4], "rotation": [0, 30, 0]})"));
    scene.set("mesh", R"("position": [-7, 0, 1], "rotation": [0, 45, 0], "scale": 1.5)");
    const QString level = scratch_.write("level.throng", formatLevel(scene.level, {}).c_str());
    QCOMPARE(
        runThrong({"export", level, "--format", "level", "-o", scratch_.path("out.glb")}).status,
        0);

    const ShapePtr shape = shapeIn(scratch_.path("out.glb"));
    std::size_t part = 0;
    for (const GeometryInstance& instance : collectGeometry(scene.level, scene.compile().imports)) {
      for (const Surface& surface : instance.shape->surfaces) {
        const Surface& exported = shape->surfaces.at(part++);
        QCOMPARE(exported.indices.size(), surface.indices.size());
        QCOMPARE(exported.isDrawn, surface.isDrawn);
        VERIFY_NEAR(glm::distance(exported.color, surface.color), 0, 1e-3);
        for (std::size_t at = 0; at < surface.indices.size(); ++at) {
          VERIFY_NEAR(glm::distance(exported.vertices[exported.indices[at]],
                                    transformPoint(instance.transform,
                                                   surface.vertices[surface.indices[at]])),
                      0, 1e-4);
        }
      }
    }
    QCOMPARE(shape->surfaces.size(), part);
    QCOMPARE(shape->surfaces.back().names.front(), "Steps");
  }

 private:
  Scratch scratch_;
};

THRONG_SUITE(EngineScenesTest);

}  // namespace throng::test

#include "engine_scenes_test.moc"
