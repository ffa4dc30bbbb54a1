#include "model/import/worker/gltf/gltf_materials.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace throng::inline model {
namespace {

Wrap wrapOfSampler(int mode) {
  constexpr int clampToEdge = 33071;
  constexpr int mirroredRepeat = 33648;
  if (mode == mirroredRepeat) {
    return Wrap::Mirror;
  }
  return mode == clampToEdge ? Wrap::Clamp : Wrap::Repeat;
}

/// Returns the least alpha of a texel that shows. Throng does not blend, so it cuts out what is
/// faint.
float cutoffOf(const cgltf_material& material, float alpha) {
  if (material.alpha_mode == cgltf_alpha_mode_blend) {
    return alpha > 0 ? 0.25F : INFINITY;
  }
  const bool isMask = material.alpha_mode == cgltf_alpha_mode_mask && material.alpha_cutoff > 0;
  return isMask ? material.alpha_cutoff / std::max(alpha, 0.0F) : 0;
}

TexturePtr readTexture(GltfDocument& document, const cgltf_texture& texture, float cutoff) {
  ImportContext& context = document.context();
  const std::array images = {texture.image, texture.webp_image, texture.basisu_image};
  const auto found =
      std::ranges::find_if(images, [](const cgltf_image* image) { return image != nullptr; });
  if (found == images.end()) {
    const std::string name =
        "textures[" + std::to_string(&texture - document.data().textures) + "]";
    return context.textures.textureOf({name}, [] { return QByteArray(); });
  }
  const cgltf_image& image = **found;
  const bool isFile = image.uri != nullptr && !std::string_view(image.uri).starts_with("data:");
  const std::string place = "images[" + std::to_string(&image - document.data().images) + "]";
  Sampling sampling{cutoff};
  if (texture.sampler != nullptr) {
    sampling.wrap = {wrapOfSampler(texture.sampler->wrap_s),
                     wrapOfSampler(texture.sampler->wrap_t)};
  }
  const std::string name =
      isFile ? textOf(image.uri) : place + (image.name != nullptr ? " " + textOf(image.name) : "");
  return context.textures.textureOf({name, sampling}, [&]() -> Result<QByteArray> {
    if (isFile) {
      return context.files.readImage(QString::fromStdString(name));
    }
    if (image.buffer_view == nullptr) {
      return dataIn(textOf(image.uri)).value_or(QByteArray());
    }
    const ByteView bytes = document.bytesOf(*image.buffer_view);
    return QByteArray(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
  });
}

glm::mat3 matrixOf(const cgltf_texture_transform& transform) {
  const float cosine = std::cos(transform.rotation);
  const float sine = std::sin(transform.rotation);
  return {Vec3(cosine, -sine, 0) * transform.scale[0], Vec3(sine, cosine, 0) * transform.scale[1],
          Vec3(glm::make_vec2(transform.offset), 1)};
}

}  // namespace

GltfMaterial readMaterial(GltfDocument& document, const cgltf_material* material) {
  if (material == nullptr) {
    return {{.color = Vec3(1)}};
  }
  const bool isSpecular = material->has_pbr_specular_glossiness != 0;
  const glm::vec4 factor =
      glm::make_vec4(isSpecular ? material->pbr_specular_glossiness.diffuse_factor
                                : material->pbr_metallic_roughness.base_color_factor);
  const cgltf_texture_view& view = isSpecular ? material->pbr_specular_glossiness.diffuse_texture
                                              : material->pbr_metallic_roughness.base_color_texture;
  const float cutoff = cutoffOf(*material, factor.a);
  GltfMaterial own{{.name = textOf(material->name),
                    .color = glm::convertLinearToSRGB(glm::clamp(Vec3(factor), 0.0F, 1.0F)),
                    .isDoubleSided = material->double_sided != 0,
                    .isInvisible = cutoff > 1}};
  if (view.texture == nullptr || own.material.isInvisible) {
    return own;
  }
  own.material.texture = readTexture(document, *view.texture, cutoff);
  if (!own.material.texture) {
    own.material.color *= SourceMaterial().color;
  }
  const bool hasOwnSet = view.has_transform != 0 && view.transform.has_texcoord != 0;
  own.uvAttribute =
      "TEXCOORD_" + std::to_string(hasOwnSet ? view.transform.texcoord : view.texcoord);
  if (view.has_transform != 0) {
    own.uvTransform = matrixOf(view.transform);
  }
  return own;
}

}  // namespace throng::inline model
