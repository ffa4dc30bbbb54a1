#include "view.h"

static const float pixels_a_metre = 24;

typedef struct Canvas {
  SDL_Renderer* renderer;
  SDL_FPoint origin;  ///< The pixel of the level's origin.
} Canvas;

static SDL_Vertex vertex_at(const Canvas* canvas, float x, float z, SDL_Color color) {
  const SDL_FPoint pixel = {canvas->origin.x + x * pixels_a_metre,
                            canvas->origin.y + z * pixels_a_metre};
  return (SDL_Vertex){.position = pixel, .color = color};
}

static void draw_disc(const Canvas* canvas, ThrongVec3 center, float radius, SDL_Color color) {
  enum { sides = 24 };
  SDL_Vertex rim[sides];
  int fan[3 * sides];
  for (int side = 0; side < sides; ++side) {
    const float angle = 6.2831853F * (float)side / sides;
    rim[side] = vertex_at(canvas, center.x + radius * SDL_cosf(angle),
                          center.z + radius * SDL_sinf(angle), color);
    fan[3 * side] = 0;
    fan[3 * side + 1] = side;
    fan[3 * side + 2] = (side + 1) % sides;
  }
  SDL_RenderGeometry(canvas->renderer, NULL, rim, sides, fan, 3 * sides);
}

/// Draws a body, with a head on the side that it faces.
static void draw_person(const Canvas* canvas, ThrongVec3 at, ThrongVec3 forward, float size,
                        SDL_Color color) {
  const float lean = 0.13F * size / SDL_sqrtf(forward.x * forward.x + forward.z * forward.z);
  draw_disc(canvas, at, 0.25F * size, color);
  draw_disc(canvas, (ThrongVec3){at.x + forward.x * lean, 0, at.z + forward.z * lean}, 0.11F * size,
            (SDL_Color){240, 240, 240, 255});
}

/// Draws the navmesh. Higher ground is lighter.
static void draw_floor(const Canvas* canvas, const Game* game) {
  for (size_t first = 0; first < game->floor_count; first += 3) {
    SDL_Vertex triangle[3];
    for (size_t corner = 0; corner < 3; ++corner) {
      const ThrongVec3 point = game->floor[first + corner];
      const Uint8 grey = (Uint8)SDL_clamp(64 + 16 * (point.y - game->player.position.y), 36, 130);
      triangle[corner] =
          vertex_at(canvas, point.x, point.z, (SDL_Color){grey, grey, grey + 6, 255});
    }
    SDL_RenderGeometry(canvas->renderer, NULL, triangle, 3, NULL, 0);
  }
}

static SDL_Color color_of(int32_t state) {
  switch (state) {
    case THRONG_STATE_PANICKING:
      return (SDL_Color){235, 85, 70, 255};
    case THRONG_STATE_DEAD:
      return (SDL_Color){30, 30, 30, 255};
    case THRONG_STATE_WALKING:
      return (SDL_Color){80, 150, 230, 255};
    default:
      return (SDL_Color){90, 190, 140, 255};
  }
}

/// Returns the rotated +Z axis, which is forward in the default axes.
static ThrongVec3 forward_of(ThrongQuat q) {
  return (ThrongVec3){2 * (q.x * q.z + q.w * q.y), 2 * (q.y * q.z - q.w * q.x),
                      1 - 2 * (q.x * q.x + q.y * q.y)};
}

void view_draw(SDL_Renderer* renderer, const Game* game, float ahead) {
  ThrongVec3 player = game->player.position;
  player.x += game->player.velocity.x * ahead;
  player.z += game->player.velocity.z * ahead;
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer, &width, &height);
  const Canvas canvas = {renderer,
                         {(float)width / 2 - player.x * pixels_a_metre,
                          (float)height / 2 - player.z * pixels_a_metre}};

  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(renderer, 22, 24, 28, 255);
  SDL_RenderClear(renderer);
  draw_floor(&canvas, game);
  if (game->seconds_since_panic < 1) {
    const Uint8 opacity = (Uint8)(90 * (1 - game->seconds_since_panic));
    draw_disc(&canvas, game->panic_position, PANIC_RADIUS, (SDL_Color){235, 85, 70, opacity});
  }
  for (size_t index = 0; index < game->agent_count; ++index) {
    const ThrongTransform* agent = &game->transforms[index];
    draw_person(&canvas, agent->position, forward_of(agent->rotation), agent->scale.x,
                color_of(game->states[index].state));
  }
  draw_person(&canvas, player, game->player.forward, 1.3F, (SDL_Color){250, 200, 60, 255});
  SDL_RenderPresent(renderer);
}
