#pragma once

#include <optional>
#include <span>

#include "simcore/anim/anim_set.h"
#include "simcore/anim/locomotion.h"
#include "simcore/anim/playlist.h"
#include "simcore/nav/collision_mesh.h"
#include "simcore/types/locomotion_style.h"
#include "simcore/types/objects/archetype.h"
#include "simcore/types/objects/destination.h"

namespace throng {

// The inputs from which a pose is worked out. A pose never reads a world or a pack itself.

/// The parts of a pack that animation reads. An agent's indices are into these arrays.
struct AnimAssets {
  std::span<const Archetype> archetypes;
  std::span<const AnimSet> animSets;  ///< One for each archetype.
  std::span<const Behavior* const> behaviors;
  std::span<const PoseOverlay> overlays;
  std::span<const Destination> destinations;
  const CollisionMesh* collisionMesh = nullptr;
  int tickRate = 0;

  /// The behaviour must be a `Locomotion`.
  const LocomotionStyle& styleOf(Index behavior) const {
    return *behaviors[behavior]->locomotion();
  }
};

/// Clips that were cut short, and are fading out from where they stopped.
struct FadingClips {
  Index behavior = noIndex;  ///< `noIndex` for a clip that the game named.
  ClipMix clips;
  Tick since = 0;
};

/// A point that an agent puts a hand on, or both.
struct HandTarget {
  Hands hands = Hands::None;
  Vec3 point{0};
};

/// A mask whose start bone the game has moved, for one agent.
struct MaskStart {
  Index mask = noIndex;
  Index bone = noIndex;
};

using MaskStarts = std::array<MaskStart, 4>;

/// Everything that animation needs to know about one agent at one tick.
struct AnimatedAgent {
  std::uint32_t number = 0;  ///< Never reused in a run.
  std::uint32_t look = 0;    ///< Random bits that stay the same for its life.
  Index archetype = noIndex;
  Index behavior = noIndex;
  Index destinationInUse = noIndex;  ///< The destination whose handle it may reach for.
  bool isDead = false;

  Vec3 position{0};  ///< The position of the feet.
  float yaw = 0;
  float pitch = 0;     ///< About its local X axis, so positive is downhill.
  float turnRate = 0;  ///< Degrees a second.
  float speed = 0;
  Vec2 velocity{0};
  Vec3 scale{1};
  float distanceWalked = 0;
  float age = 0;  ///< Seconds.

  LocomotionState locomotionState;
  std::array<float, AnimGraph::capacity> layers{};  ///< The faded-in weight of each graph layer.
  Index machineState = noIndex;
  BlendStack stack;
  float idleBreaks = 0;  ///< How much the stack shows, for a locomotion that has no states.
  MaskStarts maskStarts;
  ClipMix clips;  ///< The clips of its behaviour, or its death clip.
  ClipTime namedClip;
  Vec2 shift{0};       ///< How far a fall has taken its body from its position, in its own space.
  ClipMix rideClips;   ///< The clips of a seat or a link, which replace its locomotion.
  float carriage = 0;  ///< From 0 to 1: how much a seat or a link, not its feet, moves it.
  float seatLift = 0;  ///< The metres by which `position` is raised to suit its seat.
  std::array<FadingClips, 2> fadingClips;
  WornOverlays overlays{noIndex, noIndex};
  std::optional<Vec3> focus;  ///< The eyes of whoever triggered its behaviour, or the place.
  bool isStartled = false;    ///< It looks at its focus, whatever it plays.
  HandTarget contact;         ///< Where its hand meets another's, in a scene.

  bool isAlive() const { return !isDead; }
};

}  // namespace throng
