#pragma once

#include <string>
#include <vector>

#include "simcore/base/geometry.h"

namespace throng::inline model {

/// Something that looks wrong in a run.
struct Finding {
  enum class Kind {
    Jam,
    Stuck,
    Starved,
    QueueFull,
    NowhereToGo,
    SpawnInView,
    Twins,
    InStep,
    Overlap
  };

  Kind kind{};
  double time = 0;  ///< When the finding was detected, in seconds.
  Vec3 position{0};
  std::string object;   ///< The id of the destination or the spawner concerned, if there is one.
  std::string message;  ///< Whole sentences.
  std::vector<std::uint32_t> people;  ///< The numbers of those concerned, the nearest first.

  /// Whether it is about how the crowd looks to a player, and not about how it runs.
  bool isAboutLooks() const { return kind >= Kind::Twins; }
  bool operator==(const Finding&) const = default;
};

inline const char* nameOf(Finding::Kind kind) {
  switch (kind) {
    case Finding::Kind::Jam:
      return "jam";
    case Finding::Kind::Stuck:
      return "stuck";
    case Finding::Kind::Starved:
      return "starved";
    case Finding::Kind::QueueFull:
      return "queueFull";
    case Finding::Kind::NowhereToGo:
      return "nowhereToGo";
    case Finding::Kind::SpawnInView:
      return "spawnInView";
    case Finding::Kind::Twins:
      return "twins";
    case Finding::Kind::InStep:
      return "inStep";
    case Finding::Kind::Overlap:
      return "overlap";
  }
  return "";
}

}  // namespace throng::inline model
