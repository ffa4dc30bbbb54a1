#ifndef VIEW_H
#define VIEW_H

#include <SDL.h>

#include "game.h"

typedef struct View {
  SDL_Renderer* renderer;
  int shows_debugging;
  // As of the last frame:
  SDL_FPoint origin;  ///< The pixel of the level's origin.
  float height;       ///< That of the ground in the middle.
} View;

/// Draws the level from above, round whoever the keys move. `ahead` is the time since the step.
void view_draw(View* view, const Game* game, float ahead);
/// Returns the point of the level under a pixel.
ThrongVec3 view_point_at(const View* view, int x, int y);

#endif
