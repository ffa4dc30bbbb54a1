#include "editor/viewport/place_overlay.h"

#include "editor/style/theme.h"
#include "editor/style/type_look.h"
#include "simcore/base/angles.h"
#include "simcore/base/bounds.h"

namespace throng::inline editor {
namespace {

Vec3 halfWidthOf(const Link& link) {
  const Vec2 along = link.isLift() ? Vec2(0) : flat(link.end - link.position);
  return atHeight(perpendicular(unitOr(along, directionOfYaw(link.yaw()))) * (link.width / 2), 0);
}

void drawCabin(Overlay& overlay, const Link& link, float share, const QColor& color) {
  const float half = link.width / 2;
  const glm::mat4 place = transformOf(glm::mix(link.position, link.end, share), {0, link.yaw(), 0});
  overlay.addBox({{-half, 0, -half}, {half, 2.2F, half}}, place, {toRgba(color), 2});
  for (const Vec2 corner :
       {Vec2(-1, -1), Vec2(-1, 1), Vec2(1, 1), Vec2(-1, -1), Vec2(1, 1), Vec2(1, -1)}) {
    overlay.triangles.push_back(
        {transformPoint(place, atHeight(corner * half, 0)), toRgba(color, 0.6F)});
  }
}

}  // namespace

void drawSeat(Overlay& overlay, Vec3 floor, Vec2 facing, float height, Pen pen) {
  const Vec3 top = floor + Vec3(0, height, 0);
  const Vec3 ahead = atHeight(facing, 0);
  const Vec3 aside = atHeight(perpendicular(facing), 0) * 0.17F;
  const std::array corners = {top + ahead * 0.24F, top - ahead * 0.12F + aside,
                              top - ahead * 0.12F - aside};
  for (std::size_t index = 0; index < corners.size(); ++index) {
    overlay.addLine(corners[index], corners[(index + 1) % corners.size()], pen);
  }
}

void drawLink(Overlay& overlay, const Link& link, Pen pen) {
  const Vec3 half = halfWidthOf(link);
  const Pen thin{pen.color, 1.2F};
  for (const Vec3 side : {half, -half}) {
    overlay.addLine(link.position + side, link.end + side, thin);
  }
  for (const Vec3 end : {link.position, link.end}) {
    overlay.addLine(end - half, end + half, pen);
  }
  if (link.length() > 0) {
    const Vec3 middle = link.twoWay ? (link.position + link.end) / 2.0F : link.position;
    overlay.addArrow(middle, link.end, pen);
    if (link.twoWay) {
      overlay.addArrow(middle, link.position, pen);
    }
  }
}

void drawLinkState(Overlay& overlay, const Link& link, const Timetable& timetable, bool isEnabled) {
  if (link.isLift()) {
    drawCabin(overlay, link, timetable.cabin,
              isEnabled ? lookOf(Link::typeName).color : theme::error);
    return;
  }
  if (isEnabled && link.kind == Link::Kind::Open) {
    return;
  }
  const Pen pen{toRgba(isEnabled && timetable.openFor[0] > 0 ? theme::success : theme::error), 6};
  const Vec3 half = halfWidthOf(link);
  for (const Vec3 end : {link.position, link.twoWay ? link.end : link.position}) {
    overlay.addLine(end - half + Vec3(0, 0.05F, 0), end + half + Vec3(0, 0.05F, 0), pen);
  }
}

}  // namespace throng::inline editor
