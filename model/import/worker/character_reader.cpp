#include "model/import/worker/character_reader.h"

#include <QFileInfo>

#include "model/import/worker/node_tree.h"
#include "model/import/worker/texture_finder.h"
#include "model/io/limits.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

struct Influence {
  Index bone;
  float weight;
  const glm::mat4* toRest;
};

void weigh(SkinVertex& vertex, std::vector<Influence>& influences) {
  std::ranges::stable_sort(influences, std::greater(), &Influence::weight);
  vertex.weights = glm::vec4(0);
  for (int rank = 0; rank < std::min<int>(4, static_cast<int>(influences.size())); ++rank) {
    vertex.bones[rank] = static_cast<float>(std::max(influences[rank].bone, 0));
    vertex.weights[rank] = influences[rank].weight;
  }
  vertex.weights /= glm::dot(vertex.weights, glm::vec4(1));
}

/// Returns the matrix that skins a vertex into the rest pose, which may differ from the bind pose.
glm::mat4 blendOf(const std::vector<Influence>& influences) {
  glm::mat4 sum(0);
  float total = 0;
  for (const Influence& influence : influences) {
    sum += *influence.toRest * influence.weight;
    total += influence.weight;
  }
  return sum / total;
}

class Reader {
 public:
  Reader(const aiScene& scene, const glm::mat4& toMetres, const QString& path,
         std::set<QString>& asked)
      : scene_(scene), tree_(scene, toMetres), file_(path), finder_(scene, path, asked) {}

  /// Checks the limits. Call it before reading, since clips take memory for every bone.
  Status checkSize() const {
    if (tree_.bones().size() > limit::bones) {
      return Error{"it has " + std::to_string(tree_.bones().size()) + " bones, and the limit is " +
                   std::to_string(limit::bones)};
    }
    for (const aiAnimation* animation : std::span(scene_.mAnimations, scene_.mNumAnimations)) {
      if (!(secondsOf(*animation) <= limit::clipSeconds)) {
        return Error{"its clip " + inQuotes(animation->mName.C_Str()) +
                     " is longer than the limit of " + std::to_string(limit::clipSeconds) + " s"};
      }
    }
    return {};
  }

  ImportedCharacter read() {
    imported_.bones = tree_.bones();
    imported_.hasSkeleton = !imported_.bones.empty();
    imported_.isCapture = file_.suffix().toLower() == "bvh";
    imported_.bones.resize(std::max<std::size_t>(imported_.bones.size(), 1), {"root"});
    for (const NodeTree::Node& node : tree_.nodes()) {
      for (const unsigned mesh :
           std::span(node.source->mMeshes, imported_.isCapture ? 0 : node.source->mNumMeshes)) {
        addMesh(*scene_.mMeshes[mesh], node);
      }
    }
    std::erase_if(imported_.submeshes,
                  [](const Submesh& submesh) { return submesh.indices.empty(); });
    for (const aiAnimation* animation :
         std::span(scene_.mAnimations, imported_.hasSkeleton ? scene_.mNumAnimations : 0)) {
      imported_.recordings.push_back(tree_.record(*animation));
    }
    imported_.missingTextures = finder_.textures().missing;
    return std::move(imported_);
  }

 private:
  Vec3 colorOf(const aiMaterial& material, bool hasImage) const {
    aiColor3D color;
    if (material.GetTextureCount(aiTextureType_DIFFUSE) > 0 ||
        material.Get(AI_MATKEY_COLOR_DIFFUSE, color) != aiReturn_SUCCESS) {
      return Vec3(hasImage ? 1 : 0.7F);
    }
    const Vec3 given = glm::clamp(Vec3(color.r, color.g, color.b), 0.0F, 1.0F);
    const bool isLinear = file_.suffix().toLower() != "obj";
    return isLinear ? glm::pow(given, Vec3(1 / 2.2F)) : given;
  }

  Submesh& submeshFor(const QByteArray& image) {
    const auto found = std::ranges::find(imported_.submeshes, image, &Submesh::image);
    return found != imported_.submeshes.end()
               ? *found
               : imported_.submeshes.emplace_back(Submesh{.image = image});
  }

