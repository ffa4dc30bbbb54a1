#include <QOffscreenSurface>

#include <QVector2D>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DRender/QRenderAspect>

#include "editor/viewport/qt3d/drawable.h"
#include "editor/viewport/qt3d/effects.h"
#include "editor/viewport/qt3d/frame_graph.h"
#include "editor/viewport/qt3d/instance_drawer.h"
#include "editor/viewport/qt3d/readback.h"
#include "editor/viewport/qt3d/shape_drawer.h"
#include "editor/viewport/renderer.h"
#include "editor/viewport/sunlight.h"

namespace throng::inline editor {
namespace qt3d {
namespace {

QVector3D toQt(Vec3 vector) {
  return {vector.x, vector.y, vector.z};
}

class SceneRenderer final : public Renderer {
 public:
  SceneRenderer() {
    surface_.create();
    const QList<QOpenGLContext*> earlier = allContexts();
    engine_.setRunMode(Qt3DCore::QAspectEngine::Manual);
    engine_.registerAspect(new Qt3DCore::QCoreAspect);
    engine_.registerAspect(new Qt3DRender::QRenderAspect(Qt3DRender::QRenderAspect::Automatic));
    root_->addComponent(frameGraph_.settings());
    // In the order of `Layer`.
    for (Qt3DRender::QEffect* lines :
         {effects_.lines, effects_.markerLines, effects_.markerLines, effects_.toolLines}) {
      addLayer(lines);
    }
    const std::vector<Vec3> wholeView = {{-1, -1, 1}, {3, -1, 1}, {-1, 3, 1}};
    sky_.setVertices<Vec3>(wholeView);
    sky_.show(root_.get());
    const std::vector<Vec3> square = {{-1, 0, -1}, {-1, 0, 1}, {1, 0, 1},
                                      {-1, 0, -1}, {1, 0, 1},  {1, 0, -1}};
    contacts_.setVertices<Vec3>(square);
    contacts_.show(root_.get());
    engine_.setRootEntity(root_);
    // Qt 3D has no call that gives its context, but it has just made it.
    context_ = allContexts().at(earlier.size());
  }

  SceneRenderer(const SceneRenderer&) = delete;
  SceneRenderer& operator=(const SceneRenderer&) = delete;
  ~SceneRenderer() override { engine_.setRootEntity({}); }

  void setGeometry(std::span<const GeometryInstance> geometryInstances) override {
    decltype(geometryInstances_) kept;
    for (const GeometryInstance& instance : geometryInstances) {
      const std::pair key(
          instance.id,
          Hasher().add(instance.shape->hashWithLook).add(instance.isDoubleSided).value());
      if (auto old = geometryInstances_.extract(key)) {
        kept.insert(std::move(old));
      } else {
        for (Drawable& drawable : kept[key] = drawablesOf(instance, effects_)) {
          drawable.show(root_.get());
        }
      }
      for (Drawable& drawable : kept.at(key)) {
        drawable.setTransform(instance.transform);
      }
    }
    geometryInstances_ = std::move(kept);
  }

  void setInstances(const InstanceBatches& instanceBatches) override {
    instanceBatches_.show(instanceBatches);
    contacts_.setInstances<glm::vec4>(instanceBatches.contacts);
  }

  void setHour(std::optional<float> hour) override { daylight_ = daylightAt(hour); }

  void setOverlay(Layer layer, const Overlay& overlay) override {
    OverlayLayer& drawables = layers_.at(static_cast<std::size_t>(layer));
    drawables.triangles.setVertices<OverlayVertex>(overlay.triangles);
    drawables.lines.setInstances<OverlayLine>(overlay.lines);
  }

