#include <numeric>

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

#include "tests/support/checks.h"
#include "tests/support/model_files.h"

namespace throng::test {
namespace {

TestGltf oneTriangle(const QString& node = {}) {
  TestGltf gltf;
  gltf.add("nodes", QString(R"("mesh": %1, )").arg(gltf.mesh(floorTriangle())) + node);
  return gltf;
}

void addMeshOf(TestGltf& gltf, const QString& primitive) {
  gltf.add(
      "nodes",
      QString(R"("mesh": %1)").arg(gltf.add("meshes", R"("primitives": [{)" + primitive + "}]")));
}

/// Returns the height of an animated node in each frame.
std::vector<float> heightsOf(const QString& interpolation, const std::vector<float>& times,
                             const std::vector<float>& heights,
                             const QString& target = R"("node": 0, "path": "translation")") {
  TestGltf gltf = oneTriangle();
  std::vector<float> values;
  for (const float height : heights) {
    values.insert(values.end(), {0, height, 0});
  }
  const int input = gltf.floats("SCALAR", times);
  gltf.add("animations", QString(R"("channels": [{"sampler": 0, "target": {%4}}],
      "samplers": [{"input": %1, "output": %2, "interpolation": "%3"}])")
                             .arg(input)
                             .arg(gltf.floats("VEC3", values))
                             .arg(interpolation, target));
  const Scratch scratch;
  const ImportedCharacterPtr imported = characterIn(gltf.write(scratch));
  std::vector<float> found;
  for (const Joint& key : imported->recordings.at(0).keys) {
    found.push_back(key.position.y);
  }
  return found;
}

}  // namespace

class GltfTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void repeatedNamesAndLampsStopNothing() {
    TestGltf gltf = oneTriangle(R"("name": "Lamp", "children": [1])");
    gltf.set(
        R"("extensionsUsed": ["KHR_lights_punctual"], "extensions": {"KHR_lights_punctual": {"lights": [{"type": "point"}]}},
                "cameras": [{"type": "perspective", "perspective": {"yfov": 1, "znear": 1}}])");
    for (int copy = 0; copy < 2; ++copy) {
      gltf.add(
          "nodes",
          R"("name": "Lamp", "camera": 0, "extensions": {"KHR_lights_punctual": {"light": 0}})");
    }
    const ShapePtr shape = shapeIn(gltf.write(scratch_));
    QCOMPARE(shape->triangleCount(), 1U);
    QVERIFY(shape->emptyNodes.empty() && shape->notes.warnings.empty());
  }

  void bonesOfOneNameStayApart() {
    TestGltf gltf;
    const int joints =
        gltf.add("accessors",
                 QString(R"("bufferView": %1, "componentType": 5121, "count": 3, "type": "VEC4")")
                     .arg(gltf.view(bytesOfItems<qint32>({0, 1, 2}))));
    const int weights = gltf.floats("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
    gltf.mesh(floorTriangle(),
              QString(R"("JOINTS_0": %1, "WEIGHTS_0": %2)").arg(joints).arg(weights));
    gltf.add("nodes", R"("name": "Bone", "children": [1])");
    gltf.add("nodes", R"("name": "Bone", "children": [2], "translation": [0, 1, 0])");
    gltf.add("nodes", R"("name": "Bone", "translation": [0, 1, 0])");
    gltf.add("nodes", R"("mesh": 0, "skin": 0, "translation": [50, 0, 0])");
    gltf.add("skins", R"("joints": [0, 1, 2])");
    const ImportedCharacterPtr imported = characterIn(gltf.write(scratch_));
    QCOMPARE(imported->bones.size(), 3U);
    QCOMPARE(imported->bones[2].name, "Bone#3");
    QCOMPARE(imported->submeshes.at(0).vertices.at(2).bones.x, 2.0F);
    // A skinned mesh is placed by its joints, and not by its own node.
    QCOMPARE(shapeIn(gltf.write(scratch_))->bounds.high, Vec3(1, 2, 1));
  }

  void aWallOfInstancesStopsEveryone() {
    for (const int panels : {3, 5}) {
      TestGltf gltf;
      std::vector<float> places;
      std::vector<float> turns;
      for (int panel = 0; panel < panels; ++panel) {
        places.insert(places.end(), {0, 0, 2.0F * static_cast<float>(panel)});
        turns.insert(turns.end(), {0, std::sqrt(0.5F), 0, std::sqrt(0.5F)});
      }
      const int translations = gltf.floats("VEC3", places);
      gltf.box("Panel", {-1, 0, -0.2}, {1, 3, 0.2},
               QString(R"("translation": [0, 0, -4], "extensions": {"EXT_mesh_gpu_instancing":
          {"attributes": {"TRANSLATION": %1, "ROTATION": %2}}})")
                   .arg(translations)
                   .arg(gltf.floats("VEC4", turns)));
      QCOMPARE(walkersPast(gltf.write(scratch_)), panels == 5 ? 0 : 10);
    }
  }

