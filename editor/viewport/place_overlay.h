#pragma once

#include "editor/viewport/overlay.h"
#include "simcore/nav/link_timetable.h"

// How seats and links are drawn.

namespace throng::inline editor {

void drawSeat(Overlay& overlay, Vec3 floor, Vec2 facing, float height, Pen pen);
void drawLink(Overlay& overlay, const Link& link, Pen pen);
/// Draws a link's live state: a lift's cabin, or a bar across each entrance, red while closed.
void drawLinkState(Overlay& overlay, const Link& link, const Timetable& timetable, bool isEnabled);

}  // namespace throng::inline editor
