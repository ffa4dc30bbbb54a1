// Choosing a person, and telling them what to do.

#ifndef ORDERS_H
#define ORDERS_H

#include "game.h"

/// Lets go of the chosen person, and has the nearest one stop and face the player.
void orders_stop_nearest(Game* game);

// These do nothing while nobody is chosen.
void orders_send(Game* game, ThrongVec3 place);
void orders_follow(Game* game);
/// Takes the chosen person over, or hands them back.
void orders_toggle_taking(Game* game);
void orders_release(Game* game);

/// Prints how commands have ended, and forgets a chosen person who has gone.
void orders_follow_events(Game* game);

#endif
