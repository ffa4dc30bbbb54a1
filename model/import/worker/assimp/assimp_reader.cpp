#include "model/import/worker/assimp/assimp_reader.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/commonMetaData.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

#include "model/import/worker/assimp/assimp_math.h"
#include "model/import/worker/assimp/assimp_meshes.h"
#include "model/import/worker/assimp/fbx_names.h"
#include "model/import/worker/assimp/fbx_transforms.h"
#include "model/import/worker/scene/refusal.h"
#include "model/io/files.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

/// Notes each file that Assimp opens, and serves an FBX file with its names tagged.
class TrackingIOSystem : public Assimp::DefaultIOSystem {
 public:
  explicit TrackingIOSystem(ModelFiles& files) : files_(files) {
    if (files.model().suffix().toLower() == "fbx") {
      if (auto content = readFile(files.model().filePath())) {
        tagged_ = withTaggedNames(std::move(*content));
      }
    }
  }

  Assimp::IOStream* Open(const char* file, const char* mode) override {
    if (files_.ask(QString::fromUtf8(file)) == files_.model().absoluteFilePath() &&
        !tagged_.isEmpty()) {
      return new Assimp::MemoryIOStream(viewOf(tagged_).data(), tagged_.size());
    }
    return DefaultIOSystem::Open(file, mode);
  }

 private:
  ModelFiles& files_;
  QByteArray tagged_;
};

bool isFbx(const aiScene& scene) {
  aiString format;
  return scene.mMetaData != nullptr && scene.mMetaData->Get(AI_METADATA_SOURCE_FORMAT, format) &&
         std::string_view(format.C_Str()).starts_with("Autodesk FBX");
}

template <class Key>
auto trackOf(const Key* keys, unsigned count, double ticksASecond) {
  Track<decltype(toGlm(keys->mValue))> track;
  for (const Key& key : std::span(keys, keys != nullptr ? count : 0)) {
    track.times.push_back(key.mTime / ticksASecond);
    track.values.push_back(toGlm(key.mValue));
  }
  return track;
}

class AssimpConverter {
 public:
  AssimpConverter(const aiScene& source, ImportContext& context)
      : source_(source), context_(context), meshes_(source.mNumMeshes) {}

  SourceScene convert() {
    const std::span animations(source_.mAnimations,
                               context_.as == ImportAs::Geometry ? 0 : source_.mNumAnimations);
    for (const aiAnimation* animation : animations) {
      for (const aiNodeAnim* channel : std::span(animation->mChannels, animation->mNumChannels)) {
        animated_.insert(channel->mNodeName.C_Str());
      }
    }
    addNode(*source_.mRootNode, noIndex);
    for (const auto& [index, chain] : chains_) {
      addParts(scene_.nodes[index], chain);
    }
    markLightsAndCameras();
    for (const aiAnimation* animation : animations) {
      addAnimation(*animation);
    }
    if (isFbx(source_)) {
      std::ranges::for_each(scene_.nodes, readTag);
      readAxes(*source_.mMetaData, scene_);
    }
    return std::move(scene_);
  }

 private:
  Index append(SourceNode node, Index parent, bool hasMeshes) {
    const auto index = static_cast<Index>(scene_.nodes.size());
    // If a mesh and a bone share a name, the bone wins.
    const auto [other, isNew] = named_.try_emplace(node.name, index);
    if (!isNew && !hasMeshes && chains_.contains(other->second)) {
      other->second = index;
    }
    node.parent = parent;
    scene_.nodes.push_back(std::move(node));
    return index;
  }

  void addNode(const aiNode& top, Index parent) {
    const FbxChain chain = readChain(top, animated_);
    for (const SourceNode& pivot : chain.pivots) {
      parent = append(pivot, parent, false);
    }
    const aiNode& node = *chain.node;
    const Index index = append({.name = node.mName.C_Str(),
                                .local = toGlm(node.mTransformation),
                                .rest = Trs::of(toGlm(node.mTransformation))},
                               parent, node.mNumMeshes > 0);
    if (node.mNumMeshes > 0) {
      chains_[index] = chain;
    }
    for (const aiNode* child : realChildrenOf(node)) {
      addNode(*child, index);
    }
  }

