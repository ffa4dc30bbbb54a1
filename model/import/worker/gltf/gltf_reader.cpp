#include "model/import/worker/gltf/gltf_reader.h"

#include <glm/gtc/type_ptr.hpp>

#include "model/import/worker/gltf/gltf_accessors.h"
#include "model/import/worker/gltf/gltf_animations.h"
#include "model/import/worker/gltf/gltf_colliders.h"
#include "model/import/worker/gltf/gltf_extensions.h"

namespace throng::inline model {
namespace {

using NodeSet = std::set<const cgltf_node*>;

/// Returns the highest of a node and its ancestors that is in `listed`, or else the highest of all.
const cgltf_node* rootOf(const cgltf_node* node, const NodeSet& listed, const cgltf_data& data) {
  const cgltf_node* root = nullptr;
  for (std::size_t depth = 0; depth <= data.nodes_count; ++depth, node = node->parent) {
    root = listed.contains(node) ? node : root;
    if (node->parent == nullptr) {
      return root != nullptr ? root : node;
    }
  }
  throw invalidGltf("a node is its own ancestor");
}

/// Returns the roots of the default scene, or of the first. A file with no scene shows all its
/// nodes.
std::vector<const cgltf_node*> rootsOf(const cgltf_data& data) {
  std::vector<const cgltf_node*> roots;
  if (data.scenes_count > 0) {
    const cgltf_scene& scene = data.scene != nullptr ? *data.scene : data.scenes[0];
    roots.assign(scene.nodes, scene.nodes + scene.nodes_count);
  } else {
    for (const cgltf_node& node : std::span(data.nodes, data.nodes_count)) {
      roots.push_back(&node);
    }
  }
  const NodeSet listed(roots.begin(), roots.end());
  std::erase_if(roots, [&](const cgltf_node* node) { return rootOf(node, listed, data) != node; });
  return roots;
}

/// Returns the roots of the skeletons that the scene's meshes use, and that the scene leaves out.
NodeSet straySkeletons(const cgltf_data& data, const NodeSet& shown) {
  NodeSet strays;
  for (const cgltf_node& node : std::span(data.nodes, data.nodes_count)) {
    if (node.skin == nullptr || !shown.contains(rootOf(&node, shown, data))) {
      continue;
    }
    for (const cgltf_node* joint : std::span(node.skin->joints, node.skin->joints_count)) {
      if (const cgltf_node* root = rootOf(joint, shown, data); !shown.contains(root)) {
        strays.insert(root);
      }
    }
  }
  return strays;
}

std::vector<glm::mat4> placementsOf(GltfDocument& document, const cgltf_node& node) {
  const std::span attributes(node.mesh_gpu_instancing.attributes,
                             node.mesh_gpu_instancing.attributes_count);
  if (attributes.empty()) {
    return {glm::mat4(1)};
  }
  const std::size_t count = readFloats(document, *attributes.front().data, 1).size();
  const auto read = [&]<class Item>(const char* name, Item neutral) {
    const cgltf_accessor* accessor = findAttribute(attributes, name);
    if (accessor != nullptr && accessor->count != count) {
      throw invalidGltf("the lists of an EXT_mesh_gpu_instancing differ in length");
    }
    return accessor != nullptr ? readItems<Item>(document, *accessor) : std::vector(count, neutral);
  };
  const auto translations = read("TRANSLATION", Vec3(0));
  const auto rotations = read("ROTATION", glm::vec4(0, 0, 0, 1));
  const auto scales = read("SCALE", Vec3(1));
  std::vector<glm::mat4> placements(count);
  for (std::size_t index = 0; index < count; ++index) {
    placements[index] =
        Trs{translations[index], rotationFrom(rotations[index]), scales[index]}.matrix();
  }
  return placements;
}

class GltfConverter {
 public:
  explicit GltfConverter(GltfDocument& document)
      : document_(document),
        data_(document.data()),
        meshes_(document),
        colliders_(document, meshes_),
        places_(data_.nodes_count, noIndex) {}

  SourceScene convert() {
    const std::vector<const cgltf_node*> roots = rootsOf(data_);
    const NodeSet skeletons = straySkeletons(data_, {roots.begin(), roots.end()});
    const bool needsRoot = roots.size() + skeletons.size() != 1;
    if (needsRoot) {
      scene_.nodes.push_back({.name = "ROOT"});
    }
    for (const cgltf_node* root : roots) {
      addTree(*root, needsRoot ? 0 : noIndex, true);
    }
    for (const cgltf_node* root : skeletons) {
      addTree(*root, 0, false);
    }
    for (const cgltf_node& node : std::span(data_.nodes, data_.nodes_count)) {
      if (placeOf(node) != noIndex && node.skin != nullptr &&
          !scene_.nodes[placeOf(node)].parts.empty()) {
        bindSkin(node);
      }
    }
    if (document_.context().as != ImportAs::Geometry) {
      for (const cgltf_animation& animation : std::span(data_.animations, data_.animations_count)) {
        scene_.animations.push_back(readAnimation(document_, animation, places_));
      }
    }
    return std::move(scene_);
  }

