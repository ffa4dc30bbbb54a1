#include "model/import/worker/gltf/draco_mesh.h"

#include <draco/compression/decode.h>

#include "model/import/worker/gltf/gltf_accessors.h"

namespace throng::inline model {

DracoMesh::DracoMesh(GltfDocument& document, const cgltf_primitive& primitive)
    : data_(document.data()), primitive_(primitive) {
  const ByteView bytes = document.bytesOf(*primitive.draco_mesh_compression.buffer_view);
  draco::DecoderBuffer buffer;
  buffer.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  auto mesh = draco::Decoder().DecodeMeshFromBuffer(&buffer);
  if (!mesh.ok()) {
    throw invalidGltf("its Draco data is damaged: " + mesh.status().error_msg_string());
  }
  mesh_ = std::move(mesh).value();
}

std::vector<std::uint32_t> DracoMesh::indices() const {
  std::vector<std::uint32_t> indices;
  for (draco::FaceIndex face(0); face < mesh_->num_faces(); ++face) {
    for (const draco::PointIndex& corner : mesh_->face(face)) {
      indices.push_back(corner.value());
    }
  }
  return indices;
}

std::optional<std::vector<float>> DracoMesh::floatsOf(std::string_view name,
                                                      std::size_t width) const {
  const cgltf_draco_mesh_compression& how = primitive_.draco_mesh_compression;
  const cgltf_accessor* id = findAttribute({how.attributes, how.attributes_count}, name);
  if (id == nullptr) {
    return {};
  }
  // cgltf takes a Draco attribute's id for the index of an accessor.
  const int index =
      mesh_->GetAttributeIdByUniqueId(static_cast<std::uint32_t>(id - data_.accessors));
  if (index < 0) {
    throw invalidGltf("its Draco data has no " + std::string(name));
  }
  draco::PointAttribute& attribute = *mesh_->attribute(index);
  const cgltf_accessor* accessor =
      findAttribute({primitive_.attributes, primitive_.attributes_count}, name);
  attribute.set_normalized(accessor != nullptr && accessor->normalized != 0);
  std::vector<float> floats(mesh_->num_points() * width);
  for (draco::PointIndex point(0); point < mesh_->num_points(); ++point) {
    attribute.ConvertValue(attribute.mapped_index(point), static_cast<std::int8_t>(width),
                           &floats[point.value() * width]);
  }
  return floats;
}

}  // namespace throng::inline model
