#include "model/import/worker/assimp_reader.h"

#include <QDir>
#include <QFileInfo>
#include <set>
#include <span>

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include "model/import/worker/character_reader.h"
#include "model/import/worker/fbx_repair.h"
#include "model/import/worker/gltf_repair.h"
#include "model/import/worker/texture_finder.h"
#include "model/io/limits.h"

namespace throng::inline model {
namespace {

/// Notes each file that Assimp asks for, since the result depends on them all. It serves a
/// repaired model in place of the one on disk.
class TrackingIOSystem : public Assimp::DefaultIOSystem {
 public:
  TrackingIOSystem(std::set<QString>& asked, const QString& model, QByteArray repaired)
      : asked_(asked), model_(model), repaired_(std::move(repaired)) {}

  Assimp::IOStream* Open(const char* file, const char* mode) override {
    asked_.insert(QFileInfo(QString::fromUtf8(file)).absoluteFilePath());
    if (!repaired_.isEmpty() && QFileInfo(QString::fromUtf8(file)) == model_) {
      return new Assimp::MemoryIOStream(
          reinterpret_cast<const std::uint8_t*>(repaired_.constData()), repaired_.size());
    }
    return DefaultIOSystem::Open(file, mode);
  }

 private:
  std::set<QString>& asked_;
  QFileInfo model_;
  QByteArray repaired_;
};

/// Returns the file's unit in metres. Assimp converts every format's unit except FBX's.
float unitOf(const aiScene& scene) {
  double asDouble = 0;
  float asFloat = 0;
  if (scene.mMetaData != nullptr && (scene.mMetaData->Get("UnitScaleFactor", asDouble) ||
                                     scene.mMetaData->Get("UnitScaleFactor", asFloat))) {
    return static_cast<float>((asDouble + asFloat) / 100);
  }
  return 1;
}

bool declaresZUp(const aiScene& scene) {
  int axis = 1;
  return scene.mMetaData != nullptr && scene.mMetaData->Get("UpAxis", axis) && axis == 2;
}

Surface emptySurfaceOf(const aiMaterial& material) {
  Surface surface;
  aiColor3D color;
  // With a texture, the colour is only a tint, and is usually white.
  if (material.GetTextureCount(aiTextureType_DIFFUSE) == 0 &&
      material.Get(AI_MATKEY_COLOR_DIFFUSE, color) == aiReturn_SUCCESS) {
    surface.color = glm::clamp(Vec3(color.r, color.g, color.b), 0.15F, 0.85F);
  }
  int isTwoSided = 0;
  material.Get(AI_MATKEY_TWOSIDED, isTwoSided);
  surface.isDoubleSided = isTwoSided != 0;
  return surface;
}

void addMesh(Surface& surface, const aiMesh& mesh, const aiMatrix4x4& transform) {
  const auto first = static_cast<std::uint32_t>(surface.vertices.size());
  for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mNumVertices)) {
    const aiVector3D placed = transform * vertex;
    surface.vertices.emplace_back(placed.x, placed.y, placed.z);
  }
  for (const aiVector3D& uv :
       std::span(mesh.mTextureCoords[0], surface.image >= 0 ? mesh.mNumVertices : 0)) {
    surface.uvs.emplace_back(uv.x, 1 - uv.y);
  }
  const bool isMirrored = aiMatrix3x3(transform).Determinant() < 0;
  for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
    // Lines and points survive triangulation.
    if (face.mNumIndices == 3) {
      for (const int corner : {0, isMirrored ? 2 : 1, isMirrored ? 1 : 2}) {
        surface.indices.push_back(first + face.mIndices[corner]);
      }
    }
  }
}

/// `names` holds the names of the node's ancestors, the nearest first.
void addNode(std::vector<Surface>& surfaces, TextureFinder& finder, const aiScene& scene,
             const aiNode& node, const aiMatrix4x4& parent, std::vector<std::string> names) {
  const aiMatrix4x4 transform = parent * node.mTransformation;
  names.insert(names.begin(), node.mName.C_Str());
  for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
    const aiMesh& mesh = *scene.mMeshes[index];
    const aiMaterial& material = *scene.mMaterials[mesh.mMaterialIndex];
    Surface& surface = surfaces.emplace_back(emptySurfaceOf(material));
    surface.image = finder.imageOf(mesh);
    surface.names = names;
    surface.names.emplace_back(material.GetName().C_Str());
    addMesh(surface, mesh, transform);
  }
  // The root is often named after the file, which would make every part match that.
  if (node.mParent == nullptr) {
    names.clear();
  }
  for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
    addNode(surfaces, finder, scene, *child, transform, names);
  }
}

