#include "model/import/worker/gltf/gltf_extensions.h"

#include <algorithm>

namespace throng::inline model {
namespace {

// docs/importing.md has the same two lists. An entry that ends with "_" stands for a family.
constexpr std::array readExtensions = {"EXT_mesh_gpu_instancing",
                                       "EXT_meshopt_compression",
                                       "EXT_texture_webp",
                                       "KHR_animation_pointer",
                                       "KHR_draco_mesh_compression",
                                       "KHR_implicit_shapes",
                                       "KHR_materials_pbrSpecularGlossiness",
                                       "KHR_mesh_quantization",
                                       "KHR_node_visibility",
                                       "KHR_physics_rigid_bodies",
                                       "KHR_texture_transform",
                                       "OMI_physics_body",
                                       "OMI_physics_shape"};
constexpr std::array harmlessExtensions = {"ADOBE_materials_",
                                           "EXT_instance_features",
                                           "EXT_lights_",
                                           "EXT_materials_",
                                           "EXT_mesh_features",
                                           "EXT_mesh_manifold",
                                           "EXT_structural_metadata",
                                           "EXT_texture_",
                                           "FB_ngon_encoding",
                                           "GODOT_single_root",
                                           "KHR_audio_",
                                           "KHR_interactivity",
                                           "KHR_lights_",
                                           "KHR_materials_",
                                           "KHR_node_hoverability",
                                           "KHR_node_selectability",
                                           "KHR_technique_webgl",
                                           "KHR_techniques_webgl",
                                           "KHR_texture_basisu",
                                           "KHR_xmp",
                                           "KHR_xmp_json_ld",
                                           "MSFT_lod",
                                           "MSFT_packing_",
                                           "MSFT_texture_dds",
                                           "OMI_physics_joint",
                                           "VRM",
                                           "VRMC_"};

bool isUnderstood(std::string_view name) {
  const auto covers = [&](std::string_view entry) {
    return entry.ends_with('_') ? name.starts_with(entry) : name == entry;
  };
  return std::ranges::any_of(readExtensions, covers) ||
         std::ranges::any_of(harmlessExtensions, covers);
}

}  // namespace

void checkExtensions(const GltfDocument& document) {
  const cgltf_data& data = document.data();
  const std::string version = textOf(data.asset.version, "2.0");
  const std::string least = textOf(data.asset.min_version, "2.0");
  if (const bool isLater = version != "2" && !version.starts_with("2."); isLater || least > "2.0") {
    throw Refusal("it needs glTF " + (isLater ? version : least) + ", and Throng reads 2.0");
  }
  for (const char* name : std::span(data.extensions_required, data.extensions_required_count)) {
    if (!isUnderstood(name)) {
      throw Refusal("it needs the extension " + textOf(name) + "; export it again without");
    }
  }
  for (const char* name : std::span(data.extensions_used, data.extensions_used_count)) {
    if (!isUnderstood(name)) {
      document.context().notes.warn(
          {"ignored-extension", "the glTF extension " + textOf(name) +
                                    " is not understood, so whatever it adds is left out"});
    }
  }
}

}  // namespace throng::inline model
