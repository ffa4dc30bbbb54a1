#pragma once

#include <Qt3DRender/QTexture>

#include "editor/viewport/figure.h"
#include "editor/viewport/qt3d/drawable.h"

namespace throng::inline editor::qt3d {

/// Draws each batch of figures as instances, with their bones' matrices in one texture.
class InstanceDrawer {
 public:
  InstanceDrawer(Qt3DCore::QEntity* root, Qt3DRender::QEffect* effect);

  /// Qt 3D queues the matrices, so call this only when a frame is about to be drawn.
  void show(const InstanceBatches& instanceBatches);

 private:
  std::vector<Drawable>& drawablesOf(const InstanceBatches::Batch& batch);
  void upload(std::span<const BoneMatrix> matrices);

  Qt3DCore::QEntity* root_;
  Qt3DRender::QEffect* effect_;
  Qt3DRender::QTexture2D* matrices_ = new Qt3DRender::QTexture2D;
  std::map<std::pair<SkinPtr, std::size_t>, std::vector<Drawable>> meshes_;  ///< By skin and LOD.
};

}  // namespace throng::inline editor::qt3d
