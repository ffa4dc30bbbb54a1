#include "exporters/gltf/gltf_file.h"

#include <sstream>

#include <glm/gtc/color_space.hpp>

#include "model/io/files.h"

namespace throng::inline exporters {
namespace {

using Use = GltfFile::Use;

template <class Item>
int append(std::vector<Item>& list, Item item) {
  list.push_back(std::move(item));
  return static_cast<int>(list.size()) - 1;
}

Vec3 linearOf(Vec3 srgb) {
  return glm::min(glm::convertSRGBToLinear(glm::clamp(srgb, 0.0F, 1.0F)), 1.0F);
}

int targetOf(Use use) {
  if (use == Use::Times || use == Use::Other) {
    return 0;
  }
  return use == Use::Indices ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER : TINYGLTF_TARGET_ARRAY_BUFFER;
}

void addRange(tinygltf::Accessor& accessor, std::span<const float> numbers) {
  const std::size_t width = numbers.size() / accessor.count;
  accessor.minValues.assign(numbers.begin(), numbers.begin() + static_cast<std::ptrdiff_t>(width));
  accessor.maxValues = accessor.minValues;
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    accessor.minValues[at % width] = std::min<double>(accessor.minValues[at % width], numbers[at]);
    accessor.maxValues[at % width] = std::max<double>(accessor.maxValues[at % width], numbers[at]);
  }
}

}  // namespace

glm::u16vec4 vertexColorOf(Vec3 srgb) {
  return glm::round(glm::vec4(linearOf(srgb), 1) * 65535.0F);
}

GltfFile::GltfFile() {
  model_.asset.generator = "Throng " THRONG_VERSION;
  model_.scenes.emplace_back();
  model_.defaultScene = 0;
}

int GltfFile::addNode(const std::string& name, int parent, Vec3 position, glm::quat rotation,
                      Vec3 scale) {
  tinygltf::Node node;
  node.name = name;
  node.translation = {position.x, position.y, position.z};
  node.rotation = {rotation.x, rotation.y, rotation.z, rotation.w};
  if (scale != Vec3(1)) {
    node.scale = {scale.x, scale.y, scale.z};
  }
  const int index = append(model_.nodes, std::move(node));
  (parent < 0 ? model_.scenes.front().nodes : model_.nodes[parent].children).push_back(index);
  return index;
}

int GltfFile::addMesh(std::vector<tinygltf::Primitive> primitives) {
  Hasher hasher;
  for (const tinygltf::Primitive& primitive : primitives) {
    hasher.add(primitive.indices).add(primitive.material);
    for (const auto& [name, accessor] : primitive.attributes) {
      hasher.add(accessor);
    }
  }
  const auto [found, isNew] = meshes_.try_emplace(hasher.value(), model_.meshes.size());
  if (isNew) {
    model_.meshes.emplace_back().primitives = std::move(primitives);
  }
  return found->second;
}

int GltfFile::materialOf(Vec3 color, const TexturePtr& texture, bool isDoubleSided) {
  const auto [found, isNew] = materials_.try_emplace(
      {color.r, color.g, color.b, texture, isDoubleSided}, model_.materials.size());
  if (!isNew) {
    return found->second;
  }
  tinygltf::Material& material = model_.materials.emplace_back();
  const Vec3 linear = linearOf(color);
  material.pbrMetallicRoughness.baseColorFactor = {linear.r, linear.g, linear.b, 1};
  material.pbrMetallicRoughness.metallicFactor = 0;
  material.pbrMetallicRoughness.roughnessFactor = 0.85;
  material.doubleSided = isDoubleSided;
  if (texture) {
    material.pbrMetallicRoughness.baseColorTexture.index = textureOf(*texture);
    if (texture->sampling.alphaCutoff > 0) {
      material.alphaMode = "MASK";
      material.alphaCutoff = texture->sampling.alphaCutoff;
    }
  }
  return found->second;
}

int GltfFile::textureOf(const Texture& texture) {
  const auto [image, isNew] = images_.try_emplace(texture.file, model_.images.size());
  if (isNew) {
    tinygltf::Image& source = model_.images.emplace_back();
    source.bufferView = addView(viewOf(texture.file), 0);
    source.mimeType = texture.isJpeg() ? "image/jpeg" : "image/png";
  }
  constexpr std::array wraps = {TINYGLTF_TEXTURE_WRAP_REPEAT, TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT,
                                TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE};
  tinygltf::Sampler sampler;
  sampler.wrapS = wraps.at(static_cast<std::size_t>(texture.sampling.wrap[0]));
  sampler.wrapT = wraps.at(static_cast<std::size_t>(texture.sampling.wrap[1]));
  tinygltf::Texture own;
  own.source = image->second;
  own.sampler = append(model_.samplers, sampler);
  return append(model_.textures, own);
}

void GltfFile::animate(int node, const char* path, int times, int values, bool isStepped) {
  model_.animations.resize(1);
  tinygltf::Animation& animation = model_.animations.front();
  animation.name = "Crowd";
  tinygltf::AnimationSampler sampler;
  sampler.input = times;
  sampler.output = values;
  sampler.interpolation = isStepped ? "STEP" : "LINEAR";
  tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
  channel.sampler = append(animation.samplers, sampler);
  channel.target_node = node;
  channel.target_path = path;
}

Result<Bytes> GltfFile::write() const {
  // The format's lengths have 32 bits, and many readers take them as signed.
  constexpr std::size_t mostBytes = std::size_t{1800} << 20U;
  if (!model_.buffers.empty() && model_.buffers.front().data.size() > mostBytes) {
    return Error{"it would pass the 2 GB that a glTF file can hold"};
  }
  std::ostringstream stream;
  tinygltf::TinyGLTF writer;
  writer.SetImageWriter(nullptr, nullptr);
  if (!writer.WriteGltfSceneToStream(&model_, stream, false, true) || !stream) {
    return Error{"the glTF could not be put together"};
  }
  return Bytes(stream.view().begin(), stream.view().end());
}

int GltfFile::add(ByteView bytes, Shape shape, Use use) {
  const std::uint64_t hash =
      Hasher().add(shape).add(use).addBytes(bytes.data(), bytes.size()).value();
  const auto [found, isNew] = accessors_.try_emplace(hash, model_.accessors.size());
  if (!isNew) {
    return found->second;
  }
  tinygltf::Accessor& accessor = model_.accessors.emplace_back();
  accessor.bufferView = addView(bytes, targetOf(use));
  accessor.type = shape.type;
  accessor.componentType = shape.component;
  accessor.normalized = use == Use::Colors || shape.component == TINYGLTF_COMPONENT_TYPE_SHORT;
  accessor.count = bytes.size() / tinygltf::GetNumComponentsInType(shape.type) /
                   tinygltf::GetComponentSizeInBytes(shape.component);
  if (use == Use::Positions || use == Use::Times) {
    addRange(accessor,
             {reinterpret_cast<const float*>(bytes.data()), bytes.size() / sizeof(float)});
  }
  return found->second;
}

int GltfFile::addView(ByteView bytes, int target) {
  model_.buffers.resize(1);
  Bytes& buffer = model_.buffers.front().data;
  tinygltf::BufferView view;
  view.buffer = 0;
  view.byteOffset = buffer.size();
  view.byteLength = bytes.size();
  view.target = target;
  buffer.insert(buffer.end(), bytes.begin(), bytes.end());
  buffer.resize((buffer.size() + 3) / 4 * 4);
  return append(model_.bufferViews, std::move(view));
}

}  // namespace throng::inline exporters
