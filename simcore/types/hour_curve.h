#pragma once

#include <algorithm>
#include <vector>

#include "simcore/types/fields/field.h"

namespace throng {

struct HourPoint {
  float hour = 12;
  float factor = 1;

  static void describe(auto& fields) {
    fields.add("hour", &HourPoint::hour, "18.5 is half past six in the evening.")
        .unit("h")
        .range(0, 24);
    fields.add("factor", &HourPoint::factor, "1 is the usual, and 0 is none.").range(0, 1000);
  }
};

/// The base of whatever changes with the time of day.
struct ByHour {
  std::vector<HourPoint> byHour;

  /// The curve runs straight between its points, which may be in any order, and holds outside them.
  float factorAt(float hour) const {
    const HourPoint* before = nullptr;
    const HourPoint* after = nullptr;
    for (const HourPoint& point : byHour) {
      if (point.hour <= hour && (before == nullptr || point.hour >= before->hour)) {
        before = &point;
      } else if (point.hour > hour && (after == nullptr || point.hour < after->hour)) {
        after = &point;
      }
    }
    if (before == nullptr) {
      return after != nullptr ? after->factor : 1;
    }
    if (after == nullptr) {
      return before->factor;
    }
    const float share = (hour - before->hour) / (after->hour - before->hour);
    return before->factor + (after->factor - before->factor) * share;
  }

  static void describe(auto& fields, const char* tooltip) {
    fields.add("byHour", &ByHour::byHour, tooltip).listKind(ListKind::Whole);
  }
};

}  // namespace throng
