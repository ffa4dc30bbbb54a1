#pragma once

#include <map>
#include <span>

#include <cgltf.h>
#include <nlohmann/json.hpp>

#include "model/import/worker/scene/import_context.h"
#include "model/import/worker/scene/refusal.h"
#include "simcore/base/hash.h"

namespace throng::inline model {

/// A parsed glTF 2 file, and the bytes that it refers to. Those are read and checked as they are
/// asked for, so a fault in a part that Throng does not use stops nothing.
class GltfDocument {
 public:
  /// Returns null for a file that is not glTF, or is of version 1.
  static std::unique_ptr<GltfDocument> open(ImportContext& context);

  GltfDocument(QByteArray file, ImportContext& context)
      : file_(std::move(file)), context_(context) {}

  const cgltf_data& data() const { return *data_; }
  ImportContext& context() const { return context_; }

  /// Returns a view's bytes, decompressed.
  ByteView bytesOf(const cgltf_buffer_view& view);

 private:
  ByteView bytesOf(const cgltf_buffer& buffer, std::size_t offset, std::size_t size);

  QByteArray file_;
  ImportContext& context_;
  std::unique_ptr<cgltf_data, void (*)(cgltf_data*)> data_{nullptr, cgltf_free};
  std::map<const cgltf_buffer*, QByteArray> buffers_;
  std::map<const cgltf_buffer_view*, Bytes> decompressed_;
};

inline Refusal invalidGltf(const std::string& fault) {
  return Refusal("it is not valid glTF: " + fault);
}

/// Returns a string of the file with its JSON escapes undone, or `otherwise` for none.
std::string textOf(const char* raw, const std::string& otherwise = {});

/// Returns the bytes in a `data:` URI, or nothing if it names a file.
std::optional<QByteArray> dataIn(const std::string& uri);

/// Returns an extension that cgltf does not parse itself, or an empty object.
nlohmann::json extensionIn(std::span<const cgltf_extension> extensions, std::string_view name);

}  // namespace throng::inline model
