// The game's rules, and all of its calls to the runtime.

#ifndef GAME_H
#define GAME_H

#include <throng.h>

#define PANIC_RADIUS 8.0F

typedef struct Game {
  ThrongPack pack;
  ThrongWorld world;
  float tick_seconds;
  ThrongPlayer player;
  float seconds_since_panic;
  ThrongVec3 panic_position;

  ThrongVec3* floor;  ///< Three corners for each triangle.
  size_t floor_count;

  // As of the last `game_look`:
  ThrongTransform* transforms;
  ThrongAgentState* states;
  size_t agent_count;
  size_t agent_capacity;
} Game;

/// Loads a pack and starts a world. Exits with the runtime's message if the pack cannot be played.
Game game_open(const char* pack_path);
/// Steps one tick, with the player walking this way. `east` and `south` are each from -1 to 1.
void game_step(Game* game, float east, float south);
void game_panic(Game* game);
/// Reads the crowd, for a frame that comes `ahead` seconds after the last step.
void game_look(Game* game, float ahead);
/// Prints the hash and frees the game. With a path, it saves a recording for the editor to replay.
void game_close(Game* game, const char* recording_path);

#endif