  void sparseValuesReplaceQuantisedOnesThatHaveAStride() {
    TestGltf gltf;
    const int base =
        gltf.view(bytesOfItems<qint16>({0, 0, 0, 9, 0, 1, 1, 9, 1, 0, 0, 9}), R"("byteStride": 8)");
    const int places = gltf.view(bytesOfItems<quint8>({1, 2}));
    gltf.add(
        "accessors",
        QString(
            R"("bufferView": %1, "componentType": 5122, "count": 3, "type": "VEC3", "sparse": {"count": 2,
        "indices": {"bufferView": %2, "componentType": 5121}, "values": {"bufferView": %3}})")
            .arg(base)
            .arg(places)
            .arg(gltf.view(bytesOfItems<qint16>({0, 5, 2, 3, 0, 0}))));
    addMeshOf(gltf, R"("attributes": {"POSITION": 0})");
    QCOMPARE(shapeIn(gltf.write(scratch_))->bounds.high, Vec3(3, 5, 2));
  }

  void normalisedIntegersEndAtMinusOne() {
    TestGltf gltf;
    gltf.view(bytesOfItems<qint8>({-128, 0, 0, 0, 0, 0, 127, 0, 127, 0, 0, 0}),
              R"("byteStride": 4)");
    gltf.add(
        "accessors",
        R"("bufferView": 0, "componentType": 5120, "normalized": true, "count": 3, "type": "VEC3")");
    addMeshOf(gltf, R"("attributes": {"POSITION": 0})");
    QCOMPARE(shapeIn(gltf.write(scratch_))->bounds.size(), Vec3(2, 0, 1));
  }

  void defaultMorphWeightsApply() {
    for (const bool isOnNode : {false, true}) {
      TestGltf gltf;
      gltf.floats("VEC3", {0, 0, 0, 0, 1, 1, 1, 0, 0});
      gltf.floats("VEC3", {0, 0, 0, 0, 4, 0, 0, 0, 0});
      gltf.add(
          "meshes",
          R"("weights": [1], "primitives": [{"attributes": {"POSITION": 0}, "targets": [{"POSITION": 1}]}])");
      gltf.add("nodes", isOnNode ? R"("mesh": 0, "weights": [0.5])" : R"("mesh": 0)");
      QCOMPARE(shapeIn(gltf.write(scratch_))->bounds.high.y, isOnNode ? 3.0F : 5.0F);
    }
  }

  void stripsAndFansKeepTheirWinding() {
    TestGltf gltf;
    gltf.add("nodes",
             QString(R"("mesh": %1)")
                 .arg(gltf.mesh({{0, 0, 0}, {0, 0, 1}, {1, 0, 0}, {1, 0, 1}}, {}, R"("mode": 5)")));
    gltf.add("nodes",
             QString(R"("mesh": %1)")
                 .arg(gltf.mesh({{0, 0, 0}, {0, 0, 1}, {1, 0, 1}, {1, 0, 0}}, {}, R"("mode": 6)")));
    gltf.add("nodes", QString(R"("mesh": %1)").arg(gltf.mesh(floorTriangle(), {}, R"("mode": 3)")));
    QCOMPARE(shapeIn(gltf.write(scratch_))->vectorAreas, std::vector(2, Vec3(0, 1, 0)));
  }

  void eachInterpolationIsAsSpecified() {
    VERIFY_NEAR(heightsOf("LINEAR", {0, 2}, {0, 8}).at(15), 2, 1e-4);
    const std::vector<float> steps = heightsOf("STEP", {0, 1.0F / 3, 1}, {1, 4, 9});
    QCOMPARE(std::vector({steps.at(9), steps.at(10), steps.at(29), steps.at(30)}),
             std::vector<float>({1, 4, 4, 9}));
    // At a quarter of the way, the weights of the two values and tangents are 27, 5, 4.5 and -1.5
    // in 32.
    VERIFY_NEAR(heightsOf("CUBICSPLINE", {0, 2}, {99, 1, 3, 5, 8, 99}).at(15),
                (27 * 1 + 5 * 8 + 4.5 * 2 * 3 - 1.5 * 2 * 5) / 32, 1e-4);
    VERIFY_NEAR(
        heightsOf(
            "LINEAR", {0, 2}, {0, 8},
            R"("path": "pointer", "extensions": {"KHR_animation_pointer": {"pointer": "/nodes/0/translation"}})")
            .at(30),
        4, 1e-4);
  }

  void meshoptCompressionIsDecoded() {
    const std::vector<Vec3> corners = boxCorners(Vec3(0), {2, 3, 4});
    // The exponential filter has an exponent in the top byte, which is -8 here, over a mantissa.
    std::vector<glm::uvec3> filtered(corners.size());
    std::ranges::transform(corners, filtered.begin(),
                           [](Vec3 corner) { return glm::uvec3(corner * 256.0F) | 0xf8000000U; });
    std::vector<unsigned> indices(corners.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::vector<unsigned char> vertexBytes(
        meshopt_encodeVertexBufferBound(corners.size(), sizeof(Vec3)));
    vertexBytes.resize(meshopt_encodeVertexBuffer(vertexBytes.data(), vertexBytes.size(),
                                                  filtered.data(), corners.size(), sizeof(Vec3)));
    std::vector<unsigned char> indexBytes(
        meshopt_encodeIndexBufferBound(indices.size(), corners.size()));
    indexBytes.resize(meshopt_encodeIndexBuffer(indexBytes.data(), indexBytes.size(),
                                                indices.data(), indices.size()));

    TestGltf gltf;
    gltf.view(bytesOfItems(vertexBytes) + bytesOfItems(indexBytes));
    gltf.set(
        R"("extensionsRequired": ["EXT_meshopt_compression"], "buffers": [{"byteLength": 999}])");
    const QString view =
        R"("buffer": 1, "byteLength": 432, "extensions": {"EXT_meshopt_compression": {"buffer": 0, "count": 36, "byteOffset": %1, "byteLength": %2, %3}})";
    gltf.add("bufferViews",
             view.arg(0)
                 .arg(vertexBytes.size())
                 .arg(R"("byteStride": 12, "mode": "ATTRIBUTES", "filter": "EXPONENTIAL")"));
    gltf.add("bufferViews", view.arg(vertexBytes.size())
                                .arg(indexBytes.size())
                                .arg(R"("byteStride": 2, "mode": "TRIANGLES")"));
    gltf.add("accessors", R"("bufferView": 1, "componentType": 5126, "count": 36, "type": "VEC3")");
    gltf.add("accessors",
             R"("bufferView": 2, "componentType": 5123, "count": 36, "type": "SCALAR")");
    addMeshOf(gltf, R"("attributes": {"POSITION": 0}, "indices": 1)");
    const ShapePtr shape = shapeIn(gltf.write(scratch_, "packed.glb"));
    QCOMPARE(shape->triangleCount(), 12U);
    QCOMPARE(shape->bounds.high, Vec3(2, 3, 4));
  }

  void dracoCompressionIsDecoded() {
    const std::vector<Vec3> corners = boxCorners(Vec3(0), {2, 3, 4});
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(12);
    const int positions =
        builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    for (std::size_t face = 0; face < 12; ++face) {
      builder.SetAttributeValuesForFace(positions, draco::FaceIndex(face), &corners[3 * face],
                                        &corners[3 * face + 1], &corners[3 * face + 2]);
    }
    draco::EncoderBuffer encoded;
    QVERIFY(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &encoded).ok());
    for (const std::size_t lost : {0, 40}) {
      TestGltf gltf;
      gltf.set(R"("extensionsRequired": ["KHR_draco_mesh_compression"])");
      gltf.view({encoded.data(), static_cast<qsizetype>(encoded.size() - lost)});
      gltf.add("accessors", R"("componentType": 5126, "count": 8, "type": "VEC3")");
      addMeshOf(
          gltf,
          R"("attributes": {"POSITION": 0}, "extensions": {"KHR_draco_mesh_compression": {"bufferView": 0, "attributes": {"POSITION": 0}}})");
      if (lost > 0) {
        VERIFY_CONTAINS(refusalOf(gltf.write(scratch_)), "its Draco data is damaged");
      } else {
        const ShapePtr shape = shapeIn(gltf.write(scratch_));
        QCOMPARE(shape->triangleCount(), 12U);
        QCOMPARE(shape->bounds.high, Vec3(2, 3, 4));
      }
    }
  }

  void aHiddenNodeAndItsChildrenAreLeftOut() {
    TestGltf gltf = oneTriangle();
    gltf.box("Off", Vec3(0), Vec3(5),
             R"("children": [2], "extensions": {"KHR_node_visibility": {"visible": false}})");
    gltf.box("Child", Vec3(0), Vec3(5));
    QCOMPARE(shapeIn(gltf.write(scratch_))->triangleCount(), 1U);
  }

  void aVrmIsABinaryGltf() {
    TestGltf gltf = oneTriangle();
    gltf.set(R"("extensionsUsed": ["VRMC_vrm"], "extensions": {"VRMC_vrm": {}})");
    const ImportedCharacterPtr imported = characterIn(gltf.write(scratch_, "avatar.vrm"));
    QCOMPARE(trianglesIn(imported->submeshes), 1U);
    QVERIFY(imported->notes.warnings.empty());
  }

  void jsonMayBeWrittenInAnyValidWay() {
    QByteArray text = contentOf(oneTriangle(R"("name": "NAME")").write(scratch_));
    text.replace("NAME", R"(Caf\u00e9 \"\ud83d\ude00\")")
        .replace(R"("count":3)", R"("count":30e-1)")
        .replace("application/", "application\\/");
    const ShapePtr shape = shapeIn(scratch_.write("odd.gltf", "\xef\xbb\xbf" + text));
    QCOMPARE(shape->triangleCount(), 1U);
    QCOMPARE(shape->surfaces[0].names[0], "Café \"😀\"");
  }

  void anUnknownExtensionIsRefusedByNameOrListed() {
    TestGltf gltf = oneTriangle();
    gltf.set(R"("extensionsUsed": ["KHR_materials_sheen", "ACME_more_walls"])");
    const Problems problems = withMesh(gltf.write(scratch_), TestLevel::plaza()).compile().problems;
    QCOMPARE(std::ranges::count(problems, "ignored-extension", &Problem::code), 1);
    VERIFY_CONTAINS(std::ranges::find(problems, "ignored-extension", &Problem::code)->message,
                    "ACME_more_walls");
    gltf.set(R"("extensionsRequired": ["KHR_materials_sheen", "ACME_more_walls"])");
    VERIFY_CONTAINS(refusalOf(gltf.write(scratch_)), "it needs the extension ACME_more_walls");
  }

  void aSceneMayListANodeThatHasAParent() {
    TestGltf gltf;
    gltf.box("Bag", Vec3(0), Vec3(1));
    gltf.add("nodes", R"("children": [0], "translation": [5, 0, 0])");
    const QByteArray text = contentOf(gltf.write(scratch_));
    for (const auto& [nodes, x] : {std::pair("[0]", 0.0F), std::pair("[0,1]", 5.0F)}) {
      const QByteArray listed =
          QByteArray(text).replace(R"("nodes":[1])", R"("nodes":)" + QByteArray(nodes));
      const ShapePtr shape = shapeIn(scratch_.write(QString("listed%1.gltf").arg(x), listed));
      QCOMPARE(shape->surfaces.size(), 1U);
      QCOMPARE(shape->bounds.low.x, x);
    }
  }

  void aTriangleOutOfRangeIsLeftOutAndListed() {
    TestGltf gltf;
    const int view = gltf.view(bytesOfItems<std::uint16_t>({0, 1, 2, 0, 1, 255}));
    const int indices =
        gltf.add("accessors",
                 QString(R"("bufferView": %1, "componentType": 5123, "count": 6, "type": "SCALAR")")
                     .arg(view));
    gltf.mesh(floorTriangle(), {}, QString(R"("indices": %1)").arg(indices));
    gltf.add("nodes", R"("mesh": 0)");
    const ShapePtr shape = shapeIn(gltf.write(scratch_));
    QCOMPARE(shape->surfaces.at(0).indices.size(), 3U);
    QCOMPARE(shape->notes.warnings.at(0).code, "bad-triangles");
  }

  void aBrokenFileIsRefusedWithItsCause_data() {
    QTest::addColumn<QByteArray>("from");
    QTest::addColumn<QByteArray>("to");
    const auto row = [](const char* cause, const char* from, const char* to) {
      QTest::newRow(cause) << QByteArray(from) << QByteArray(to);
    };
    row("accessor 0 runs past the end of its view", R"("count":3)", R"("count":4)");
    row("a view runs past the end of buffer 0", R"("byteOffset":0)", R"("byteOffset":4)");
    row("accessor 0 has the wrong type", "VEC3", "VEC2");
    row("an index refers to nothing", R"("mesh":0)", R"("mesh":7)");
    row("its JSON is malformed", R"("meshes":[)", R"("meshes":)");
    row("it needs glTF 3.0", "2.0", "3.0");
    row("gone.bin: there is no such file", R"("uri":")", R"("uri":"gone.bin","name":")");
  }

  void aBrokenFileIsRefusedWithItsCause() {
    QFETCH(QByteArray, from);
    QFETCH(QByteArray, to);
    VERIFY_CONTAINS(refusalOf(scratch_.write(
                        "broken.gltf", contentOf(oneTriangle().write(scratch_)).replace(from, to))),
                    QTest::currentDataTag());
  }

 private:
  Scratch scratch_;
};

THRONG_SUITE(GltfTest);

}  // namespace throng::test

#include "gltf_test.moc"