  Index find(const aiString& name) const {
    const auto found = named_.find(name.C_Str());
    return found != named_.end() ? found->second : noIndex;
  }

  void addParts(SourceNode& node, const FbxChain& chain) {
    for (const unsigned index : std::span(chain.node->mMeshes, chain.node->mNumMeshes)) {
      if (index >= source_.mNumMeshes) {
        throw Refusal("its node " + inQuotes(node.name) + " refers to a mesh that is not there");
      }
      const aiMesh& mesh = *source_.mMeshes[index];
      if (!meshes_[index]) {
        meshes_[index] = std::make_shared<SourceMesh>(convertMesh(source_, mesh, context_));
      }
      if (meshes_[index]->indices.empty()) {
        node.holdsUnread = true;
      } else {
        node.parts.push_back({meshes_[index], jointsOf(mesh), {chain.geometric}});
      }
    }
  }

  /// In these formats a skinned mesh also has a place of its own, where a level shows it unposed.
  std::vector<SkinJoint> jointsOf(const aiMesh& mesh) {
    std::vector<SkinJoint> joints;
    for (const aiBone* bone : std::span(mesh.mBones, mesh.HasBones() ? mesh.mNumBones : 0)) {
      const Index node = find(bone->mName);
      if (node != noIndex) {
        scene_.nodes[node].kind = SourceNode::Kind::Bone;
      }
      if (context_.as != ImportAs::Geometry) {
        joints.push_back({std::max(node, 0), toGlm(bone->mOffsetMatrix)});
      }
    }
    return joints;
  }

  void markLightsAndCameras() {
    std::set<std::string> names;
    for (const aiLight* light : std::span(source_.mLights, source_.mNumLights)) {
      names.insert(light->mName.C_Str());
    }
    for (const aiCamera* camera : std::span(source_.mCameras, source_.mNumCameras)) {
      names.insert(camera->mName.C_Str());
    }
    for (SourceNode& node : scene_.nodes) {
      node.holdsUnread = node.holdsUnread || names.contains(node.name);
    }
  }

  void addAnimation(const aiAnimation& source) {
    const double rate = source.mTicksPerSecond > 0 ? source.mTicksPerSecond : 25;
    SourceAnimation& animation =
        scene_.animations.emplace_back(SourceAnimation{source.mName.C_Str()});
    for (const aiNodeAnim* channel : std::span(source.mChannels, source.mNumChannels)) {
      if (const Index node = find(channel->mNodeName); node != noIndex) {
        animation.tracks[node] = {trackOf(channel->mPositionKeys, channel->mNumPositionKeys, rate),
                                  trackOf(channel->mRotationKeys, channel->mNumRotationKeys, rate),
                                  trackOf(channel->mScalingKeys, channel->mNumScalingKeys, rate)};
      }
    }
    correctForPivots(animation, scene_);
  }

  const aiScene& source_;
  ImportContext& context_;
  SourceScene scene_;
  std::vector<std::shared_ptr<const SourceMesh>> meshes_;
  std::map<Index, FbxChain> chains_;  ///< For each node that has meshes.
  std::map<std::string, Index> named_;
  std::set<std::string> animated_;
};

std::string inPlainWords(const std::string& reason) {
  if (reason.starts_with("No suitable reader")) {
    return "it is in no known model format";
  }
  return reason.empty() ? "it holds no triangles" : reason;
}

}  // namespace

SourceScene readWithAssimp(ImportContext& context) {
  Assimp::Importer importer;
  importer.SetIOHandler(new TrackingIOSystem(context.files));
  importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
  const aiScene* scene = importer.ReadFile(context.files.model().filePath().toStdString(), 0);
  if (scene != nullptr) {
    checkMeshes(*scene);
    scene = importer.ApplyPostProcessing(aiProcess_Triangulate);
  }
  if (scene == nullptr || scene->mRootNode == nullptr) {
    throw Refusal(inPlainWords(importer.GetErrorString()));
  }
  if (isFbx(*scene)) {
    matchOlderAssimp(*scene);
  }
  return AssimpConverter(*scene, context).convert();
}

}  // namespace throng::inline model
