#pragma once

#include <memory>

#include "simcore/anim/humanoid_map.h"
#include "simcore/anim/state_machine.h"
#include "simcore/anim/wardrobe.h"
#include "simcore/base/hash.h"
#include "simcore/types/appearance.h"
#include "simcore/types/objects/anim_graph.h"
#include "simcore/types/objects/pose_overlay.h"

namespace throng {

class PoseDatabase;

/// A `Locomotion`'s motions, as clips of one rig.
struct LocomotionClips {
  std::vector<Index> standing;
  std::vector<Index> moving;  ///< Slowest first.
  bool hasStates = false;
  std::shared_ptr<const PoseDatabase> database;  ///< For motion matching, if it can be used.
};

struct GraphLayerBinding {
  Index clip = noIndex;
  Index parameter = noIndex;  ///< Indexes the built-in parameters, then the graph's own.
  bool keepsStep = false;
};

struct OverlayBinding {
  Index pose = noIndex;
  Index basePose = noIndex;
  Index aimSweep = noIndex;
  std::optional<RigSocket> gripSocket;
  std::array<RegionCurve, 10> curves;  ///< One for each `BodyPart`.

  const RegionCurve& curveOf(BodyPart part) const { return curves[static_cast<std::size_t>(part)]; }
};

/// An index into the pack's overlays, or `noIndex`, for each `PoseOverlay::Kind`.
using WornOverlays = std::array<Index, 2>;

/// An attachment as it is worn.
struct WornProp {
  const AttachmentSet* set;
  const AttachmentChoice* choice;
  RigSocket socket;  ///< It has been moved by the attachment's own offset.
  Vec3 scale;
  std::array<bool, 2> busyArms;  ///< Left, then right.
  bool hangs = false;
};

/// The clips for stepping back, to the left and to the right.
using Sidesteps = std::array<Index, 3>;

/// The animations that an archetype can play, with their names resolved against its rig.
struct AnimSet {
  const Rig* rig = nullptr;
  const Appearance* appearance = nullptr;
  const AnimGraph* graph = nullptr;  ///< Null with the built-in graph, or with no graph.
  Index locomotion = noIndex;        ///< The graph's `Locomotion`, as a behaviour index.
  std::vector<Index> idles, walks, runs, panics;
  std::vector<GraphLayerBinding> layers;
  std::vector<LocomotionClips> motions;      ///< One for each of the pack's behaviours.
  std::vector<std::vector<float>> masks;     ///< Bone weights for each of the pack's masks.
  std::vector<OverlayBinding> overlays;      ///< One for each of the pack's overlays.
  std::vector<Condition> overlayConditions;  ///< One for each of the graph's overlays.
  std::optional<StateMachine> machine;       ///< Set if any locomotion could need it.
  HumanoidMap humanoid;
  Wardrobe wardrobe;
  /// For each clip, those that people play in its place, for each build. It may be empty.
  std::vector<std::vector<std::vector<Index>>> personalClips;
  std::optional<Sidesteps> sidesteps;
  /// For each build and each set of attachments, its choices. Empty if the rig lacks the socket.
  std::vector<std::vector<std::vector<WornProp>>> props;
  /// For each mask that has a start bone, its weights when that is moved to each bone in turn.
  std::vector<std::vector<std::vector<float>>> movedMasks;
  std::optional<StateMachine> idleBreaks;  ///< For close-ups of a blend with the built-in idle.
  bool hasMarkers = false;                 ///< Whether any clip has markers other than footsteps.

  /// Whether agents with this anim set have a `GraphState`.
  bool keepsState() const { return graph != nullptr || machine.has_value(); }
  /// Whether a `Locomotion`, or `noIndex`, plays through the state machine.
  bool hasStates(Index style) const { return style != noIndex && motions[style].hasStates; }
};

/// Returns an agent's random pick from a list, or `noIndex` if the list is empty. For one `look`,
/// each `draw` gives an independent pick.
inline Index pickBy(std::span<const Index> choices, std::uint32_t look, std::uint32_t draw) {
  if (choices.size() <= 1) {
    return choices.empty() ? noIndex : choices.front();
  }
  return choices[scramble(look + (std::uint64_t{draw} << 32U)) % choices.size()];
}

/// Returns an agent's random pick from one of its archetype's attachment sets, or null for none.
const AttachmentChoice* attachmentOf(const Appearance& appearance, std::size_t set,
                                     std::uint32_t look);

/// Returns the same as it is worn, or null if there is none or the rig lacks its socket.
const WornProp* propOf(const AnimSet& animSet, std::size_t set, std::uint32_t look);
std::vector<WornProp> propsOf(const AnimSet& animSet, std::uint32_t look);

/// Returns the variant of a clip that an agent plays, which may be the clip itself.
inline Index personalClipOf(const AnimSet& animSet, Index clip, std::uint32_t look) {
  if (clip == noIndex || animSet.personalClips.empty() || animSet.personalClips[clip].empty()) {
    return clip;
  }
  constexpr std::uint32_t draw = 9;
  return pickBy(animSet.personalClips[clip][std::max(animSet.wardrobe.buildOf(look), 0)], look,
                draw);
}

/// Returns a hash that is equal for two agents of an archetype who look the same, props and all.
std::uint64_t signatureOf(const AnimSet& animSet, std::uint32_t look);
/// Returns about how many signatures there are.
double varietyOf(const AnimSet& animSet);

}  // namespace throng
