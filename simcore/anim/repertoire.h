#pragma once

#include "simcore/anim/rig.h"
#include "simcore/base/hash.h"
#include "simcore/types/anim_graph.h"
#include "simcore/types/appearance.h"

namespace throng {

/// A `Locomotion`'s motions, as clips of one rig.
struct Motions {
  std::vector<Index> standing;
  std::vector<Index> moving;  ///< Slowest first.
};

struct GraphLayerBinding {
  Index clip = noIndex;
  Index parameter = noIndex;  ///< Among the built-in ones, followed by the graph's own.
  bool keepsStep = false;
};

/// What an archetype can play, with its names looked up in its rig.
struct Repertoire {
  const Rig* rig = nullptr;
  const Appearance* appearance = nullptr;
  const AnimGraph* graph = nullptr;  ///< Null for the built-in one, or for none.
  Index locomotion = noIndex;        ///< The graph's, among the pack's behaviours.
  std::vector<Index> idles, walks, runs, panics;
  std::vector<GraphLayerBinding> layers;
  std::vector<Motions> motions;           ///< For each of the pack's behaviours.
  std::vector<std::vector<float>> masks;  ///< For each of the pack's.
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