/// Counts the triangles under a node. A mesh counts once for each instance.
std::size_t trianglesUnder(const aiScene& scene, const aiNode& node) {
  std::size_t count = 0;
  for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
    count += scene.mMeshes[index]->mNumFaces;
  }
  for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
    count += trianglesUnder(scene, *child);
  }
  return count;
}

bool isSane(const Surface& surface) {
  return std::ranges::all_of(surface.vertices,
                             [](Vec3 vertex) { return glm::length(vertex) < 1e9F; });
}

Result<ImportedModel> readGeometry(const aiScene& scene, const QString& path,
                                   std::set<QString>& asked) {
  ImportedModel model{.isZUp = declaresZUp(scene)};
  aiMatrix4x4 toMetres;
  aiMatrix4x4::Scaling(aiVector3D(unitOf(scene)), toMetres);
  TextureFinder finder(scene, path, asked);
  addNode(model.surfaces, finder, scene, *scene.mRootNode, toMetres, {});
  model.textures = finder.textures();
  std::erase_if(model.surfaces, [](const Surface& surface) { return surface.indices.empty(); });
  if (model.surfaces.empty()) {
    return Error{"it holds no triangles"};
  }
  if (!std::ranges::all_of(model.surfaces, isSane)) {
    return Error{"some of its positions are infinite or not numbers"};
  }
  return model;
}

Result<ImportedModel> readAsCharacter(const aiScene& scene, const QString& path,
                                      std::set<QString>& asked) {
  const glm::mat4 toMetres =
      rotationAbout(0, declaresZUp(scene) ? -90 : 0) * glm::mat4(glm::mat3(unitOf(scene)));
  auto imported = readCharacter(scene, toMetres, path, asked);
  return imported ? Result<ImportedModel>(ImportedModel{.imported = std::move(*imported)})
                  : imported.error();
}

std::string inPlainWords(const std::string& reason) {
  if (reason.starts_with("No suitable reader")) {
    return "it is in no known model format";
  }
  const bool isEmpty =
      reason.ends_with("At least one mesh must be there") || reason.ends_with("contains no faces");
  return isEmpty ? "it holds no triangles" : reason;
}

}  // namespace

Result<ImportedModel> readWithAssimp(const QString& path, ImportAs as) {
  std::set<QString> asked;
  const auto repaired = repairGltf(path);
  if (!repaired) {
    return repaired.error();
  }
  Assimp::Importer importer;
  importer.SetIOHandler(new TrackingIOSystem(asked, path, *repaired));
  importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
  // Without the stick figure that it invents, Assimp refuses its own reading of a BVH file.
  importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES,
                           as == ImportAs::Geometry || !path.endsWith(".bvh", Qt::CaseInsensitive));
  const aiScene* scene = importer.ReadFile(
      path.toStdString(), aiProcess_Triangulate | aiProcess_ValidateDataStructure |
                              (as == ImportAs::ImportedCharacter ? aiProcess_GenNormals : 0U));
  if (scene == nullptr || scene->mRootNode == nullptr) {
    return Error{inPlainWords(importer.GetErrorString())};
  }
  if (const std::size_t count = trianglesUnder(*scene, *scene->mRootNode);
      count > limit::triangles) {
    return Error{"it has " + std::to_string(count) + " triangles, and the limit is " +
                 std::to_string(limit::triangles)};
  }

  repairFbx(*scene);
  auto model = as == ImportAs::ImportedCharacter ? readAsCharacter(*scene, path, asked)
                                                 : readGeometry(*scene, path, asked);
  if (!model) {
    return model;
  }
  const QFileInfo source(path);
  asked.erase(source.absoluteFilePath());
  for (const QString& file : asked) {
    model->companions[source.absoluteDir().relativeFilePath(file)] = fingerprintOf(file);
  }
  return model;
}

}  // namespace throng::inline model
