#pragma once

#include <array>
#include <functional>
#include <span>

#include "simcore/base/obstacle.h"

namespace throng {

class World;

enum class DebugLayer : std::uint32_t {
  NavMesh = 1,
  Paths = 2,
  Places = 4,
  Volumes = 8,
  Obstacles = 16,
  Agents = 32,
  Labels = 64
};

struct DebugShape {
  enum class Kind { Line, Triangle, Label };

  Kind kind{};
  DebugLayer layer = DebugLayer::NavMesh;
  std::array<Vec3, 3> points{};  ///< A line has two, and a label has one.
  std::uint32_t color = 0;       ///< 0xRRGGBBAA.
  const char* text = "";
};

struct DebugRequest {
  std::uint32_t layers = UINT32_MAX;
  Vec3 centre{0};
  float radius =
      1e9F;  ///< Whatever lies farther from the centre, seen from above, may be left out.
  std::function<void(const DebugShape&)> draw;
};

void drawDebug(const World& world, std::span<const Obstacle> obstacles,
               const DebugRequest& request);

}  // namespace throng
