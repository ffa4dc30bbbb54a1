#include "editor/viewport/qt3d/instance_drawer.h"

#include <Qt3DRender/QEffect>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QTextureDataUpdate>
#include <Qt3DRender/QTextureImageData>

#include "editor/viewport/qt3d/texture.h"

namespace throng::inline editor::qt3d {
namespace {

using namespace Qt3DRender;

constexpr int matricesInARow = 512;

}  // namespace

InstanceDrawer::InstanceDrawer(Qt3DCore::QEntity* root, QEffect* effect)
    : root_(root), effect_(effect) {
  matrices_->setFormat(QAbstractTexture::RGBA32F);
  matrices_->setSize(3 * matricesInARow, 16);
  effect->addParameter(new QParameter("boneMatrices", matrices_));
}

void InstanceDrawer::show(const InstanceBatches& instanceBatches) {
  std::map<const Skin*, long> ownUses;
  for (auto& [key, drawables] : meshes_) {
    ++ownUses[key.first.get()];
    for (Drawable& drawable : drawables) {
      drawable.setInstances<FigureInstance>({});
    }
  }
  std::erase_if(meshes_, [&](const auto& mesh) {
    return mesh.first.first.use_count() <= ownUses[mesh.first.first.get()];
  });
  for (const InstanceBatches::Batch& batch : instanceBatches.batches) {
    for (Drawable& drawable : drawablesOf(batch)) {
      drawable.setInstances<FigureInstance>(batch.figures);
    }
  }
  if (!instanceBatches.matrices.empty()) {
    upload(instanceBatches.matrices);
  }
}

std::vector<Drawable>& InstanceDrawer::drawablesOf(const InstanceBatches::Batch& batch) {
  const auto [mesh, isNew] = meshes_.try_emplace({batch.skin, batch.level});
  if (!isNew) {
    return mesh->second;
  }
  for (const Submesh& submesh : batch.skin->levels[batch.level]) {
    Drawable drawable(effect_,
                      {{"position", 3},
                       {"normal", 3},
                       {"colorAndTint", 4},
                       {"uvAndFeature", 3},
                       {"bones", 4},
                       {"weights", 4}},
                      {{"placement", 4},
                       {"scaleAndPitch", 4},
                       {"manner", 3},
                       {"top", 3},
                       {"bottom", 3},
                       {"skin", 3},
                       {"hairAndFeatures", 4}});
    drawable.setVertices<SkinVertex>(submesh.vertices);
    std::vector<std::uint32_t> indices = submesh.indices;
    if (submesh.isDoubleSided) {
      indices.insert(indices.end(), submesh.indices.rbegin(), submesh.indices.rend());
    }
    drawable.setIndices(indices);
    drawable.addUniform("isDoubleSided", submesh.isDoubleSided);
    applyTexture(drawable, submesh.texture, Texture::previewPixels);
    drawable.show(root_);
    mesh->second.push_back(std::move(drawable));
  }
  return mesh->second;
}

void InstanceDrawer::upload(std::span<const BoneMatrix> matrices) {
  const auto rows = static_cast<int>((matrices.size() + matricesInARow - 1) / matricesInARow);
  if (rows > matrices_->height()) {
    matrices_->setHeight(2 * rows);
  }
  QByteArray bytes(static_cast<qsizetype>(sizeof(BoneMatrix)) * rows * matricesInARow, 0);
  std::memcpy(bytes.data(), matrices.data(), matrices.size_bytes());
  const auto data = QTextureImageDataPtr::create();
  data->setWidth(3 * matricesInARow);
  data->setHeight(rows);
  data->setDepth(1);
  data->setLayers(1);
  data->setFaces(1);
  data->setMipLevels(1);
  data->setTarget(QOpenGLTexture::Target2D);
  data->setFormat(QOpenGLTexture::RGBA32F);
  data->setPixelFormat(QOpenGLTexture::RGBA);
  data->setPixelType(QOpenGLTexture::Float32);
  data->setData(bytes, 4 * sizeof(float), false);
  QTextureDataUpdate update;
  update.setData(data);
  matrices_->updateData(update);
}

}  // namespace throng::inline editor::qt3d