 private:
  Index& placeOf(const cgltf_node& node) { return places_[&node - data_.nodes]; }

  void addTree(const cgltf_node& root, Index rootParent, bool isRootVisible) {
    std::vector<std::tuple<const cgltf_node*, Index, bool>> waiting = {
        {&root, rootParent, isRootVisible}};
    while (!waiting.empty()) {
      const auto [node, parent, isParentVisible] = waiting.back();
      waiting.pop_back();
      if (placeOf(*node) != noIndex) {
        continue;
      }
      const bool isVisible =
          isParentVisible &&
          extensionIn({node->extensions, node->extensions_count}, "KHR_node_visibility")
              .value("visible", true);
      placeOf(*node) = static_cast<Index>(scene_.nodes.size());
      scene_.nodes.push_back(readNode(*node, parent, isVisible));
      for (std::size_t child = node->children_count; child-- > 0;) {
        waiting.emplace_back(node->children[child], placeOf(*node), isVisible);
      }
    }
  }

  SourceNode readNode(const cgltf_node& node, Index parent, bool isVisible) {
    SourceNode own{.name = textOf(node.name, "nodes[" + std::to_string(&node - data_.nodes) + "]"),
                   .parent = parent};
    own.rest = {glm::make_vec3(node.translation), rotationFrom(glm::make_vec4(node.rotation)),
                glm::make_vec3(node.scale)};
    own.local = own.rest.matrix();
    if (node.has_matrix != 0) {
      // The specification forbids animating such a node, but exporters do it.
      own.local = glm::make_mat4(node.matrix);
      own.rest = Trs::of(own.local);
    }
    own.holdsUnread = node.mesh != nullptr || node.camera != nullptr || node.light != nullptr;
    if (node.mesh != nullptr && isVisible) {
      const std::vector<glm::mat4> placements = placementsOf(document_, node);
      for (const auto& mesh : meshes_.read(*node.mesh, {node.weights, node.weights_count})) {
        if (!placements.empty()) {
          own.parts.push_back({.mesh = mesh, .placements = placements});
        }
      }
    }
    // Hiding a node does not stop it colliding.
    for (const auto& mesh : colliders_.read(node, own.name)) {
      own.parts.push_back({.mesh = mesh, .isCollider = true});
    }
    return own;
  }

  void bindSkin(const cgltf_node& node) {
    const cgltf_skin& skin = *node.skin;
    std::vector<glm::mat4> inverses;
    if (skin.inverse_bind_matrices != nullptr) {
      inverses = readItems<glm::mat4>(document_, *skin.inverse_bind_matrices);
    }
    inverses.resize(skin.joints_count, glm::mat4(1));
    std::vector<SkinJoint> joints;
    for (const cgltf_node* joint : std::span(skin.joints, skin.joints_count)) {
      scene_.nodes.at(placeOf(*joint)).kind = SourceNode::Kind::Bone;
      joints.push_back({placeOf(*joint), inverses[joints.size()]});
    }
    for (SourcePart& part : scene_.nodes[placeOf(node)].parts) {
      for (const std::vector<JointWeight>& weights : part.mesh->weights) {
        if (std::ranges::any_of(weights,
                                [&](JointWeight own) { return own.joint >= joints.size(); })) {
          throw invalidGltf("a vertex is weighted to a joint that its skin does not have");
        }
      }
      if (!part.mesh->weights.empty()) {
        part.joints = joints;
      }
    }
  }

  GltfDocument& document_;
  const cgltf_data& data_;
  GltfMeshes meshes_;
  GltfColliders colliders_;
  std::vector<Index> places_;  ///< The index in the scene of each of the file's nodes.
  SourceScene scene_;
};

}  // namespace

std::optional<SourceScene> readGltf(ImportContext& context) {
  const auto document = GltfDocument::open(context);
  if (!document) {
    return {};
  }
  checkExtensions(*document);
  try {
    return GltfConverter(*document).convert();
  } catch (const nlohmann::json::exception& fault) {
    throw invalidGltf(std::string("an extension is malformed: ") + fault.what());
  }
}

}  // namespace throng::inline model
