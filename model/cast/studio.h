#pragma once

#include "model/document/level.h"

namespace throng {

/// The stops of the studio's round, in order.
namespace studio {
inline const Id stairs = "studio stairs";
inline const Id door = "studio door";
inline const Id cover = "studio cover";
inline const Id range = "studio range";
inline const Id start = "studio start";
}  // namespace studio

/// A small level in which one person goes round and round: up stairs, down a slope, to a door's
/// handle, into cover, and to aim at a player. `subject` is whatever of `level` it should show off:
/// an archetype, a character, a graph, an overlay or a behaviour. `character` is who plays it,
/// where that is left open.
Level studioFor(const Level& level, const Id& subject, const Id& character);

}  // namespace throng
