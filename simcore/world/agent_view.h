#pragma once

#include "simcore/anim/footwork.h"
#include "simcore/rides/ride_view.h"
#include "simcore/state/agents.h"
#include "simcore/state/performance.h"
#include "simcore/types/spawner.h"

namespace throng {

struct Simulation;

enum class AgentState {
  Waiting,
  Walking,
  Acting,
  Queueing,
  Using,
  Gathering,
  Staying,
  Panicking,
  Dead,
  Boarding,  ///< In line for a link.
  Riding,
};

/// An agent as a game or a viewport sees it. The indices are into the pack's arrays.
struct AgentView {
  AgentHandle handle;
  std::uint32_t number = 0;  ///< Never reused in a run.
  std::uint32_t group = 0;   ///< 0 for someone who is alone.
  Index archetype = noIndex;
  Index destination = noIndex;
  Index behavior = noIndex;
  Activity activity = Activity::Waiting;
  Refusal waitReason = Refusal::None;
  bool isPanicked = false;
  bool isPaused = false;  ///< By its behaviour.
  bool isSeen = true;
  bool isAnimated = true;  ///< Off when it is too far from every player to be worth posing.
  float health = 0;
  Vec3 position{0};  ///< Of the feet.
  float yaw = 0;
  float pitch = 0;  ///< About its own X, so that it is positive downhill.
  float speed = 0;
  Vec2 velocity{0};
  Vec3 scale{1};
  float distanceWalked = 0;
  float age = 0;  ///< Seconds.
  // `mixOf` makes sense of these.
  Footwork footwork;
  std::array<float, AnimGraph::capacity> layers{};
  Index machineState = noIndex;
  BlendStack stack;
  ClipMix clips;  ///< What its behaviour, or its death, is playing.
  ClipTime namedClip;
  RideView ride;
  std::array<Echo, 2> echoes;
  WornOverlays overlays{noIndex, noIndex};
  std::optional<Vec3> focus;  ///< The eyes of whoever set its behaviour off, or the place.
  std::uint32_t look = 0;     ///< Random bits that stay the same for its life.
  Lighting lighting;

  bool isAlive() const { return activity != Activity::Dead; }
  AgentState stateKind() const;
  /// The word for what it is doing, in trajectories.
  std::string_view state() const;
};

AgentView viewOf(const Simulation& sim, Slot slot);

}  // namespace throng