  QImage render(const Camera& camera, double pixelRatio, bool isDraft) override {
    setLight(camera, isDraft ? draftShadowMapSize : shadowMapSize);
    frameGraph_.setUniform("eye", toQt(camera.eye()));
    frameGraph_.setUniform("eyeToClip", qt3d::toQt(camera.viewProjection()));
    frameGraph_.setUniform("ceiling", camera.ceiling.value_or(1e6F) - camera.eye().y);
    frameGraph_.setUniform("towardEye", camera.isOrthographic
                                            ? QVector4D(toQt(camera.forward() * -0.1F), 1)
                                            : QVector4D(0, 0, 0, 0.998F));
    frameGraph_.setCutting(camera.ceiling.has_value());
    frameGraph_.setUniform("viewSize",
                           QVector2D(QPoint(camera.size.width(), camera.size.height())));
    if (frameGraph_.resize(camera.size * pixelRatio)) {
      // The first frame at a new size comes out wrong. It is drawn at both qualities, because Qt 3D
      // leaves a target with deleted textures if the size changes and changes back between uses.
      frameGraph_.setQuality(Quality::Both);
      engine_.processFrame();
    }
    // The very first frame only loads the shaders, and so comes before the one that is wrong.
    if (std::exchange(isNew_, false)) {
      engine_.processFrame();
    }
    frameGraph_.setQuality(isDraft ? Quality::Draft : Quality::Smooth);
    engine_.processFrame();
    QImage picture =
        readTexture(*context_, surface_, frameGraph_.texture(), camera.size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
  }

 private:
  struct OverlayLayer {
    Drawable triangles;
    Drawable lines;
  };

  void setLight(const Camera& camera, int mapSize) {
    const ShadowFit shadows = fitShadows(camera, daylight_.towardSun, mapSize);
    frameGraph_.setUniform("eyeToSun", qt3d::toQt(shadows.fromEye));
    frameGraph_.setUniform("shadowTexel", shadows.texelSize);
    frameGraph_.setUniform("towardSun", toQt(daylight_.towardSun));
    frameGraph_.setUniform("sunLight", toQt(daylight_.sun));
    frameGraph_.setUniform("skyLight", toQt(daylight_.ambient));
    frameGraph_.setUniform("zenith", toQt(daylight_.zenith));
    frameGraph_.setUniform("horizon", toQt(daylight_.horizon));
    const QPointF corner(camera.size.width(), 0);
    const Vec3 ahead = camera.forward();
    const Vec3 ray = camera.rayThrough(corner).direction;
    const Vec3 toCorner = ray / glm::dot(ray, ahead);
    frameGraph_.setUniform("viewAhead", toQt(camera.isOrthographic ? Vec3(0, -1, 0) : ahead));
    frameGraph_.setUniform("viewRight", toQt(camera.right() * glm::dot(toCorner, camera.right())));
    frameGraph_.setUniform("viewUp", toQt(camera.up() * glm::dot(toCorner, camera.up())));
  }

  void addLayer(Qt3DRender::QEffect* lineEffect) {
    OverlayLayer layer{Drawable(effects_.tint, {{"position", 3}, {"color", 4}}),
                       Drawable(lineEffect, {{"corner", 3}},
                                {{"from", 3}, {"to", 3}, {"color", 4}, {"sizes", 2}})};
    const std::vector<Vec3> quad = {{0, -1, 0}, {1, -1, 0}, {1, 1, 0},
                                    {0, -1, 0}, {1, 1, 0},  {0, 1, 0}};
    layer.lines.setVertices<Vec3>(quad);
    layer.triangles.show(root_.get());
    layer.lines.show(root_.get());
    layers_.push_back(std::move(layer));
  }

  QOffscreenSurface surface_;
  Qt3DCore::QAspectEngine engine_;
  Qt3DCore::QEntityPtr root_{new Qt3DCore::QEntity};
  FrameGraph frameGraph_{&surface_};
  Effects effects_{root_.get()};
  InstanceDrawer instanceBatches_{root_.get(), effects_.figures};
  Drawable sky_{effects_.sky, {{"position", 3}}};
  Drawable contacts_{effects_.contacts, {{"corner", 3}}, {{"footing", 4}}};
  QOpenGLContext* context_ = nullptr;
  bool isNew_ = true;
  Daylight daylight_ = daylightAt({});
  std::vector<OverlayLayer> layers_;
  std::map<std::pair<Id, std::uint64_t>, std::vector<Drawable>>
      geometryInstances_;  ///< By object and shape.
};

}  // namespace
}  // namespace qt3d

std::unique_ptr<Renderer> Renderer::create() {
  return std::make_unique<qt3d::SceneRenderer>();
}

}  // namespace throng::inline editor
