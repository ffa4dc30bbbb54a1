#include "model/import/worker/gltf/gltf_document.h"

#include <meshoptimizer.h>

#include "model/io/files.h"
#include "model/io/limits.h"

namespace throng::inline model {
namespace {

Bytes decompress(const cgltf_meshopt_compression& how, ByteView source) {
  const bool isVertices = how.mode == cgltf_meshopt_compression_mode_attributes;
  const bool isTriangles = how.mode == cgltf_meshopt_compression_mode_triangles;
  const bool isSoundStride = isVertices ? how.stride % 4 == 0 && how.stride > 0 && how.stride <= 256
                                        : how.stride == 2 || how.stride == 4;
  const bool isSoundFilter =
      how.filter == cgltf_meshopt_compression_filter_none ||
      (isVertices &&
       (how.filter == cgltf_meshopt_compression_filter_exponential || how.stride == 8 ||
        (how.filter == cgltf_meshopt_compression_filter_octahedral && how.stride == 4)));
  if (how.mode == cgltf_meshopt_compression_mode_invalid || !isSoundStride || !isSoundFilter ||
      how.count > 3 * limit::triangles || (isTriangles && how.count % 3 != 0)) {
    throw invalidGltf("a view's EXT_meshopt_compression has a wrong mode, stride, filter or count");
  }
  Bytes bytes(how.count * how.stride);
  using Decode = int (*)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
  const Decode decodeIndices =
      isTriangles ? Decode{meshopt_decodeIndexBuffer} : Decode{meshopt_decodeIndexSequence};
  if ((isVertices ? meshopt_decodeVertexBuffer : decodeIndices)(
          bytes.data(), how.count, how.stride, source.data(), source.size()) != 0) {
    throw invalidGltf("its EXT_meshopt_compression data is damaged");
  }
  if (how.filter == cgltf_meshopt_compression_filter_octahedral) {
    meshopt_decodeFilterOct(bytes.data(), how.count, how.stride);
  } else if (how.filter == cgltf_meshopt_compression_filter_quaternion) {
    meshopt_decodeFilterQuat(bytes.data(), how.count, how.stride);
  } else if (how.filter == cgltf_meshopt_compression_filter_exponential) {
    meshopt_decodeFilterExp(bytes.data(), how.count, how.stride);
  }
  return bytes;
}

Refusal refusalOf(cgltf_result result) {
  if (result == cgltf_result_data_too_short) {
    return invalidGltf("it is cut short");
  }
  if (result == cgltf_result_invalid_json) {
    return invalidGltf("its JSON is malformed");
  }
  if (result == cgltf_result_unknown_format) {
    return invalidGltf("its header or its chunks are of an unknown kind");
  }
  return invalidGltf(
      "a value has the wrong type, an index refers to nothing, or a node has two parents");
}

}  // namespace

std::unique_ptr<GltfDocument> GltfDocument::open(ImportContext& context) {
  const QFileInfo& model = context.files.model();
  QFile start(model.filePath());
  const bool isBinary = start.open(QIODevice::ReadOnly) && start.read(4) == "glTF";
  if (!isBinary && !QStringList{"gltf", "glb", "vrm"}.contains(model.suffix().toLower())) {
    return {};
  }
  auto file = readFile(model.filePath());
  if (!file) {
    throw Refusal(file.error().message);
  }
  // The specification lets a reader skip a byte order mark.
  auto document = std::make_unique<GltfDocument>(
      file->startsWith("\xef\xbb\xbf") ? file->mid(3) : std::move(*file), context);
  const cgltf_options options{};
  cgltf_data* data = nullptr;
  const cgltf_result result =
      cgltf_parse(&options, document->file_.constData(), document->file_.size(), &data);
  document->data_.reset(data);
  if (result == cgltf_result_legacy_gltf) {
    return {};
  }
  if (result != cgltf_result_success) {
    throw refusalOf(result);
  }
  return document;
}

ByteView GltfDocument::bytesOf(const cgltf_buffer_view& view) {
  if (view.has_meshopt_compression == 0) {
    return bytesOf(*view.buffer, view.offset, view.size);
  }
  if (!decompressed_.contains(&view)) {
    const cgltf_meshopt_compression& how = view.meshopt_compression;
    decompressed_[&view] = decompress(how, bytesOf(*how.buffer, how.offset, how.size));
  }
  return decompressed_[&view];
}

ByteView GltfDocument::bytesOf(const cgltf_buffer& buffer, std::size_t offset, std::size_t size) {
  const auto [entry, isNew] = buffers_.try_emplace(&buffer);
  if (isNew && buffer.uri != nullptr) {
    const std::string uri = textOf(buffer.uri);
    const auto inside = dataIn(uri);
    const auto content = inside ? *inside : context_.files.read(QString::fromStdString(uri));
    if (!content) {
      throw Refusal(content.error().message);
    }
    entry->second = *content;
  } else if (isNew && &buffer == data_->buffers) {
    entry->second = QByteArray::fromRawData(static_cast<const char*>(data_->bin),
                                            static_cast<qsizetype>(data_->bin_size));
  }
  const ByteView bytes = viewOf(entry->second);
  if (offset > bytes.size() || size > bytes.size() - offset) {
    throw invalidGltf("a view runs past the end of buffer " +
                      std::to_string(&buffer - data_->buffers));
  }
  return bytes.subspan(offset, size);
}

std::string textOf(const char* raw, const std::string& otherwise) {
  if (raw == nullptr || *raw == 0) {
    return otherwise;
  }
  const auto text = nlohmann::json::parse('"' + std::string(raw) + '"', nullptr, false);
  return text.is_string() ? text.get<std::string>() : raw;
}

std::optional<QByteArray> dataIn(const std::string& uri) {
  if (!uri.starts_with("data:")) {
    return {};
  }
  const std::size_t start = uri.find(',') + 1;
  const QByteArray content =
      QByteArray::fromPercentEncoding(QByteArray::fromStdString(uri.substr(start)));
  return uri.substr(0, start).ends_with(";base64,") ? QByteArray::fromBase64(content) : content;
}

nlohmann::json extensionIn(std::span<const cgltf_extension> extensions, std::string_view name) {
  for (const cgltf_extension& extension : extensions) {
    if (extension.name == name) {
      return nlohmann::json::parse(extension.data);
    }
  }
  return nlohmann::json::object();
}

}  // namespace throng::inline model
