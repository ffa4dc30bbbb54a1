#pragma once

#include "simcore/pack/pack.h"

namespace throng {

// A game moves objects and places prefabs by making another pack, which shares the baked data.

/// Says why an object cannot be moved there.
Status checkMove(const Pack& pack, const std::string& id, Vec3 position);
/// Says why a copy cannot be placed.
Status checkPlacing(const Pack& pack, const Siting& copy);

/// Returns a pack as it was exported, with these edits. Those that it has no place for are left
/// out.
Result<PackPtr> editPack(const PackPtr& original, const LevelEdits& edits);

}  // namespace throng
