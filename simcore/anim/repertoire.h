#pragma once

#include <memory>

#include "simcore/anim/physique.h"
#include "simcore/anim/state_machine.h"
#include "simcore/base/hash.h"
#include "simcore/types/anim_graph.h"
#include "simcore/types/appearance.h"
#include "simcore/types/pose_overlay.h"

namespace throng {

class PoseDatabase;

/// A `Locomotion`'s motions, as clips of one rig.
struct Motions {
  std::vector<Index> standing;
  std::vector<Index> moving;  ///< Slowest first.
  bool hasStates = false;
  std::shared_ptr<const PoseDatabase> database;  ///< For motion matching, if it can be used.
};

struct GraphLayerBinding {
  Index clip = noIndex;
  Index parameter = noIndex;  ///< Among the built-in ones, followed by the graph's own.
  bool keepsStep = false;
};

struct OverlayBinding {
  Index pose = noIndex;
  Index basePose = noIndex;
  Index aimSweep = noIndex;
  std::optional<Mount> gripSocket;
  std::array<RegionCurve, 9> curves;  ///< For each `BodyPart`.

  const RegionCurve& curveOf(BodyPart part) const { return curves[static_cast<std::size_t>(part)]; }
};

/// An overlay among the pack's, or `noIndex`, for each `PoseOverlay::Kind`.
using WornOverlays = std::array<Index, 2>;

/// What an archetype can play, with its names looked up in its rig.
struct Repertoire {
  const Rig* rig = nullptr;
  const Appearance* appearance = nullptr;
  const AnimGraph* graph = nullptr;  ///< Null for the built-in one, or for none.
  Index locomotion = noIndex;        ///< The graph's, among the pack's behaviours.
  std::vector<Index> idles, walks, runs, panics;
  std::vector<GraphLayerBinding> layers;
  std::vector<Motions> motions;              ///< For each of the pack's behaviours.
  std::vector<std::vector<float>> masks;     ///< For each of the pack's.
  std::vector<OverlayBinding> overlays;      ///< Likewise.
  std::vector<Condition> overlayConditions;  ///< For each of the graph's overlays.
  std::optional<StateMachine> machine;       ///< If any locomotion could need it.
  Physique physique;

  /// Whether its agents have a `GraphState`.
  bool keepsState() const { return graph != nullptr || machine.has_value(); }
  /// Whether a `Locomotion`, or `noIndex`, plays through the state machine.
  bool hasStates(Index style) const { return style != noIndex && motions[style].hasStates; }
};

/// The agent's own pick from a list, or `noIndex`. Each `draw` of one `look` is independent.
inline Index pickBy(std::span<const Index> choices, std::uint32_t look, std::uint32_t draw) {
  if (choices.size() <= 1) {
    return choices.empty() ? noIndex : choices.front();
  }
  return choices[scramble(look + (std::uint64_t{draw} << 32U)) % choices.size()];
}

/// What an agent has drawn for one of its archetype's sets of attachments. Null is nothing.
const AttachmentChoice* attachmentOf(const Appearance& appearance, std::size_t set,
                                     std::uint32_t look);

struct WornProp {
  const AttachmentSet* set;
  const AttachmentChoice* choice;
  Mount socket;
};

/// All that an agent has drawn, and has a socket for.
std::vector<WornProp> propsOf(const Repertoire& repertoire, std::uint32_t look);

}  // namespace throng
