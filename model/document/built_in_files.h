#pragma once

#include <algorithm>
#include <array>
#include <string_view>

// Names that a level can give in place of a file's path.

namespace throng {

constexpr std::string_view mannequinFile = "mannequin";

constexpr auto propFiles =
    std::to_array<std::string_view>({"hat", "bag", "umbrella", "openUmbrella", "box", "phone"});

inline bool isBuiltIn(std::string_view name) {
  return name == mannequinFile || std::ranges::count(propFiles, name) > 0;
}

}  // namespace throng
