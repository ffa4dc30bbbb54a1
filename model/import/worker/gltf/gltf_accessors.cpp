#include "model/import/worker/gltf/gltf_accessors.h"

#include "model/io/limits.h"

namespace throng::inline model {
namespace {

Refusal badAccessor(const GltfDocument& document, const cgltf_accessor& accessor,
                    const std::string& fault) {
  return invalidGltf("accessor " + std::to_string(&accessor - document.data().accessors) + " " +
                     fault);
}

/// Calls `read(dense, from, to)` to copy element `from` of a plain accessor to place `to`: first
/// for the accessor's own view, and then for its sparse values.
void visitElements(
    GltfDocument& document, const cgltf_accessor& accessor,
    const std::function<void(const cgltf_accessor&, std::size_t, std::size_t)>& read) {
  std::array<cgltf_buffer_view, 3> views{};
  const auto over = [&](cgltf_accessor dense, const cgltf_buffer_view& source,
                        cgltf_buffer_view& view) {
    const ByteView bytes = document.bytesOf(source);
    const std::size_t size = cgltf_calc_size(dense.type, dense.component_type);
    dense.stride = std::max(dense.stride, size);
    if (size == 0 || dense.offset > bytes.size() || size > bytes.size() - dense.offset ||
        dense.count - 1 > (bytes.size() - dense.offset - size) / dense.stride) {
      throw badAccessor(document, accessor, "runs past the end of its view");
    }
    view.data = const_cast<std::uint8_t*>(bytes.data());
    dense.buffer_view = &view;
    dense.is_sparse = 0;
    return dense;
  };
  if (accessor.buffer_view != nullptr && accessor.count > 0) {
    const cgltf_accessor dense = over(accessor, *accessor.buffer_view, views[0]);
    for (std::size_t index = 0; index < dense.count; ++index) {
      read(dense, index, index);
    }
  }
  if (const cgltf_accessor_sparse& sparse = accessor.sparse;
      accessor.is_sparse != 0 && sparse.count > 0) {
    const cgltf_accessor places = over({.component_type = sparse.indices_component_type,
                                        .type = cgltf_type_scalar,
                                        .offset = sparse.indices_byte_offset,
                                        .count = sparse.count},
                                       *sparse.indices_buffer_view, views[1]);
    const cgltf_accessor values = over({.component_type = accessor.component_type,
                                        .normalized = accessor.normalized,
                                        .type = accessor.type,
                                        .offset = sparse.values_byte_offset,
                                        .count = sparse.count},
                                       *sparse.values_buffer_view, views[2]);
    for (std::size_t index = 0; index < sparse.count; ++index) {
      const std::size_t place = cgltf_accessor_read_index(&places, index);
      if (place >= accessor.count) {
        throw badAccessor(document, accessor, "has a sparse index past its end");
      }
      read(values, index, place);
    }
  }
}

void checkAccessor(const GltfDocument& document, const cgltf_accessor& accessor,
                   std::size_t width) {
  if (accessor.component_type == cgltf_component_type_invalid ||
      accessor.type == cgltf_type_invalid || cgltf_num_components(accessor.type) < width) {
    throw badAccessor(document, accessor, "has the wrong type for its use");
  }
  if (accessor.count > 3 * limit::triangles) {
    throw Refusal("it has a list of " + std::to_string(accessor.count) +
                  " items, and the limit is " + std::to_string(limit::triangles) + " triangles");
  }
}

}  // namespace

std::vector<float> readFloats(GltfDocument& document, const cgltf_accessor& accessor,
                              std::size_t width) {
  checkAccessor(document, accessor, width);
  std::vector<float> floats(accessor.count * width);
  visitElements(document, accessor,
                [&](const cgltf_accessor& dense, std::size_t from, std::size_t to) {
                  std::array<float, 16> element{};
                  cgltf_accessor_read_float(&dense, from, element.data(), element.size());
                  for (std::size_t part = 0; part < width; ++part) {
                    // A signed integer has one more negative value than positive, and both of the
                    // last mean -1.
                    floats[to * width + part] =
                        dense.normalized != 0 ? std::max(element[part], -1.0F) : element[part];
                  }
                });
  return floats;
}

std::vector<std::uint32_t> readIndices(GltfDocument& document, const cgltf_accessor& accessor) {
  checkAccessor(document, accessor, 1);
  if (accessor.component_type == cgltf_component_type_r_32f) {
    throw badAccessor(document, accessor, "holds indices as floats");
  }
  std::vector<std::uint32_t> indices(accessor.count);
  visitElements(document, accessor,
                [&](const cgltf_accessor& dense, std::size_t from, std::size_t to) {
                  indices[to] = static_cast<std::uint32_t>(cgltf_accessor_read_index(&dense, from));
                });
  return indices;
}

const cgltf_accessor* findAttribute(std::span<const cgltf_attribute> attributes,
                                    std::string_view name) {
  const auto found = std::ranges::find(attributes, name, &cgltf_attribute::name);
  return found != attributes.end() ? found->data : nullptr;
}

}  // namespace throng::inline model
