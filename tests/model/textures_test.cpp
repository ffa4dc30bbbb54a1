#include "model/io/files.h"
#include "model/io/json.h"
#include "tests/support/checks.h"
#include "tests/support/model_files.h"
#include "tests/support/program.h"

namespace throng::test {
namespace {

/// A triangle whose material has these members, and whose texture is "paint.img". Its second set of
/// coordinates is twice its first, which reaches 0.5.
QString paintedModel(const Scratch& scratch, const QByteArray& image, const QString& texture = {},
                     const QString& material = {}, const QString& factor = "[1, 1, 1, 1]") {
  scratch.write("paint.img", image);
  TestGltf gltf;
  gltf.floats("VEC2", {0, 0, 0, 0.5, 0.5, 0});
  gltf.floats("VEC2", {0, 0, 0, 1, 1, 0});
  gltf.mesh(floorTriangle(), R"("TEXCOORD_0": 0, "TEXCOORD_1": 1)", R"("material": 0)");
  gltf.set(
      R"("nodes": [{"mesh": 0}], "images": [{"uri": "paint.img"}], "textures": [{"source": 0, "sampler": 0}],
              "samplers": [{"wrapS": 33071, "wrapT": 33648}])");
  gltf.add(
      "materials",
      QString(
          R"("pbrMetallicRoughness": {"baseColorFactor": %1, "baseColorTexture": {"index": 0, %2}}, %3)")
          .arg(factor, texture, material));
  return gltf.write(scratch);
}

/// Exports a character with its bone textures, and imports the mesh that is written.
Submesh lookOfExported(const Scratch& scratch, const QString& model) {
  const QString level = scratch.write(
      "hero.throng",
      QByteArray::fromStdString(R"({"format": "throng-level", "version": 1, "objects": {
      "floor": {"type": "Block", "size": [9, 1, 9]}, "person": {"type": "Archetype", "character": "hero"},
      "hero": {"type": "Character", "file": )" +
                                toJson(model.toStdString()) + "}}}"));
  const Outcome outcome =
      runThrong({"export", level, "--format", "textures", "-o", scratch.path("out.json")});
  if (outcome.status != 0) {
    qFatal("%s", outcome.errors.c_str());
  }
  return characterIn(scratch.path("out.1-hero.glb"))->submeshes.at(0);
}

Vec2 greatestUvOf(const Submesh& submesh) {
  Vec2 greatest(-9);
  for (const SkinVertex& vertex : submesh.vertices) {
    greatest = glm::max(greatest, vertex.uv);
  }
  return greatest;
}

/// A TGA file of 2 by 2 pixels with no footer. Its bottom row is blue, and its top row red.
QByteArray tgaFile(bool isRunLength) {
  const QByteArray blue = QByteArray::fromHex("ff0000");
  const QByteArray red = QByteArray::fromHex("0000ff");
  return QByteArray::fromHex(isRunLength ? "00000a" : "000002") + QByteArray(9, 0) +
         QByteArray::fromHex("020002001800") +
         (isRunLength ? "\x81" + blue + "\x81" + red : blue + blue + red + red);
}

}  // namespace

class TexturesTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void theNamedSetOfCoordinatesIsTransformed_data() {
    QTest::addColumn<QString>("texture");
    QTest::addColumn<QPointF>("greatest");
    const QString transform = R"("extensions": {"KHR_texture_transform": {%1}})";
    QTest::newRow("plain") << "" << QPointF(0.5, 0.5);
    QTest::newRow("second set") << R"("texCoord": 1)" << QPointF(1, 1);
    QTest::newRow("scaled") << transform.arg(R"("scale": [2, 2])") << QPointF(1, 1);
    QTest::newRow("set in the transform")
        << transform.arg(R"("texCoord": 1, "offset": [1, 2])") << QPointF(2, 3);
    QTest::newRow("turned") << transform.arg(R"("rotation": 1.5707963, "scale": [2, 4])")
                            << QPointF(2, 0);
  }

  void theNamedSetOfCoordinatesIsTransformed() {
    QFETCH(QString, texture);
    QFETCH(QPointF, greatest);
    const Scratch scratch;
    const Submesh look = lookOfExported(scratch, paintedModel(scratch, plainPng(), texture));
    VERIFY_NEAR(glm::distance(greatestUvOf(look), Vec2(greatest.x(), greatest.y())), 0, 1e-5);
    QCOMPARE(look.texture->sampling.wrap, (std::array{Wrap::Clamp, Wrap::Mirror}));
  }

