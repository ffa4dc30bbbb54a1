// Walk through a crowd, seen from above, and direct it.

#include <stdio.h>
#include <string.h>

#include "orders.h"
#include "view.h"

static void handle_key(Game* game, View* view, SDL_Keycode key) {
  switch (key) {
    case SDLK_SPACE:
      game_panic(game);
      break;
    case SDLK_e:
      orders_stop_nearest(game);
      break;
    case SDLK_f:
      orders_follow(game);
      break;
    case SDLK_t:
      orders_toggle_taking(game);
      break;
    case SDLK_r:
      orders_release(game);
      break;
    case SDLK_b:
      game_toggle_bus(game);
      break;
    case SDLK_TAB:
      view->shows_debugging = !view->shows_debugging;
      break;
    default:
      break;
  }
}

/// Handles pending input. Returns 0 when the player quits.
static int handle_events(Game* game, View* view) {
  SDL_Event event;
  while (SDL_PollEvent(&event)) {
    const SDL_Keycode key =
        event.type == SDL_KEYDOWN && !event.key.repeat ? event.key.keysym.sym : SDLK_UNKNOWN;
    if (event.type == SDL_QUIT || key == SDLK_ESCAPE) {
      return 0;
    }
    if (event.type == SDL_MOUSEBUTTONDOWN) {
      orders_send(game, view_point_at(view, event.button.x, event.button.y));
    }
    handle_key(game, view, key);
  }
  return 1;
}

/// Shows the keys, and the first of the runtime's sentences about the chosen person.
static void set_title(SDL_Window* window, const Game* game) {
  char title[256] =
      "Top down: WASD walks, E stops someone, B parks a bus, Space starts a panic, Tab debugs";
  char why[160];
  size_t count = 0;
  if (game->chosen != 0 &&
      throng_world_why(game->world, game->chosen, why, sizeof why, &count) == THRONG_OK) {
    why[strcspn(why, "\n")] = 0;
    SDL_snprintf(title, sizeof title,
                 "Top down: a click sends, F follows, T takes over, R releases. %s", why);
  }
  if (strcmp(title, SDL_GetWindowTitle(window)) != 0) {
    SDL_SetWindowTitle(window, title);
  }
}

static float held(SDL_Scancode letter, SDL_Scancode arrow) {
  const Uint8* keys = SDL_GetKeyboardState(NULL);
  return keys[letter] || keys[arrow] ? 1.0F : 0.0F;
}

static void play(Game* game, SDL_Window* window, SDL_Renderer* renderer) {
  View view = {.renderer = renderer};
  Uint64 last = SDL_GetTicks64();
  float ahead = 0;
  while (handle_events(game, &view)) {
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
    set_title(window, game);
    view_draw(&view, game, ahead);
    SDL_Delay(5);
  }
}

int main(int argc, char** argv) {
  if (argc != 2 && argc != 3) {
    fputs("Usage: top-down PACK [RECORDING]\n", stderr);
    return 2;
  }
  Game game = game_open(argv[1], argc == 3 ? argv[2] : NULL);
  SDL_Window* window = NULL;
  SDL_Renderer* renderer = NULL;
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      SDL_CreateWindowAndRenderer(1100, 700, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0) {
    fprintf(stderr, "top-down: %s\n", SDL_GetError());
    return 2;
  }
  play(&game, window, renderer);
  game_close(&game);
  SDL_Quit();
  return 0;
}
