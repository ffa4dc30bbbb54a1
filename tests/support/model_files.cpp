#include "tests/support/model_files.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QRegularExpression>

#include "model/io/json.h"
#include "tests/support/run.h"

namespace throng::test {
namespace {

/// A comma at either end is dropped, so that an optional part can be joined on.
QJsonObject objectOf(QString members) {
  static const QRegularExpression strayComma(R"(^\s*,|,\s*$|,\s*(?=}))");
  const QJsonDocument document =
      QJsonDocument::fromJson("{" + members.remove(strayComma).toUtf8() + "}");
  if (!document.isObject()) {
    qFatal("This is not JSON: %s", qPrintable(members));
  }
  return document.object();
}

QByteArray chunkOf(QByteArray content, const QByteArray& kind, char padding) {
  content.append((4 - content.size() % 4) % 4, padding);
  return bytesOfItems<qint32>({static_cast<qint32>(content.size())}) + kind + content;
}

template <class T>
T orFail(const Result<T>& result) {
  if (!result) {
    qFatal("%s", result.error().message.c_str());
  }
  return *result;
}

}  // namespace

int TestGltf::add(const QString& list, const QString& members) {
  QJsonArray items = root_[list].toArray();
  items.append(objectOf(members));
  root_[list] = items;
  return static_cast<int>(items.size()) - 1;
}

TestGltf& TestGltf::set(const QString& members) {
  const QJsonObject more = objectOf(members);
  for (const QString& key : more.keys()) {
    root_[key] = more[key];
  }
  return *this;
}

int TestGltf::view(const QByteArray& bytes, const QString& members) {
  const qsizetype offset = buffer_.size();
  buffer_.append(bytes).append((4 - bytes.size() % 4) % 4, 0);
  return add("bufferViews", QString(R"("buffer": 0, "byteOffset": %1, "byteLength": %2, )")
                                    .arg(offset)
                                    .arg(bytes.size()) +
                                members);
}

int TestGltf::floats(const QString& type, const std::vector<float>& numbers) {
  const std::map<QString, std::size_t> widths = {
      {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
  return add("accessors",
             QString(R"("bufferView": %1, "componentType": 5126, "count": %2, "type": "%3")")
                 .arg(view(bytesOfItems(numbers)))
                 .arg(numbers.size() / widths.at(type))
                 .arg(type));
}

int TestGltf::mesh(const std::vector<Vec3>& corners, const QString& attributes,
                   const QString& members) {
  std::vector<float> numbers;
  for (const Vec3 corner : corners) {
    numbers.insert(numbers.end(), {corner.x, corner.y, corner.z});
  }
  return add("meshes", QString(R"("primitives": [{"attributes": {"POSITION": %1, %2}, %3}])")
                           .arg(floats("VEC3", numbers))
                           .arg(attributes, members));
}

int TestGltf::box(const QString& name, Vec3 low, Vec3 high, const QString& members) {
  return add("nodes",
             QString(R"("mesh": %1, "name": "%2", )").arg(mesh(boxCorners(low, high))).arg(name) +
                 members);
}

QString TestGltf::write(const Scratch& scratch, const QString& name) const {
  QJsonObject root = root_;
  QJsonArray children;
  for (const QJsonValue node : root_["nodes"].toArray()) {
    for (const QJsonValue child : node["children"].toArray()) {
      children.append(child);
    }
  }
  QJsonArray tops;
  for (int node = 0; node < root_["nodes"].toArray().size(); ++node) {
    if (!children.contains(node)) {
      tops.append(node);
    }
  }
  root["scenes"] = QJsonArray{QJsonObject{{"nodes", tops}}};
  root["asset"] = root_.contains("asset") ? root_["asset"] : QJsonObject{{"version", "2.0"}};
  QJsonObject buffer{{"byteLength", buffer_.size()}};
  if (name.endsWith(".gltf")) {
    buffer["uri"] = "data:application/octet-stream;base64," + QString(buffer_.toBase64());
  }
  QJsonArray buffers = root_["buffers"].toArray();
  buffers.prepend(buffer);
  root["buffers"] = buffers;
  const QByteArray text = QJsonDocument(root).toJson(QJsonDocument::Compact);
  if (name.endsWith(".gltf")) {
    return scratch.write(name, text);
  }
  const QByteArray chunks = chunkOf(text, "JSON", ' ') + chunkOf(buffer_, {"BIN", 4}, 0);
  return scratch.write(
      name, "glTF" + bytesOfItems<qint32>({2, static_cast<qint32>(12 + chunks.size())}) + chunks);
}

std::vector<Vec3> floorTriangle() {
  return {{0, 0, 0}, {0, 0, 1}, {1, 0, 0}};
}

std::vector<Vec3> boxCorners(Vec3 low, Vec3 high) {
  std::vector<Vec3> corners;
  for (int axis = 0; axis < 3; ++axis) {
    for (const int side : {0, 1}) {
      for (const Vec2 corner :
           {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 0), Vec2(1, 1), Vec2(0, 1)}) {
        Vec3 share(static_cast<float>(side));
        share[(axis + 1) % 3] = corner[1 - side];
        share[(axis + 2) % 3] = corner[side];
        corners.push_back(glm::mix(low, high, share));
      }
    }
  }
  return corners;
}

QByteArray encodeImage(const QImage& image, const char* format) {
  QBuffer buffer;
  image.save(&buffer, format);
  return buffer.data();
}

QByteArray plainPng(QRgb color) {
  QImage image(4, 4, QImage::Format_ARGB32);
  image.fill(color);
  return encodeImage(image);
}

ShapePtr shapeIn(const QString& path) {
  return orFail(Importer().import(path, {}));
}

ImportedCharacterPtr characterIn(const QString& path) {
  return orFail(Importer().importCharacter(path, {}));
}

std::string refusalOf(const QString& path) {
  const auto shape = Importer().import(path, {});
  return shape ? "" : shape.error().message;
}

TestLevel withMesh(const QString& path, TestLevel scene) {
  return scene.add(R"("mesh": {"type": "Mesh", "file": )" + toJson(path.toStdString()) + "}");
}

int walkersPast(const QString& path) {
  TestLevel scene = withMesh(path, TestLevel::plaza(R"(
    "start": {"type": "Destination", "position": [-8, 0, 0], "nextDestinations": ["end"]},
    "end": {"type": "Destination", "position": [8, 0, 0], "killWhenReached": true},
    "spawner": {"type": "Spawner", "agentList": "people", "spawnPoints": ["start"], "spawnNum": 10,
                "respawnDeadAgents": false})"));
  scene.addBlock({-30, 0, 5}, {30, 3, 6}).addBlock({-30, 0, -6}, {30, 3, -5});
  return Run(scene).until(60).count(EventKind::Reached, "end");
}

}  // namespace throng::test
