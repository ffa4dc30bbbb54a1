#pragma once

#include "simcore/anim/anim_set.h"

namespace throng {

OverlayBinding bindingOf(const PoseOverlay& overlay, const Rig& rig);

/// Returns an attachment as someone of a build wears it on a socket.
WornProp fitProp(const Rig& rig, const Build& build, const RigSocket& socket,
                 const AttachmentSet& set, const AttachmentChoice& choice);

/// Fills in an anim set's `props`. Its overlays must be bound.
void fitProps(AnimSet& animSet);

}  // namespace throng
