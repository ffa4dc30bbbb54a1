#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "simcore/base/plain.h"
#include "simcore/types/fields/field.h"

namespace throng {

struct LevelVariable {
  std::string name;
  float value = 0;

  static void describe(auto& fields) {
    fields.add("name", &LevelVariable::name, "What conditions, the script and the game call it.")
        .isIdentity();
    fields.add("value", &LevelVariable::value, "Until the script or the game sets it.");
  }
};

struct Settings {
  static constexpr std::string_view typeName = "Settings";
  static constexpr std::string_view summary = "What holds for the whole level.";
  static constexpr std::array<std::string_view, 0> roles{};

  enum class Side { Right, Left };

  int seed = 1;
  int tickRate = 30;
  float preRoll = 0;
  Side laneSide = Side::Right;
  float startHour = 12;
  float secondsPerHour = 60;
  std::vector<LevelVariable> variables;
  float cellSize = 0.1F;
  float cellHeight = 0.1F;
  float agentRadius = 0.2F;
  float agentHeight = 1.8F;
  float maxClimb = 0.4F;
  float maxSlope = 45;

  /// Returns the nearest number of ticks to this many seconds, or `never` for a very long time.
  Tick ticksIn(double seconds) const {
    return static_cast<Tick>(std::clamp<double>(seconds * tickRate + 0.5, 0, never));
  }

  /// Returns `noIndex` if no variable has that name.
  Index findVariable(std::string_view name) const {
    const auto found = std::ranges::find(variables, name, &LevelVariable::name);
    return found != variables.end() && !name.empty() ? static_cast<Index>(found - variables.begin())
                                                     : noIndex;
  }

  static void describe(auto& fields) {
    using S = Settings;
    fields.group("Simulation");
    fields.add("seed", &S::seed, "The same seed always gives the same crowd.").range(0, 2147483647);
    fields.add("tickRate", &S::tickRate, "Simulation steps a second.")
        .unit("Hz")
        .range(10, 240)
        .isRare();
    fields.add("preRoll", &S::preRoll, "Simulated before time 0, so that the level starts alive.")
        .unit("s")
        .range(0, 3600);

    fields.add("laneSide", &S::laneSide, "The side of a two-way lane that people keep to.")
        .choices({"right", "left"});
    fields.group("Clock and variables");
    fields.add("startHour", &S::startHour, "The time of day at time 0.").unit("h").range(0, 24);
    fields
        .add("secondsPerHour", &S::secondsPerHour,
             "How long an hour takes. At 0 the clock stands still.")
        .unit("s")
        .range(0, 86400);
    fields.add("variables", &S::variables,
               "Numbers that conditions read, and the script and the game set.");
    fields.group("Navmesh");
    fields.add("cellSize", &S::cellSize, "Width of a voxel. Smaller is truer and slower to bake.")
        .unit("m")
        .range(0.02, 2);
    fields.add("cellHeight", &S::cellHeight, "Height of a voxel.").unit("m").range(0.02, 2);
    fields.add("agentRadius", &S::agentRadius, "How far the navmesh keeps from walls and edges.")
        .unit("m")
        .range(0, 2);
    fields.add("agentHeight", &S::agentHeight, "The headroom that a floor needs.")
        .unit("m")
        .range(0.1, 5);
    fields.add("maxClimb", &S::maxClimb, "The highest step that people take.")
        .unit("m")
        .range(0, 2);
    fields.add("maxSlope", &S::maxSlope, "The steepest ground that people walk on.")
        .unit("deg")
        .range(0, 85);
  }
};

}  // namespace throng
