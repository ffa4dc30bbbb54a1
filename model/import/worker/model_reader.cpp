#include "model/import/worker/model_reader.h"

#include "model/import/worker/assimp/assimp_reader.h"
#include "model/import/worker/character_builder.h"
#include "model/import/worker/engine_names.h"
#include "model/import/worker/geometry_builder.h"
#include "model/import/worker/gltf/gltf_reader.h"
#include "model/import/worker/scene/refusal.h"
#include "model/io/files.h"
#include "model/io/limits.h"

namespace throng::inline model {
namespace {

/// Counts a mesh once for each copy, before any copy is made.
void checkTriangleCount(const SourceScene& scene) {
  std::size_t count = 0;
  for (const SourceNode& node : scene.nodes) {
    for (const SourcePart& part : node.parts) {
      count += part.mesh->indices.size() / 3 * part.placements.size();
    }
  }
  if (count > limit::triangles) {
    throw Refusal("it has " + std::to_string(count) + " triangles, and the limit is " +
                  std::to_string(limit::triangles));
  }
}

ImportedModel imageOf(ImportContext& context) {
  const QFileInfo& file = context.files.model();
  const TexturePtr texture =
      context.textures.textureOf({file.fileName().toStdString(), {.alphaCutoff = 0.5F}, true},
                                 [&] { return readFile(file.filePath()); });
  if (!texture) {
    throw Refusal("it is not an image that can be read");
  }
  return {.imported = {.submeshes = {{.texture = texture}}}};
}

ImportedModel modelOf(ImportContext& context) {
  std::optional<SourceScene> scene = readGltf(context);
  if (!scene) {
    scene = readWithAssimp(context);
  }
  applyEngineNames(*scene);
  checkTriangleCount(*scene);
  ImportedModel model{.companions = context.files.companions()};
  if (context.as == ImportAs::Geometry) {
    model.shape = buildGeometry(*scene);
    model.shape.notes = context.notes;
  } else {
    model.imported = buildCharacter(*scene, context.files.model().suffix().toLower() == "bvh");
    model.imported.notes = context.notes;
  }
  return model;
}

}  // namespace

Result<ImportedModel> readModel(const QString& path, ImportAs as) {
  ImportContext context{as, ModelFiles(path)};
  try {
    return as == ImportAs::Image ? imageOf(context) : modelOf(context);
  } catch (const Refusal& refusal) {
    return Error{refusal.what()};
  }
}

}  // namespace throng::inline model
