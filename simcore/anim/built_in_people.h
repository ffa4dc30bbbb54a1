#pragma once

#include <span>

#include "simcore/types/variety.h"

namespace throng {

/// One of the mannequin's builds, and how its people dress.
struct BuiltInBuild {
  Build build;
  double usualChance;  ///< Its weight in the draw, for an archetype that lists no builds.
  Interval sizes;      ///< Where its people are between their archetype's smallest and largest.
  std::vector<unsigned> styles;  ///< Sums of `Feature`s, to draw from.
  bool isGrey = false;
};

std::span<const BuiltInBuild> builtInBuilds();

constexpr auto mannequinMaterials =
    std::to_array<std::string_view>({"top", "bottom", "skin", "hair"});

/// Returns the colours that people draw from for one of `mannequinMaterials`.
std::vector<Vec3> builtInPalette(std::size_t material);

}  // namespace throng
