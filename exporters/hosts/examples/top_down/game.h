// The game's rules, and its calls to the runtime. Those that direct people are in orders.c.

#ifndef GAME_H
#define GAME_H

#include <SDL.h>
#include <throng.h>

#define PANIC_RADIUS 8.0F
#define MOST_DRAWN 2000

typedef struct Game {
  const char* pack_path;
  Sint64 pack_stamp;  ///< Changes when the pack's file does.
  ThrongPack pack;
  ThrongWorld world;
  SDL_RWops* recording;  ///< Null when there is none.
  float tick_seconds;

  ThrongPlayer player;
  float seconds_since_panic;
  ThrongVec3 panic_position;
  ThrongObstacle bus;
  int has_bus;

  ThrongAgent chosen;  ///< The person whom the keys direct, or zero.
  int has_taken;       ///< The walking keys move that person, and not the player.
  ThrongVec3 taken_position;

  ThrongVec3* floor;  ///< Three corners for each triangle.
  size_t floor_count;
} Game;

/// Exits with the runtime's message unless a call has worked.
void check(ThrongStatus status);

/// Loads a pack and starts a world. With a path, it records the game for the editor to replay.
Game game_open(const char* pack_path, const char* recording_path);
/// Steps one tick, with the player walking this way. `east` and `south` are each from -1 to 1.
void game_step(Game* game, float east, float south);
void game_panic(Game* game);
/// Parks the bus across the player's way, or takes it away.
void game_toggle_bus(Game* game);
/// Prints the hash, and frees the game.
void game_close(Game* game);

#endif
