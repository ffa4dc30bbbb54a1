#pragma once

#include "model/document/level.h"

namespace throng::inline model {

/// The destinations of the studio's circuit, in order.
namespace studio {
inline const Id stairs = "studio stairs";
inline const Id door = "studio door";
inline const Id cover = "studio cover";
inline const Id range = "studio range";
inline const Id start = "studio start";
}  // namespace studio

/// Returns a small level in which one agent walks a circuit: up stairs, down a slope, to a door's
/// handle, into cover, and to aim at a player. `subject` is the object of `level` to demonstrate:
/// an archetype, a character, a graph, an overlay or a behaviour. `character` is the character to
/// use, where the subject leaves that open.
Level studioFor(const Level& level, const Id& subject, const Id& character);

}  // namespace throng::inline model
