#pragma once

#include <cmath>

#include "simcore/base/text.h"

namespace throng::inline model {

// How sentences about a run write their numbers.

inline std::string whole(double number) {
  return formatNumber(std::round(number));
}

inline std::string tenths(double number) {
  return formatNumber(std::round(number * 10) / 10);
}

}  // namespace throng::inline model
