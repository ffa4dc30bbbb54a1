#include "model/import/worker/assimp/assimp_meshes.h"

#include <QBuffer>
#include <QImage>

#include <glm/gtc/color_space.hpp>

#include "model/import/worker/assimp/assimp_math.h"
#include "model/import/worker/scene/refusal.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

Wrap wrapOf(aiTextureMapMode mode) {
  if (mode == aiTextureMapMode_Mirror) {
    return Wrap::Mirror;
  }
  return mode == aiTextureMapMode_Clamp ? Wrap::Clamp : Wrap::Repeat;
}

Result<QByteArray> imageNamed(const aiString& name, const aiScene& scene, ModelFiles& files) {
  const aiTexture* inside = scene.GetEmbeddedTexture(name.C_Str());
  if (inside == nullptr) {
    return files.readImage(QString::fromUtf8(name.C_Str()));
  }
  if (inside->mHeight == 0) {
    return QByteArray(reinterpret_cast<const char*>(inside->pcData), inside->mWidth);
  }
  QBuffer buffer;
  QImage(reinterpret_cast<const uchar*>(inside->pcData), static_cast<int>(inside->mWidth),
         static_cast<int>(inside->mHeight), QImage::Format_ARGB32)
      .save(&buffer, "PNG");
  return buffer.data();
}

SourceMaterial convertMaterial(const aiScene& scene, const aiMesh& mesh, ImportContext& context) {
  const aiMaterial& source = *scene.mMaterials[mesh.mMaterialIndex];
  int isTwoSided = 0;
  source.Get(AI_MATKEY_TWOSIDED, isTwoSided);
  SourceMaterial material{.name = source.GetName().C_Str(), .isDoubleSided = isTwoSided != 0};
  aiString name;
  std::array<aiTextureMapMode, 3> modes{};
  if (source.GetTexture(aiTextureType_DIFFUSE, 0, &name, nullptr, nullptr, nullptr, nullptr,
                        modes.data()) != aiReturn_SUCCESS) {
    if (aiColor3D color; source.Get(AI_MATKEY_COLOR_DIFFUSE, color) == aiReturn_SUCCESS) {
      const Vec3 given = glm::clamp(Vec3(color.r, color.g, color.b), 0.0F, 1.0F);
      const bool isLinear = context.files.model().suffix().toLower() != "obj";
      material.color = isLinear ? glm::convertLinearToSRGB(given) : given;
    }
    return material;
  }
  if (!mesh.HasTextureCoords(0)) {
    return material;
  }
  // These formats do not say what alpha means. In a level's textures it is often gloss or height.
  const bool isCharacter = context.as == ImportAs::ImportedCharacter;
  const bool mayHaveHoles = isCharacter || source.GetTextureCount(aiTextureType_OPACITY) > 0;
  const Sampling sampling{mayHaveHoles ? 0.5F : 0, {wrapOf(modes[0]), wrapOf(modes[1])}};
  material.texture = context.textures.textureOf(
      {name.C_Str(), sampling, true}, [&] { return imageNamed(name, scene, context.files); });
  if (material.texture) {
    // In these formats a texture replaces the colour. Cards of hair are seen from both sides.
    material.color = Vec3(1);
    material.isDoubleSided =
        material.isDoubleSided || (isCharacter && material.texture->sampling.alphaCutoff > 0);
  }
  return material;
}

bool isSoundMesh(const aiScene& scene, const aiMesh& mesh) {
  const auto isVertex = [&](unsigned index) { return index < mesh.mNumVertices; };
  const auto isSoundFace = [&](const aiFace& face) {
    return face.mIndices != nullptr &&
           std::ranges::all_of(std::span(face.mIndices, face.mNumIndices), isVertex);
  };
  const auto isSoundBone = [&](const aiBone* bone) {
    return bone != nullptr && (bone->mWeights != nullptr || bone->mNumWeights == 0) &&
           std::ranges::all_of(std::span(bone->mWeights, bone->mNumWeights), isVertex,
                               &aiVertexWeight::mVertexId);
  };
  return mesh.mMaterialIndex < scene.mNumMaterials &&
         (mesh.mVertices != nullptr || mesh.mNumVertices == 0) &&
         (!mesh.HasFaces() ||
          std::ranges::all_of(std::span(mesh.mFaces, mesh.mNumFaces), isSoundFace)) &&
         (!mesh.HasBones() ||
          std::ranges::all_of(std::span(mesh.mBones, mesh.mNumBones), isSoundBone));
}

}  // namespace

void checkMeshes(const aiScene& scene) {
  for (aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
    if (mesh == nullptr || !isSoundMesh(scene, *mesh)) {
      throw Refusal("its mesh " + inQuotes(mesh != nullptr ? mesh->mName.C_Str() : "") +
                    " refers to a vertex or a material that is not there");
    }
    // A cloud of points may have a count of faces, and no faces.
    mesh->mNumFaces = mesh->HasFaces() ? mesh->mNumFaces : 0;
  }
}

SourceMesh convertMesh(const aiScene& scene, const aiMesh& mesh, ImportContext& context) {
  SourceMesh own;
  for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
    // Lines and points survive triangulation.
    if (face.mNumIndices == 3) {
      own.indices.insert(own.indices.end(), face.mIndices, face.mIndices + 3);
    }
  }
  if (own.indices.empty()) {
    return own;
  }
  own.material = convertMaterial(scene, mesh, context);
  for (unsigned index = 0; index < mesh.mNumVertices; ++index) {
    own.positions.push_back(toGlm(mesh.mVertices[index]));
    if (mesh.HasNormals()) {
      own.normals.push_back(toGlm(mesh.mNormals[index]));
    }
    if (own.material.texture ||
        (context.as == ImportAs::ImportedCharacter && mesh.HasTextureCoords(0))) {
      own.uvs.emplace_back(mesh.mTextureCoords[0][index].x, 1 - mesh.mTextureCoords[0][index].y);
    }
  }
  own.weights.resize(mesh.HasBones() ? mesh.mNumVertices : 0);
  for (unsigned joint = 0; mesh.HasBones() && joint < mesh.mNumBones; ++joint) {
    const aiBone& bone = *mesh.mBones[joint];
    for (const aiVertexWeight& weight : std::span(bone.mWeights, bone.mNumWeights)) {
      if (weight.mWeight > 0) {
        own.weights[weight.mVertexId].push_back({joint, weight.mWeight});
      }
    }
  }
  return own;
}

}  // namespace throng::inline model
