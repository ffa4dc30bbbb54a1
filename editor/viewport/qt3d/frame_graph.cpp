#include "editor/viewport/qt3d/frame_graph.h"

#include <QColor>

#include <QVector3D>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QViewport>

#include "editor/viewport/sunlight.h"

namespace throng::inline editor::qt3d {
namespace {

using namespace Qt3DRender;

constexpr Vec3 backdrop(0.192F, 0.212F, 0.251F);

QRenderTargetSelector* drawInto(QFrameGraphNode* parent, QAbstractTexture* color,
                                QAbstractTexture* depth) {
  auto* target = new QRenderTarget;
  for (const auto& [texture, point] : {std::pair{color, QRenderTargetOutput::Color0},
                                       std::pair{depth, QRenderTargetOutput::Depth}}) {
    if (texture != nullptr) {
      texture->setFormat(texture == depth ? QAbstractTexture::D24 : QAbstractTexture::RGBA8_UNorm);
      auto* output = new QRenderTargetOutput;
      output->setAttachmentPoint(point);
      output->setTexture(texture);
      target->addOutput(output);
    }
  }
  auto* selector = new QRenderTargetSelector(parent);
  selector->setTarget(target);
  return selector;
}

QClearBuffers* clear(QFrameGraphNode* parent, QClearBuffers::BufferType buffers) {
  auto* node = new QClearBuffers(parent);
  node->setBuffers(buffers);
  node->setClearColor(QColor::fromRgbF(backdrop.r, backdrop.g, backdrop.b));
  return node;
}

QRenderPassFilter* drawPass(QFrameGraphNode* parent, Pass pass) {
  auto* filter = new QRenderPassFilter(parent);
  filter->addMatch(keyOf(pass));
  return filter;
}

QAbstractTexture* drawShadowMap(QFrameGraphNode* parent, int size) {
  auto* shadowMap = new QTexture2D;
  shadowMap->setSize(size, size);
  shadowMap->setMinificationFilter(QAbstractTexture::Linear);
  shadowMap->setMagnificationFilter(QAbstractTexture::Linear);
  shadowMap->setComparisonMode(QAbstractTexture::CompareRefToTexture);
  shadowMap->setComparisonFunction(QAbstractTexture::CompareLessEqual);
  drawPass(clear(drawInto(parent, nullptr, shadowMap), QClearBuffers::DepthBuffer), Pass::Shadow);
  shadowMap->setFormat(QAbstractTexture::D16);
  return shadowMap;
}

}  // namespace

QFilterKey* keyOf(Pass pass) {
  auto* key = new QFilterKey;
  key->setName("pass");
  key->setValue(static_cast<int>(pass));
  return key;
}

// There is no frustum culling, which would hide a whole instanced crowd with its first member.
FrameGraph::FrameGraph(QObject* surface) {
  surface_->setSurface(surface);
  // The shaders have their own matrices, but Qt 3D draws nothing without a camera.
  auto* camera = new QCameraSelector(new QViewport(surface_));
  camera->setCamera(new QCamera);
  trunk_ = new QTechniqueFilter(camera);
  setUniform("backdrop", QVector3D(backdrop.r, backdrop.g, backdrop.b));
  addSceneBranches();
  settings_->setActiveFrameGraph(surface_);
}

void FrameGraph::addSceneBranches() {
  constexpr int samples = 4;
  color_->setSamples(samples);
  depth_->setSamples(samples);
  smooth_ = new QSubtreeEnabler(trunk_);
  draft_ = new QSubtreeEnabler(trunk_);
  QAbstractTexture* draftShadows = drawShadowMap(draft_, draftShadowMapSize);
  drawScene(drawInto(draft_, resolved_, draftDepth_), Pass::DraftSolid, draftShadows);
  QAbstractTexture* shadows = drawShadowMap(smooth_, shadowMapSize);
  QRenderTargetSelector* scene = drawInto(smooth_, color_, depth_);
  drawScene(scene, Pass::Solid, shadows);
  QRenderTargetSelector* resolve = drawInto(smooth_, resolved_, nullptr);
  blit_ = new QBlitFramebuffer(resolve);
  blit_->setSource(scene->target());
  blit_->setDestination(resolve->target());
  new QNoDraw(blit_);
}

void FrameGraph::drawScene(QFrameGraphNode* parent, Pass solid, QAbstractTexture* shadowMap) {
  drawPass(clear(parent, QClearBuffers::ColorDepthBuffer), solid)
      ->addParameter(new QParameter("shadowMap", shadowMap));
  drawPass(cuts_.emplace_back(new QSubtreeEnabler(parent)), Pass::Cut);
  for (const Pass pass : {Pass::Sky, Pass::Tint, Pass::HiddenLines, Pass::Lines, Pass::TopLines}) {
    drawPass(parent, pass);
  }
}

void FrameGraph::setCutting(bool isCutting) {
  for (QSubtreeEnabler* cut : cuts_) {
    cut->setEnabled(isCutting);
  }
}

bool FrameGraph::resize(QSize pixels) {
  if (std::exchange(size_, pixels) == pixels) {
    return false;
  }
  color_->setSize(pixels.width(), pixels.height());
  depth_->setSize(pixels.width(), pixels.height());
  draftDepth_->setSize(pixels.width(), pixels.height());
  resolved_->setSize(pixels.width(), pixels.height());
  surface_->setExternalRenderTargetSize(pixels);
  blit_->setSourceRect(QRectF(QPointF(), pixels));
  blit_->setDestinationRect(QRectF(QPointF(), pixels));
  return true;
}

void FrameGraph::setQuality(Quality quality) {
  smooth_->setEnabled(quality != Quality::Draft);
  draft_->setEnabled(quality != Quality::Smooth);
}

void FrameGraph::setUniform(const QString& name, const QVariant& value) {
  if (QParameter*& uniform = uniforms_[name]; uniform != nullptr) {
    uniform->setValue(value);
  } else {
    uniform = new QParameter(name, value);
    trunk_->addParameter(uniform);
  }
}

}  // namespace throng::inline editor::qt3d