  /// Returns each vertex's influences, which point into the matrices that it puts in `toRest`.
  std::vector<std::vector<Influence>> influencesOn(const aiMesh& mesh,
                                                   std::vector<glm::mat4>& toRest) const {
    std::vector<std::vector<Influence>> influences(mesh.mNumVertices);
    toRest.resize(mesh.mNumBones);
    for (unsigned index = 0; index < mesh.mNumBones; ++index) {
      const aiBone& bone = *mesh.mBones[index];
      const NodeTree::Node& node = tree_.nodes()[std::max(tree_.find(bone.mName), 0)];
      toRest[index] = node.rest * toGlm(bone.mOffsetMatrix);
      for (const aiVertexWeight& weight : std::span(bone.mWeights, bone.mNumWeights)) {
        if (weight.mWeight > 0) {
          influences.at(weight.mVertexId).push_back({node.bone, weight.mWeight, &toRest[index]});
        }
      }
    }
    return influences;
  }

  void addMesh(const aiMesh& mesh, const NodeTree::Node& node) {
    const aiMaterial& material = *scene_.mMaterials[mesh.mMaterialIndex];
    const int image = finder_.imageOf(mesh);
    Submesh& submesh = submeshFor(image >= 0 ? finder_.textures().images[image] : QByteArray());
    const Vec3 color = colorOf(material, !submesh.image.isEmpty());
    const auto first = static_cast<std::uint32_t>(submesh.vertices.size());
    std::vector<glm::mat4> toRest;
    auto influences = influencesOn(mesh, toRest);
    bool isMirrored = false;
    for (unsigned index = 0; index < mesh.mNumVertices; ++index) {
      if (influences[index].empty()) {
        influences[index].push_back({node.bone, 1, &node.rest});
      }
      const glm::mat4 transform = blendOf(influences[index]);
      const aiVector3D point = mesh.mVertices[index];
      const aiVector3D normal = mesh.HasNormals() ? mesh.mNormals[index] : aiVector3D(0, 1, 0);
      const aiVector3D uv = submesh.image.isEmpty() ? aiVector3D() : mesh.mTextureCoords[0][index];
      const Vec3 turned = glm::normalize(glm::mat3(transform) * Vec3(normal.x, normal.y, normal.z));
      SkinVertex& vertex = submesh.vertices.emplace_back(
          SkinVertex{.position = transformPoint(transform, {point.x, point.y, point.z}),
                     .normal = std::isfinite(turned.x) ? turned : Vec3(0, 1, 0),
                     .color = color,
                     .uv = {uv.x, 1 - uv.y}});
      weigh(vertex, influences[index]);
      isMirrored = glm::determinant(glm::mat3(transform)) < 0;
    }
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
      if (face.mNumIndices == 3) {
        submesh.indices.insert(submesh.indices.end(),
                               {first + face.mIndices[0], first + face.mIndices[isMirrored ? 2 : 1],
                                first + face.mIndices[isMirrored ? 1 : 2]});
      }
    }
  }

  const aiScene& scene_;
  NodeTree tree_;
  QFileInfo file_;
  TextureFinder finder_;
  ImportedCharacter imported_;
};

bool isSaneCharacter(const ImportedCharacter& imported) {
  const auto isNear = [](const auto& thing) { return glm::length(thing.position) < 1e5F; };
  return std::ranges::all_of(imported.bones, isNear) &&
         std::ranges::all_of(imported.submeshes,
                             [&](const Submesh& submesh) {
                               return std::ranges::all_of(submesh.vertices, isNear);
                             }) &&
         std::ranges::all_of(imported.recordings, [&](const SampledMotion& recording) {
           return std::ranges::all_of(recording.keys, isNear);
         });
}

}  // namespace

Result<ImportedCharacter> readCharacter(const aiScene& scene, const glm::mat4& toMetres,
                                        const QString& path, std::set<QString>& asked) {
  Reader reader(scene, toMetres, path, asked);
  if (const Status checked = reader.checkSize(); !checked) {
    return checked.error();
  }
  ImportedCharacter imported = reader.read();
  if (imported.submeshes.empty() && imported.recordings.empty()) {
    return Error{"it holds no triangles and no clips"};
  }
  if (!isSaneCharacter(imported)) {
    return Error{"some of its positions are over 100 km away, or not numbers"};
  }
  return imported;
}

}  // namespace throng::inline model
