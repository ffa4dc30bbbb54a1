#pragma once

#include <string_view>

#include "simcore/base/geometry.h"

namespace throng {

struct Archetype;
struct CustomBehavior;
struct Playlist;
struct Reference;

enum class BehaviorStage { Started, Running, Ended };

/// How a behaviour's walk is going.
enum class WalkStatus { Going, There, Failed };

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

  /// Whether a stimulus set the behaviour off.
  virtual bool isReacting() const = 0;
  virtual bool holds(std::string_view condition) const = 0;
  /// Returns a velocity that takes the agent back from what set it off, until it is so far away.
  virtual Vec2 velocityAway(float distance, float speed) = 0;
  /// Makes a placed object, or whoever it stands for, the thing that the agent attends to.
  virtual void attendTo(const Reference& place) = 0;
  /// Walks until the agent is within `distance` of what it attends to. Call it on each tick.
  virtual WalkStatus approach(float distance, bool runs) = 0;
  /// Walks to a place in the ring round what it attends to, and stays there. Call it on each tick.
  virtual WalkStatus joinRing(float radius) = 0;

  virtual bool isRunByGame(const CustomBehavior& behavior) const = 0;
  /// Calls the game's code for the behaviour. Does nothing if the game has registered none.
  virtual Directive askGame(const CustomBehavior& behavior, BehaviorStage stage) = 0;

 protected:
  ~BehaviorContext() = default;
};

}  // namespace throng
