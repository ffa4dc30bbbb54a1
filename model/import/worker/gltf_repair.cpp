#include "model/import/worker/gltf_repair.h"

#include <QDir>
#include <QFileInfo>
#include <QUrl>
#include <QtEndian>
#include <map>
#include <set>
#include <span>

#include <nlohmann/json.hpp>

#include "model/io/files.h"

namespace throng::inline model {
namespace {

using Json = nlohmann::json;

constexpr int floatType = 5126;
constexpr qsizetype jsonStart = 20;

template <class Integer>
float numberAt(const char* bytes, bool isNormalized) {
  const auto number = static_cast<float>(qFromLittleEndian<Integer>(bytes));
  return isNormalized ? std::max(-1.0F, number / std::numeric_limits<Integer>::max()) : number;
}

class Repair {
 public:
  /// `binary` is a GLB's second chunk.
  Repair(Json& gltf, const QDir& folder, const QByteArray& binary) : gltf_(gltf), folder_(folder) {
    if (!binary.isEmpty()) {
      buffers_[0] = binary;
    }
  }

  /// Returns false if nothing needed repair.
  bool run() {
    for (const std::size_t accessor : accessorsOfFloats()) {
      makeFloats(gltf_.at("accessors").at(accessor));
    }
    for (std::size_t skin = 0; gltf_.contains("skins") && skin < gltf_["skins"].size(); ++skin) {
      addBindMatrices(gltf_["skins"][skin]);
    }
    const bool hadWebp = exposeWebpTextures();
    if (added_.isEmpty()) {
      return hadWebp;
    }
    gltf_["buffers"].push_back(
        {{"byteLength", added_.size()},
         {"uri", "data:application/octet-stream;base64," + added_.toBase64().toStdString()}});
    return true;
  }

 private:
  bool exposeWebpTextures() {
    const Json::json_pointer webp("/extensions/EXT_texture_webp/source");
    bool isChanged = false;
    for (std::size_t index = 0; gltf_.contains("textures") && index < gltf_["textures"].size();
         ++index) {
      if (Json& texture = gltf_["textures"].at(index);
          texture.contains(webp) && !texture.contains("source")) {
        texture["source"] = texture.at(webp);
        isChanged = true;
      }
    }
    return isChanged;
  }

  std::set<std::size_t> accessorsOfFloats() const {
    std::set<std::size_t> accessors;
    for (const Json& mesh : gltf_.value("meshes", Json::array())) {
      for (const Json& primitive : mesh.at("primitives")) {
        for (const auto& attribute : primitive.at("attributes").items()) {
          if (!attribute.key().starts_with("JOINTS") && !attribute.key().starts_with("COLOR")) {
            accessors.insert(attribute.value().get<std::size_t>());
          }
        }
      }
    }
    for (const Json& animation : gltf_.value("animations", Json::array())) {
      for (const Json& sampler : animation.at("samplers")) {
        accessors.insert(sampler.at("output").get<std::size_t>());
      }
    }
    return accessors;
  }

  const QByteArray& bufferAt(std::size_t index) {
    if (!buffers_.contains(index)) {
      const auto uri = QByteArray::fromStdString(gltf_.at("buffers").at(index).value("uri", ""));
      if (uri.startsWith("data:")) {
        buffers_[index] = QByteArray::fromBase64(uri.mid(uri.indexOf(',') + 1));
      } else if (const auto file = readFile(folder_.filePath(QUrl::fromPercentEncoding(uri)))) {
        buffers_[index] = *file;
      }
    }
    return buffers_[index];
  }

