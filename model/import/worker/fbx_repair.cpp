#include "model/import/worker/fbx_repair.h"

#include <set>
#include <span>
#include <string_view>

#include <assimp/commonMetaData.h>
#include <assimp/version.h>

namespace throng::inline model {
namespace {

/// A bone's offset should be relative to the scene transform of its mesh's node. Assimp 5.4 uses
/// the local transform of that node's parent instead.
void repairBoneOffsets(const aiScene& scene, const aiNode& parent, const aiMatrix4x4& parentPlace,
                       std::set<unsigned>& repaired) {
  for (const aiNode* node : std::span(parent.mChildren, parent.mNumChildren)) {
    const aiMatrix4x4 place = parentPlace * node->mTransformation;
    for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
      const aiMesh& mesh = *scene.mMeshes[index];
      if (repaired.insert(index).second) {
        for (aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
          bone->mOffsetMatrix *= aiMatrix4x4(parent.mTransformation).Inverse() * place;
        }
      }
    }
    repairBoneOffsets(scene, *node, place, repaired);
  }
}

}  // namespace

void repairFbx(const aiScene& scene) {
  aiString format;
  if (scene.mMetaData == nullptr || !scene.mMetaData->Get(AI_METADATA_SOURCE_FORMAT, format) ||
      !std::string_view(format.C_Str()).starts_with("Autodesk FBX") ||
      std::pair(aiGetVersionMajor(), aiGetVersionMinor()) < std::pair(5U, 4U)) {
    return;
  }
  // Assimp has put the file's axes in the root node. We convert them ourselves.
  scene.mRootNode->mTransformation = aiMatrix4x4();
  std::set<unsigned> repaired;
  repairBoneOffsets(scene, *scene.mRootNode, aiMatrix4x4(), repaired);
}

}  // namespace throng::inline model
