#include "editor/viewport/live_overlay.h"

#include <QPainter>

#include "editor/style/type_look.h"
#include "editor/viewport/outline_overlay.h"
#include "editor/viewport/pin_art.h"
#include "editor/viewport/place_overlay.h"
#include "model/document/resolve.h"
#include "model/geometry/geometry_instances.h"
#include "simcore/types/objects/raise_panic.h"

namespace throng::inline editor {
namespace {

void drawView(Overlay& overlay, const PlayerState& player) {
  constexpr float reach = 7;
  constexpr int slices = 24;
  const QColor color = lookOf(Player::typeName).color;
  const Rgba tint = toRgba(color, 0.25F);
  const auto rim = [&](int slice) {
    const float yaw = player.yaw + player.fieldOfView * (static_cast<float>(slice) / slices - 0.5F);
    return player.position + atHeight(directionOfYaw(yaw) * reach, 0);
  };
  for (int slice = 0; slice < slices; ++slice) {
    overlay.triangles.insert(overlay.triangles.end(),
                             {{player.position, tint}, {rim(slice), tint}, {rim(slice + 1), tint}});
  }
  for (const int side : {0, slices}) {
    overlay.addLine(player.position, rim(side), {toRgba(color), 1.5F});
  }
  overlay.addRing(player.position, 0.45F, {toRgba(color), 2.5F});
}

void drawObstacle(Overlay& overlay, const Obstacle& obstacle) {
  const QColor color = colorOf(Volume::Effect::Blocker);
  const Rgba tint = toRgba(color, 0.3F);
  const int sides = obstacle.isBox() ? 4 : 16;
  const auto cornerAt = [&](int index) {
    const Vec2 way =
        directionOfYaw(45 + 360 * static_cast<float>(index) / static_cast<float>(sides));
    const Vec2 offset = obstacle.half * glm::sign(way) + obstacle.radius * way;
    return obstacle.position + atHeight(obstacle.core().toLevel(offset), 0);
  };
  const Vec3 up(0, obstacle.height, 0);
  for (int side = 0; side < sides; ++side) {
    const Vec3 from = cornerAt(side);
    const Vec3 to = cornerAt(side + 1);
    for (const Vec3 corner : {from, to, to + up, from, to + up, from + up}) {
      overlay.triangles.push_back({corner, tint});
    }
    overlay.addLine(from, to, {toRgba(color), 1.5F});
    overlay.addLine(from + up, to + up, {toRgba(color), 1.5F});
  }
}

}  // namespace

Overlay drawLiveState(const Frame& frame, const Level& level) {
  Overlay overlay;
  for (std::size_t index = 0; index < frame.enabled.volumes.size(); ++index) {
    const Volume& volume = frame.pack->volumes[index];
    const bool isSolid =
        volume.effect == Volume::Effect::Blocker || volume.effect == Volume::Effect::Pain;
    if (isSolid && frame.enabled.volumes[index] &&
        !effectiveValue(level, volume.id, "isHidden").flag()) {
      drawVolumeSides(overlay, volume, toRgba(colorOf(volume.effect), 0.22F));
    }
  }
  for (std::size_t index = 0; index < frame.enabled.links.size(); ++index) {
    const Link& link = frame.pack->links[index];
    drawLinkState(overlay, link, timetableOf(link, frame.seconds + frame.pack->settings.preRoll),
                  frame.enabled.links[index]);
  }
  for (const Alarm& alarm : frame.alarms) {
    overlay.addDisc(alarm.position, alarm.radius, toRgba(lookOf(RaisePanic::typeName).color, 0.2F));
  }
  for (const StimulusView& view : frame.stimuli | std::views::take(32)) {
    const Stimulus& stimulus = frame.pack->stimuli[view.stimulus];
    for (const StimulusBand& band : stimulus.bands) {
      overlay.addRing(view.position, band.distance,
                      {toRgba(lookOf(Stimulus::typeName).color, 0.8F), 1.5F});
    }
    overlay.labels.push_back(
        {view.position + Vec3(0, 2.3F, 0), QString::fromStdString(titleOf(stimulus))});
  }
  for (const Obstacle& obstacle : frame.obstacles) {
    drawObstacle(overlay, obstacle);
  }
  for (const PlayerState& player : frame.players) {
    drawView(overlay, player);
  }
  return overlay;
}

void paintBehaviorLabels(QPainter& painter, const Camera& camera, const Frame& frame) {
  constexpr std::size_t mostLabels = 40;
  std::vector<QRectF> taken;
  for (const AgentView& agent : frame.agents) {
    const auto* custom = dynamic_cast<const CustomBehavior*>(
        agent.behavior != noIndex ? frame.pack->behaviors[agent.behavior] : nullptr);
    if (custom == nullptr) {
      continue;
    }
    const auto head = camera.project(agent.position + Vec3(0, 1.9F * agent.scale.y, 0));
    const Pin pin{.label = QString::fromStdString(custom->className.empty() ? "No class name"
                                                                            : custom->className)};
    QRectF area = labelArea(painter, pin, {});
    area.moveCenter(head.value_or(QPointF()) - QPointF(0, area.height() / 2));
    const auto overlaps = [&](const QRectF& other) { return other.intersects(area); };
    if (head && QRectF(QPointF(), camera.size).contains(*head) && taken.size() < mostLabels &&
        std::ranges::none_of(taken, overlaps)) {
      paintLabel(painter, pin, area);
      taken.push_back(area);
    }
  }
}

}  // namespace throng::inline editor
