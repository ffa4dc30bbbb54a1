// Walk through a crowd, seen from above, and start a panic.

#include <stdio.h>

#include "view.h"

/// Handles pending input. Returns 0 when the player quits.
static int handle_events(Game* game) {
  SDL_Event event;
  while (SDL_PollEvent(&event)) {
    const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
    if (event.type == SDL_QUIT || key == SDLK_ESCAPE) {
      return 0;
    }
    if (key == SDLK_SPACE) {
      game_panic(game);
    }
  }
  return 1;
}

static float held(SDL_Scancode letter, SDL_Scancode arrow) {
  const Uint8* keys = SDL_GetKeyboardState(NULL);
  return keys[letter] || keys[arrow] ? 1.0F : 0.0F;
}

static void play(Game* game, SDL_Renderer* renderer) {
  Uint64 last = SDL_GetTicks64();
  float ahead = 0;
  while (handle_events(game)) {
    const Uint64 now = SDL_GetTicks64();
    // After a stall, the game slows down for a moment and does not race to catch up.
    ahead += SDL_min((float)(now - last) / 1000, 0.25F);
    last = now;
    while (ahead >= game->tick_seconds) {
      game_step(game,
                held(SDL_SCANCODE_D, SDL_SCANCODE_RIGHT) - held(SDL_SCANCODE_A, SDL_SCANCODE_LEFT),
                held(SDL_SCANCODE_S, SDL_SCANCODE_DOWN) - held(SDL_SCANCODE_W, SDL_SCANCODE_UP));
      ahead -= game->tick_seconds;
    }
    game_look(game, ahead);
    view_draw(renderer, game, ahead);
    SDL_Delay(5);
  }
}

int main(int argc, char** argv) {
  if (argc != 2 && argc != 3) {
    fputs("Usage: top-down PACK [RECORDING]\n", stderr);
    return 2;
  }
  Game game = game_open(argv[1]);
  SDL_Window* window = NULL;
  SDL_Renderer* renderer = NULL;
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      SDL_CreateWindowAndRenderer(1100, 700, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0) {
    fprintf(stderr, "top-down: %s\n", SDL_GetError());
    return 2;
  }
  SDL_SetWindowTitle(window, "Top down: WASD walks, Space starts a panic, Escape ends");
  play(&game, renderer);
  game_close(&game, argc == 3 ? argv[2] : NULL);
  SDL_Quit();
  return 0;
}
