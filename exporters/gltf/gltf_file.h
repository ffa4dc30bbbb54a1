#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_precision.hpp>
#include <tiny_gltf.h>

#include "model/geometry/texture.h"
#include "simcore/base/geometry.h"
#include "simcore/base/hash.h"
#include "simcore/base/result.h"

namespace throng::inline exporters {

/// Returns a colour as `COLOR_0` holds it, with `Use::Colors`.
glm::u16vec4 vertexColorOf(Vec3 srgb);

/// Builds a binary glTF file. Identical data is stored once.
class GltfFile {
 public:
  /// What a list of numbers is for.
  enum class Use { Vertices, Positions, Colors, Indices, Times, Other };

  GltfFile();

  tinygltf::Model& model() { return model_; }

  /// Stores the items, and returns the index of their accessor.
  template <class Item>
  int add(const std::vector<Item>& items, Use use) {
    return add({reinterpret_cast<const std::uint8_t*>(items.data()), items.size() * sizeof(Item)},
               shapeOf(Item()), use);
  }

  /// Adds a node and returns its index. With a `parent` of -1, it is a root of the scene.
  int addNode(const std::string& name, int parent, Vec3 position = Vec3(0),
              glm::quat rotation = {1, 0, 0, 0}, Vec3 scale = Vec3(1));
  int addMesh(std::vector<tinygltf::Primitive> primitives);
  /// Returns the index of a material. `color` is sRGB, and the texture may be null.
  int materialOf(Vec3 color, const TexturePtr& texture, bool isDoubleSided);
  /// Adds a channel to the file's one animation. `times` and `values` are accessors.
  void animate(int node, const char* path, int times, int values, bool isStepped = false);

  Result<Bytes> write() const;

 private:
  struct Shape {
    int type;
    int component = TINYGLTF_COMPONENT_TYPE_FLOAT;
  };

  static Shape shapeOf(float /*item*/) { return {TINYGLTF_TYPE_SCALAR}; }
  static Shape shapeOf(Vec2 /*item*/) { return {TINYGLTF_TYPE_VEC2}; }
  static Shape shapeOf(Vec3 /*item*/) { return {TINYGLTF_TYPE_VEC3}; }
  static Shape shapeOf(glm::vec4 /*item*/) { return {TINYGLTF_TYPE_VEC4}; }
  static Shape shapeOf(const glm::mat4& /*item*/) { return {TINYGLTF_TYPE_MAT4}; }
  static Shape shapeOf(std::uint32_t /*item*/) {
    return {TINYGLTF_TYPE_SCALAR, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT};
  }
  static Shape shapeOf(glm::u16vec4 /*item*/) {
    return {TINYGLTF_TYPE_VEC4, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT};
  }
  static Shape shapeOf(glm::i16vec4 /*item*/) {
    return {TINYGLTF_TYPE_VEC4, TINYGLTF_COMPONENT_TYPE_SHORT};
  }

  int add(ByteView bytes, Shape shape, Use use);
  int addView(ByteView bytes, int target);
  int textureOf(const Texture& texture);

  tinygltf::Model model_;
  std::map<std::uint64_t, int> accessors_;  ///< Keyed by a hash of their content.
  std::map<std::uint64_t, int> meshes_;     ///< Keyed by a hash of their primitives.
  std::map<std::tuple<float, float, float, TexturePtr, bool>, int> materials_;
  std::map<QByteArray, int> images_;
};

}  // namespace throng::inline exporters