  void makeFloats(Json& accessor) {
    using Reader = float (*)(const char*, bool);
    static const std::map<int, std::pair<std::size_t, Reader>> types = {
        {5120, {1, numberAt<qint8>}},
        {5121, {1, numberAt<quint8>}},
        {5122, {2, numberAt<qint16>}},
        {5123, {2, numberAt<quint16>}}};
    static const std::map<std::string, std::size_t> widths = {
        {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}};
    if (!types.contains(accessor.at("componentType")) || !accessor.contains("bufferView")) {
      return;
    }
    const auto [size, read] = types.at(accessor.at("componentType"));
    const std::size_t width = widths.at(accessor.at("type"));
    const Json view = gltf_.at("bufferViews").at(accessor.at("bufferView").get<std::size_t>());
    const QByteArray& buffer = bufferAt(view.at("buffer"));
    const std::size_t first =
        view.value("byteOffset", 0U) + std::size_t{accessor.value("byteOffset", 0U)};
    const std::size_t stride = std::max<std::size_t>(view.value("byteStride", 0U), size * width);
    const bool isNormalized = accessor.value("normalized", false);
    std::vector<float> numbers;
    for (std::size_t item = 0; item < accessor.at("count"); ++item) {
      if (first + item * stride + width * size > static_cast<std::size_t>(buffer.size())) {
        throw std::out_of_range("an accessor runs past the end of its buffer");
      }
      for (std::size_t part = 0; part < width; ++part) {
        numbers.push_back(
            read(buffer.constData() + first + item * stride + part * size, isNormalized));
      }
    }
    accessor = addAccessor(numbers, accessor.at("type"), accessor.at("count"));
  }

  void addBindMatrices(Json& skin) {
    if (skin.contains("inverseBindMatrices")) {
      return;
    }
    std::vector<float> identities(16 * skin.at("joints").size());
    for (std::size_t at = 0; at < identities.size(); ++at) {
      identities[at] = at % 16 % 5 == 0 ? 1 : 0;
    }
    skin["inverseBindMatrices"] = gltf_.at("accessors").size();
    gltf_["accessors"].push_back(addAccessor(identities, "MAT4", identities.size() / 16));
  }

  Json addAccessor(const std::vector<float>& numbers, const Json& type, std::size_t count) {
    const auto size = static_cast<qsizetype>(std::span(numbers).size_bytes());
    gltf_["bufferViews"].push_back({{"buffer", gltf_.at("buffers").size()},
                                    {"byteOffset", added_.size()},
                                    {"byteLength", size}});
    added_.append(reinterpret_cast<const char*>(numbers.data()), size);
    return {{"bufferView", gltf_["bufferViews"].size() - 1},
            {"componentType", floatType},
            {"count", count},
            {"type", type}};
  }

  Json& gltf_;
  QDir folder_;
  std::map<std::size_t, QByteArray> buffers_;
  QByteArray added_;
};

QByteArray asGlb(const QByteArray& original, QByteArray json, const QByteArray& laterChunks) {
  json.append((4 - json.size() % 4) % 4, ' ');
  QByteArray glb = original.left(jsonStart) + json + laterChunks;
  qToLittleEndian(static_cast<quint32>(glb.size()), glb.data() + 8);
  qToLittleEndian(static_cast<quint32>(json.size()), glb.data() + 12);
  return glb;
}

}  // namespace

Result<QByteArray> repairGltf(const QString& path) {
  const QString suffix = QFileInfo(path).suffix().toLower();
  const auto file = suffix == "gltf" || suffix == "glb" ? readFile(path) : QByteArray();
  if (!file || file->size() < jsonStart) {
    return QByteArray();
  }
  const bool isGlb = file->startsWith("glTF");
  const qsizetype jsonSize =
      isGlb ? qFromLittleEndian<quint32>(file->constData() + 12) : file->size();
  const QByteArray laterChunks = isGlb ? file->mid(jsonStart + jsonSize) : QByteArray();
  Json gltf = Json::parse(file->mid(isGlb ? jsonStart : 0, jsonSize).toStdString(), nullptr, false);
  // Version 1 keeps its accessors by name, and needs none of the repairs.
  if (!gltf.is_object() || (gltf.contains("accessors") && gltf["accessors"].is_object())) {
    return QByteArray();
  }
  try {
    const Json required = gltf.value("extensionsRequired", Json::array());
    if (std::count(required.begin(), required.end(), "EXT_meshopt_compression") > 0) {
      return Error{"it needs EXT_meshopt_compression; export it again without"};
    }
    if (!Repair(gltf, QFileInfo(path).dir(), laterChunks.mid(8)).run()) {
      return QByteArray();
    }
  } catch (const std::exception& fault) {
    return Error{std::string("it is not valid glTF: ") + fault.what()};
  }
  const auto json = QByteArray::fromStdString(gltf.dump());
  return isGlb ? asGlb(*file, json, laterChunks) : json;
}

}  // namespace throng::inline model
