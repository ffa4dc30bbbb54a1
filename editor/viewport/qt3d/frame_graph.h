#pragma once

#include <QSize>

#include <Qt3DRender/QBlitFramebuffer>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/qsubtreeenabler.h>

namespace throng::inline editor::qt3d {

/// The passes of a frame, in the order that they are drawn.
enum class Pass { Shadow, Solid, DraftSolid, Cut, Sky, Tint, HiddenLines, Lines, TopLines };

/// A draft is drawn straight into the texture, with no multisampling and coarser shadows.
enum class Quality { Smooth, Draft, Both };

/// Returns the filter key that ties a material's pass to its place in the frame graph.
Qt3DRender::QFilterKey* keyOf(Pass pass);

/// Draws off screen: a shadow map, then the scene with multisampling, resolved to a texture.
class FrameGraph {
 public:
  explicit FrameGraph(QObject* surface);

  /// Returns the component to add to the root entity, which then owns the whole frame graph.
  Qt3DRender::QRenderSettings* settings() const { return settings_; }

  /// Returns true if the size has changed.
  bool resize(QSize pixels);
  void setQuality(Quality quality);
  /// Sets whether the insides of solids are drawn, as they must be when their tops are cut away.
  void setCutting(bool isCutting);
  /// Sets a uniform for every shader.
  void setUniform(const QString& name, const QVariant& value);
  unsigned texture() const { return resolved_->handle().toUInt(); }

 private:
  void addSceneBranches();
  void drawScene(Qt3DRender::QFrameGraphNode* parent, Pass solid,
                 Qt3DRender::QAbstractTexture* shadowMap);

  Qt3DRender::QRenderSettings* settings_ = new Qt3DRender::QRenderSettings;
  Qt3DRender::QRenderSurfaceSelector* surface_ = new Qt3DRender::QRenderSurfaceSelector;
  Qt3DRender::QTechniqueFilter* trunk_ = nullptr;
  Qt3DRender::QSubtreeEnabler* smooth_ = nullptr;
  Qt3DRender::QSubtreeEnabler* draft_ = nullptr;
  Qt3DRender::QTexture2D* draftDepth_ = new Qt3DRender::QTexture2D;
  Qt3DRender::QBlitFramebuffer* blit_ = nullptr;
  Qt3DRender::QTexture2D* resolved_ = new Qt3DRender::QTexture2D;
  Qt3DRender::QTexture2DMultisample* color_ = new Qt3DRender::QTexture2DMultisample;
  Qt3DRender::QTexture2DMultisample* depth_ = new Qt3DRender::QTexture2DMultisample;
  QHash<QString, Qt3DRender::QParameter*> uniforms_;
  std::vector<Qt3DRender::QSubtreeEnabler*> cuts_;
  QSize size_;
};

}  // namespace throng::inline editor::qt3d