  void anOpaqueMaterialKeepsItsTintAndHasNoHoles() {
    const Scratch scratch;
    const Submesh look = lookOfExported(
        scratch, paintedModel(scratch, plainPng(0x00ffffff), {}, {}, "[1, 0, 0, 1]"));
    VERIFY_NEAR(glm::distance(look.vertices[0].color, Vec3(1, 0, 0)), 0, 1e-3);
    QCOMPARE(look.texture->sampling.alphaCutoff, 0.0F);
    QCOMPARE(QImage::fromData(look.texture->preview).pixel(0, 0), 0xffffffffU);
    QVERIFY(!look.isDoubleSided);
  }

  void aMaskKeepsItsCutoff() {
    const Scratch scratch;
    const QString model =
        paintedModel(scratch, plainPng(0x10ffffff), {},
                     R"("alphaMode": "MASK", "alphaCutoff": 0.4)", "[1, 1, 1, 0.5]");
    QCOMPARE(lookOfExported(scratch, model).texture->sampling.alphaCutoff, 0.8F);
  }

  void vertexColoursAndBothSidesAreKept() {
    const Scratch scratch;
    TestGltf gltf;
    gltf.floats("VEC4", {0, 0, 0.5, 1, 0, 0, 0.5, 1, 0, 0, 0.5, 1});
    gltf.mesh(floorTriangle(), R"("COLOR_0": 0)", R"("material": 0)");
    const QString model =
        gltf.set(R"("nodes": [{"mesh": 0}], "materials": [{"doubleSided": true}])").write(scratch);
    const Vec3 inSrgb(0, 0, 0.7354F);
    const Submesh look = lookOfExported(scratch, model);
    VERIFY_NEAR(glm::distance(look.vertices[0].color, inSrgb), 0, 1e-3);
    VERIFY_NEAR(glm::distance(shapeIn(model)->surfaces[0].colors.at(0), inSrgb), 0, 1e-3);
    QVERIFY(look.isDoubleSided);
  }

  void tgaIsReadPlainOrRunLength() {
    for (const bool isRunLength : {false, true}) {
      const Scratch scratch;
      const QImage image = QImage::fromData(
          lookOfExported(scratch, paintedModel(scratch, tgaFile(isRunLength))).texture->file,
          "PNG");
      QCOMPARE(std::pair(image.pixel(1, 0), image.pixel(1, 1)),
               std::pair(0xffff0000U, 0xff0000ffU));
    }
  }

  void aVastTextureIsKeptWholeAndPreviewedSmall() {
    // Decoded, this passes the 256 MB that Qt allows by default.
    QImage image(16384, 4200, QImage::Format_Mono);
    image.fill(1);
    const Scratch scratch;
    const QByteArray file = encodeImage(image);
    const TexturePtr texture = characterIn(paintedModel(scratch, file))->submeshes.at(0).texture;
    QVERIFY(texture && texture->file == file);
    QCOMPARE(QImage::fromData(texture->preview).size(), QSize(2048, 2048));
  }

  void aTextureThatCannotBeUsedIsAProblem_data() {
    QTest::addColumn<QByteArray>("image");
    QTest::newRow("is damaged, or is not PNG") << QByteArray("not a picture");
    QTest::newRow("is damaged") << plainPng().left(50);
    QImage wide(16385, 1, QImage::Format_Mono);
    wide.fill(0);
    QTest::newRow("is 16385 by 1 pixels, and the limit is 16384") << encodeImage(wide);
  }

  void aTextureThatCannotBeUsedIsAProblem() {
    QFETCH(QByteArray, image);
    const Scratch scratch;
    const QString model = paintedModel(scratch, image);
    TestLevel scene = withMesh(model, TestLevel::plaza());
    scene.add(R"("hero": {"type": "Character", "file": )" + toJson(model.toStdString()) + "}");
    const std::string text =
        std::string("\"paint.img\" is left out, since it ") + QTest::currentDataTag();
    Ids objects;
    for (const Problem& problem : scene.compile().problems) {
      if (problem.message.find(text) != std::string::npos) {
        objects.push_back(problem.object);
      }
    }
    QCOMPARE(objects, Ids({"mesh", "hero"}));
  }

  void aPackSaysHowToSampleEachPart() {
    const Scratch scratch;
    lookOfExported(
        scratch, paintedModel(scratch, plainPng(0x10ffffff), {},
                              R"("alphaMode": "MASK", "alphaCutoff": 0.25, "doubleSided": true)"));
    QCOMPARE(runThrong({"export", scratch.path("hero.throng"), "-o", scratch.path("a.throngpack")})
                 .status,
             0);
    const QByteArray bytes = contentOf(scratch.path("a.throngpack"));
    const PackPtr pack = *loadPack(viewOf(bytes));
    const PackedMesh::Part& part = pack->meshes.at(1).parts.at(0);
    QVERIFY(part.isDoubleSided && part.sampling == Sampling({0.25F, {Wrap::Clamp, Wrap::Mirror}}));
  }
};

THRONG_SUITE(TexturesTest);

}  // namespace throng::test

#include "textures_test.moc"
