#pragma once

#include "model/import/worker/gltf/gltf_document.h"

namespace throng::inline model {

/// Returns an accessor's elements, each as `width` floats, of which it must have at least as many.
/// Quantised numbers are expanded, and sparse ones filled in.
std::vector<float> readFloats(GltfDocument& document, const cgltf_accessor& accessor,
                              std::size_t width);

std::vector<std::uint32_t> readIndices(GltfDocument& document, const cgltf_accessor& accessor);

/// Regroups floats as vectors or matrices.
template <class Item>
std::vector<Item> regroup(std::span<const float> floats) {
  std::vector<Item> items(floats.size_bytes() / sizeof(Item));
  std::ranges::copy(std::as_bytes(floats), std::as_writable_bytes(std::span(items)).begin());
  return items;
}

template <class Item>
std::vector<Item> readItems(GltfDocument& document, const cgltf_accessor& accessor) {
  return regroup<Item>(readFloats(document, accessor, sizeof(Item) / sizeof(float)));
}

/// Returns the attribute that has this name, such as "TEXCOORD_1", or null.
const cgltf_accessor* findAttribute(std::span<const cgltf_attribute> attributes,
                                    std::string_view name);

}  // namespace throng::inline model
