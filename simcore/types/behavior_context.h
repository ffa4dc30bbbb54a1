#pragma once

#include "simcore/base/geometry.h"

namespace throng {

struct Archetype;
struct CustomBehavior;
struct Playlist;

enum class BehaviorStage { Started, Running, Ended };

/// What a behaviour asks of its agent for one tick.
struct Directive {
  bool isDone = false;
  Vec2 velocity{0};  ///< When not zero, the agent walks this way, round others and along walls.
};

/// A behaviour's interface to the agent that plays it.
class BehaviorContext {
 public:
  virtual const Archetype& archetype() const = 0;
  /// Returns the seconds that the agent takes to play these clips, which may be infinite.
  virtual float playlistLength(const Playlist& playlist) const = 0;
  /// Returns the velocity at which the behaviour's clips carry the agent now.
  virtual Vec2 rootMotion() const = 0;
  /// Returns the metres by which the agent is ahead of the last of its group.
  virtual float leadOverGroup() const = 0;

  virtual bool isRunByGame(const CustomBehavior& behavior) const = 0;
  /// Calls the game's code for the behaviour. Does nothing if the game has registered none.
  virtual Directive askGame(const CustomBehavior& behavior, BehaviorStage stage) = 0;

 protected:
  ~BehaviorContext() = default;
};

}  // namespace throng
