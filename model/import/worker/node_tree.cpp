#include "model/import/worker/node_tree.h"

#include <set>

namespace throng::inline model {
namespace {

/// Converts a matrix to a joint, dropping its scale and any mirroring.
Joint jointOf(const glm::mat4& matrix) {
  const Vec3 x = glm::normalize(Vec3(matrix[0]));
  const Vec3 z = glm::normalize(glm::cross(x, Vec3(matrix[1])));
  const Quat rotation = glm::quat_cast(glm::mat3(x, glm::cross(z, x), z));
  return {std::isfinite(glm::length(rotation)) ? rotation : Quat(1, 0, 0, 0), Vec3(matrix[3])};
}

template <class Key>
auto valueAt(std::span<const Key> keys, double time, decltype(Key::mValue) value) {
  if (keys.empty()) {
    return value;
  }
  const auto after = std::ranges::upper_bound(keys, time, {}, &Key::mTime);
  if (after == keys.begin() || after == keys.end()) {
    return after == keys.begin() ? keys.front().mValue : keys.back().mValue;
  }
  const Key& before = *std::prev(after);
  Assimp::Interpolator<Key>()(
      value, before, *after,
      static_cast<float>((time - before.mTime) / (after->mTime - before.mTime)));
  return value;
}

aiMatrix4x4 localAt(const aiNode& node, const aiNodeAnim* channel, double time) {
  if (channel == nullptr) {
    return node.mTransformation;
  }
  aiVector3D scale;
  aiQuaternion rotation;
  aiVector3D position;
  node.mTransformation.Decompose(scale, rotation, position);
  return {
      valueAt<aiVectorKey>({channel->mScalingKeys, channel->mNumScalingKeys}, time, scale),
      valueAt<aiQuatKey>({channel->mRotationKeys, channel->mNumRotationKeys}, time, rotation)
          .Normalize(),
      valueAt<aiVectorKey>({channel->mPositionKeys, channel->mNumPositionKeys}, time, position)};
}

/// Returns the times of the first and last keys. The first need not be 0. A lone key, which only
/// sets a constant, does not count.
std::pair<double, double> spanOf(const aiAnimation& animation) {
  double first = INFINITY;
  double last = -INFINITY;
  const auto include = [&](const auto* keys, unsigned count) {
    if (count > 1) {
      first = std::min(first, keys[0].mTime);
      last = std::max(last, keys[count - 1].mTime);
    }
  };
  for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
    include(channel->mPositionKeys, channel->mNumPositionKeys);
    include(channel->mRotationKeys, channel->mNumRotationKeys);
  }
  return first < last ? std::pair(first, last) : std::pair(0.0, 0.0);
}

double ticksASecondOf(const aiAnimation& animation) {
  return animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 25;
}

}  // namespace

double secondsOf(const aiAnimation& animation) {
  const auto [first, last] = spanOf(animation);
  return std::max<double>((last - first) / ticksASecondOf(animation),
                          1 / SampledMotion::framesASecond);
}

NodeTree::NodeTree(const aiScene& scene, const glm::mat4& toMetres) : toMetres_(toMetres) {
  add(*scene.mRootNode, noIndex);
  chooseBones(scene);
}

Index NodeTree::find(const aiString& name) const {
  const auto found = named_.find(name.C_Str());
  return found != named_.end() ? found->second : noIndex;
}

void NodeTree::add(const aiNode& node, Index parent) {
  const auto index = static_cast<Index>(nodes_.size());
  nodes_.push_back(
      {&node, parent,
       (parent == noIndex ? toMetres_ : nodes_[parent].rest) * toGlm(node.mTransformation)});
  if (const Index other = find(node.mName);
      other == noIndex || (nodes_[other].source->mNumMeshes > 0 && node.mNumMeshes == 0)) {
    named_[node.mName.C_Str()] = index;
  }
  for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
    add(*child, index);
  }
}

void NodeTree::chooseBones(const aiScene& scene) {
  std::set<Index> moving;
  for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
    for (const aiBone* bone : std::span(mesh->mBones, mesh->mNumBones)) {
      moving.insert(find(bone->mName));
    }
  }
  for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
    for (const aiNodeAnim* channel : std::span(animation->mChannels, animation->mNumChannels)) {
      moving.insert(find(channel->mNodeName));
    }
  }
  for (Index index = 0; index < std::ssize(nodes_); ++index) {
    Node& node = nodes_[index];
    const aiNode& source = *node.source;
    node.bone = node.parent == noIndex ? noIndex : nodes_[node.parent].bone;
    const bool isSkinnedMesh = source.mNumMeshes > 0 && source.mNumChildren == 0 &&
                               scene.mMeshes[source.mMeshes[0]]->HasBones();
    // Sockets, and bones in the middle of a chain, may weight no vertex.
    node.isBone = !isSkinnedMesh &&
                  (moving.contains(index) || (node.bone != noIndex && source.mNumMeshes == 0));
    if (node.isBone) {
      const Joint rest = jointOf(node.rest);
      bones_.push_back({source.mName.C_Str(), node.bone, rest.position, rest.rotation});
      node.bone = static_cast<Index>(bones_.size()) - 1;
    }
  }
}

SampledMotion NodeTree::record(const aiAnimation& animation) const {
  std::vector<const aiNodeAnim*> channels(nodes_.size());
  for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
    if (const Index node = find(channel->mNodeName); node != noIndex) {
      channels[node] = channel;
    }
  }
  const double first = spanOf(animation).first;
  const double seconds = secondsOf(animation);
  const auto spans = static_cast<int>(std::lround(seconds * SampledMotion::framesASecond));
  SampledMotion recording{animation.mName.C_Str(), static_cast<float>(seconds)};
  std::vector<glm::mat4> placed(nodes_.size());
  for (int frame = 0; frame <= spans; ++frame) {
    const double time = first + ticksASecondOf(animation) * seconds * frame / spans;
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
      const Node& node = nodes_[index];
      placed[index] = (node.parent == noIndex ? toMetres_ : placed[node.parent]) *
                      toGlm(localAt(*node.source, channels[index], time));
      if (node.isBone) {
        recording.keys.push_back(jointOf(placed[index]));
      }
    }
  }
  return recording;
}

}  // namespace throng::inline model
