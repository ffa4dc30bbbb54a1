#ifndef VIEW_H
#define VIEW_H

#include <SDL.h>

#include "game.h"

/// Draws the level from above, with the player in the middle. `ahead` is the time since the step.
void view_draw(SDL_Renderer* renderer, const Game* game, float ahead);

#endif
