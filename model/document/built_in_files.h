#pragma once

#include <algorithm>
#include <array>
#include <string_view>

// Names of built-in models, which a level can use in place of a file's path.

namespace throng::inline model {

constexpr std::string_view mannequinFile = "mannequin";

constexpr auto propFiles =
    std::to_array<std::string_view>({"hat", "bag", "umbrella", "openUmbrella", "box", "phone"});

inline bool isBuiltIn(std::string_view name) {
  return name == mannequinFile || std::ranges::count(propFiles, name) > 0;
}

}  // namespace throng::inline model
