#include "simcore/nav/link_timetable.h"

#include <limits>

#include "simcore/nav/jump.h"
#include "simcore/nav/link_lanes.h"

namespace throng {
namespace {

float speedOf(const Link& link, float pace) {
  constexpr float usualLift = 1.5F;
  return std::max(link.speed > 0 ? link.speed : link.isLift() ? usualLift : pace, 0.01F);
}

}  // namespace

float periodOf(const Link& link) {
  return link.isLift() ? 2 * (link.openTime + travelTimeOf(link, 0))
                       : link.openTime + link.closedTime;
}

Timetable timetableOf(const Link& link, double seconds) {
  if (link.kind == Link::Kind::Open) {
    constexpr float always = std::numeric_limits<float>::infinity();
    return {{always, always}};
  }
  const float period = periodOf(link);
  const auto time = static_cast<float>(seconds - period * std::floor(seconds / period));
  if (!link.isLift()) {
    const float left = std::max(0.0F, link.openTime - time);
    return {{left, left}};
  }
  const bool isBack = time >= period / 2;
  const float underWay = time - (isBack ? period / 2 : 0) - link.openTime;
  const float share =
      progressOf(link, std::clamp(underWay / std::max(travelTimeOf(link, 0), 0.01F), 0.0F, 1.0F));
  Timetable timetable{.cabin = isBack ? 1 - share : share};
  timetable.openFor[isBack ? 1 : 0] = std::max(0.0F, -underWay);
  return timetable;
}

float travelTimeOf(const Link& link, float pace) {
  return link.isJump() ? Jump(link, link.end.y - link.position.y).seconds()
                       : link.length() / speedOf(link, pace);
}

float progressOf(const Link& link, float shareOfTime) {
  return link.isLift() ? glm::smoothstep(0.0F, 1.0F, shareOfTime) : shareOfTime;
}

float headwayOf(const Link& link, float pace) {
  constexpr float throughLiftDoors = 0.4F;
  return link.isLift() ? throughLiftDoors : link.spacing / speedOf(link, pace);
}

int cabinCapacityOf(const Link& link) {
  const int abreast = std::max(1, static_cast<int>(link.width / 0.5F + 0.01F));
  return link.capacity > 0 ? link.capacity : abreast * abreast;
}

float expectedWaitAt(const Link& link, int ahead, float pace) {
  const float period = periodOf(link);
  const float shut = link.kind == Link::Kind::Open ? 0 : period - link.openTime;
  float each = headwayOf(link, pace) * period / (period - shut);
  if (link.isLift()) {
    each = std::max(each, period / static_cast<float>(cabinCapacityOf(link)));
  } else if (link.capacity > 0) {
    each = std::max(each, travelTimeOf(link, pace) * static_cast<float>(lanesOf(link)) /
                              static_cast<float>(link.capacity));
  }
  return square(shut) / (2 * period) + each * static_cast<float>(ahead);
}

}  // namespace throng
