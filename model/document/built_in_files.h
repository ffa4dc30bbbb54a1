#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "simcore/types/appearance.h"

// Names of built-in models, which a level can use in place of a file's path.

namespace throng::inline model {

constexpr std::string_view mannequinFile = "mannequin";

inline bool isBuiltIn(std::string_view name) {
  return name == mannequinFile || std::ranges::count(propFiles, name) > 0;
}

}  // namespace throng::inline model
