#pragma once

#include "editor/viewport/overlay.h"
#include "simcore/links/timetable.h"

// How seats and links are drawn.

namespace throng {

void drawSeat(Overlay& overlay, Vec3 floor, Vec2 facing, float height, Pen pen);
void drawLink(Overlay& overlay, const Link& link, Pen pen);
/// What changes as a level plays: a lift's cabin, and a bar across each end that is closed.
void drawLinkState(Overlay& overlay, const Link& link, const Timetable& timetable, bool isEnabled);

}  // namespace throng
