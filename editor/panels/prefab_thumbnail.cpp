#include "editor/panels/prefab_thumbnail.h"

#include <QDir>
#include <QImage>

#include "editor/style/type_look.h"
#include "model/document/resolve.h"
#include "model/io/files.h"
#include "model/mannequin/mannequin.h"
#include "simcore/base/angles.h"

namespace throng::inline editor {
namespace {

/// A prefab's geometry, with figures where its people would be, and lines for its markers.
class Diorama {
 public:
  Diorama(const Level& level, const Imports& imports) : geometry(collectGeometry(level, imports)) {
    people.batches = {{mannequin()->skin, 0, {}}};
    for (const GeometryInstance& instance : geometry) {
      // A road would make all the rest tiny.
      constexpr float widest = 20;
      if (geometry.size() == 1 || glm::length(instance.bounds().size()) < widest) {
        bounds.include(instance.bounds());
      }
    }
    for (const Id& id : level.withPlaces()) {
      add(level, id);
    }
  }

  /// Two dioramas that look alike have the same hash, whatever their objects' ids.
  std::uint64_t hash() const {
    std::uint64_t sum = Hasher().add(std::string_view(THRONG_VERSION)).value();
    for (const GeometryInstance& instance : geometry) {
      sum += Hasher().add(instance.shape->hashWithLook).add(instance.transform).value();
    }
    for (const OverlayLine& line : lines.lines) {
      sum += Hasher().add(line.from).add(line.to).add(line.pen.color).value();
    }
    for (const FigureInstance& figure : people.batches.front().figures) {
      sum += Hasher().add(figure.placement).value();
    }
    return sum;
  }

  std::vector<GeometryInstance> geometry;
  InstanceBatches people;
  Overlay lines;
  Bounds bounds;

 private:
  void add(const Level& level, const Id& id) {
    const Record& record = *level.object(id);
    const Pen pen{toRgba(lookOf(record.typeName).color), 1.5F};
    const Vec3 spot = positionOf(level, id);
    const float yaw = effectiveValue(level, id, "rotation").vector().y;
    if (record.hasRole(role::destination)) {
      const Destination place = resolveDestination(level, id);
      for (const Seat& seat : place.slots) {
        addPerson(place.placeOf(seat), yaw + seat.yaw, seat.loopClip);
      }
      if (place.slots.empty()) {
        addPlace(place, pen);
      }
    } else if (record.hasRole(role::person)) {
      addPerson(spot, yaw, record.own("behaviors").isNull() ? "idle" : "dance");
    } else if (record.hasRole(role::queuePoint)) {
      lines.addRing(spot, 0.15F, pen);
    } else if (record.hasRole(role::path)) {
      const std::vector<Vec3> points = pointsOf(level, id);
      for (std::size_t index = 0; index < points.size(); ++index) {
        lines.addLine(points[index], points[(index + 1) % points.size()], pen);
        bounds.include(points[index]);
      }
    }
  }

  void addPlace(const Destination& place, Pen pen) {
    lines.addRing(place.position, place.radius, pen);
    bounds.include(Bounds{place.position, place.position}.grown(0.6F * place.radius));
    if (place.capacity <= 1) {
      addPerson(place.position, place.yaw() + (place.killWhenReached ? 180.0F : 0.0F),
                place.capacity == 0 ? "walk" : "idle");
      return;
    }
    for (const float side : {20.0F, 140.0F, 260.0F}) {
      const Vec3 out = atHeight(directionOfYaw(side), 0) * 0.6F;
      addPerson(place.position + out, place.dwellTime.high > 0 ? side + 180 : 30,
                place.dwellTime.high > 0 ? "talk" : "point");
    }
  }

  void addPerson(Vec3 feet, float yaw, const std::string& clip) {
    const Rig& rig = mannequin()->rig;
    Layer layer = steadyLocomotion(rig, 0, 0);
    if (const Index found = rig.findClip(clip); found != noIndex) {
      layer.clips = {};
      layer.clips.front() = {found, 0.8F, 1};
    }
    Mix mix;
    mix.add(layer);
    const std::size_t first = people.matrices.size();
    people.matrices.resize(first + rig.bones.size());
    PoseBlender().pose(rig, mix, std::span(people.matrices).subspan(first));
    people.batches.front().figures.push_back(
        {.placement = {feet, glm::radians(yaw)},
         .firstBone = static_cast<float>(first),
         .outfit = outfitOf(static_cast<std::uint32_t>(Hasher().add(feet).value()), "")});
    bounds.include(feet);
    bounds.include(feet + Vec3(0, rig.height, 0));
  }
};

}  // namespace

QImage ThumbnailMaker::pictureOf(const Level& objects, const Imports& imports) {
  constexpr int pixelRatio = 2;
  const Diorama diorama(objects, imports);
  const QString path = QDir(cacheFolder("thumbnails"))
                           .filePath(QString::fromStdString(toHex(diorama.hash()) + ".png"));
  QImage picture(path);
  if (picture.isNull() && !diorama.bounds.isEmpty()) {
    Camera camera{.yaw = 215, .pitch = 36, .size = size};
    camera.frame(diorama.bounds, 2);
    if (!renderer_) {
      renderer_ = Renderer::create();
    }
    renderer_->setGeometry(diorama.geometry);
    renderer_->setInstances(diorama.people);
    renderer_->setOverlay(Renderer::Layer::Ground, diorama.lines);
    picture = renderer_->render(camera, pixelRatio, false);
    QDir().mkpath(cacheFolder("thumbnails"));
    picture.save(path);
  }
  picture.setDevicePixelRatio(pixelRatio);
  return picture;
}

}  // namespace throng::inline editor
