#pragma once

#include <vector>

#include "simcore/base/obstacle.h"

namespace throng {

struct ObstacleState {
  struct Key;

  std::vector<Obstacle> given;  ///< The game's, as they are now.
  /// Those that stood still at the last survey, where they first stood. In order of position, as
  /// the next two are.
  std::vector<Obstacle> resting;
  std::vector<Obstacle> parked;  ///< Those that routes go round.
  std::vector<Obstacle> nextParked;

  struct Timing {
    Bool needsSurvey;
    Tick switchAt = never;  ///< When `nextParked` take the place of `parked`.
    Tick switchedAt = -never / 4;
  } timing;
};

}  // namespace throng
