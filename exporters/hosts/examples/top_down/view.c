#include "view.h"

static const float pixels_a_metre = 24;

static SDL_Vertex vertex_at(const View* view, float x, float z, SDL_Color color) {
  const SDL_FPoint pixel = {view->origin.x + x * pixels_a_metre,
                            view->origin.y + z * pixels_a_metre};
  return (SDL_Vertex){.position = pixel, .color = color};
}

static void draw_disc(const View* view, ThrongVec3 center, float radius, SDL_Color color) {
  enum { sides = 24 };
  SDL_Vertex rim[sides];
  int fan[3 * sides];
  for (int side = 0; side < sides; ++side) {
    const float angle = 6.2831853F * (float)side / sides;
    rim[side] = vertex_at(view, center.x + radius * SDL_cosf(angle),
                          center.z + radius * SDL_sinf(angle), color);
    fan[3 * side] = 0;
    fan[3 * side + 1] = side;
    fan[3 * side + 2] = (side + 1) % sides;
  }
  SDL_RenderGeometry(view->renderer, NULL, rim, sides, fan, 3 * sides);
}

/// Draws a body, with a head on the side that it faces.
static void draw_person(const View* view, ThrongVec3 at, ThrongVec3 forward, float size,
                        SDL_Color color) {
  const float lean = 0.13F * size / SDL_sqrtf(forward.x * forward.x + forward.z * forward.z);
  draw_disc(view, at, 0.25F * size, color);
  draw_disc(view, (ThrongVec3){at.x + forward.x * lean, 0, at.z + forward.z * lean}, 0.11F * size,
            (SDL_Color){240, 240, 240, 255});
}

/// Draws the navmesh. Higher ground is lighter.
static void draw_floor(const View* view, const Game* game) {
  for (size_t first = 0; first < game->floor_count; first += 3) {
    SDL_Vertex triangle[3];
    for (size_t corner = 0; corner < 3; ++corner) {
      const ThrongVec3 point = game->floor[first + corner];
      const Uint8 grey = (Uint8)SDL_clamp(64 + 16 * (point.y - game->player.position.y), 36, 130);
      triangle[corner] = vertex_at(view, point.x, point.z, (SDL_Color){grey, grey, grey + 6, 255});
    }
    SDL_RenderGeometry(view->renderer, NULL, triangle, 3, NULL, 0);
  }
}

static SDL_Color color_of(int32_t state) {
  switch (state) {
    case THRONG_STATE_PANICKING:
      return (SDL_Color){235, 85, 70, 255};
    case THRONG_STATE_DEAD:
      return (SDL_Color){30, 30, 30, 255};
    case THRONG_STATE_TAKEN:
      return (SDL_Color){250, 140, 60, 255};
    case THRONG_STATE_WALKING:
      return (SDL_Color){80, 150, 230, 255};
    default:
      return (SDL_Color){90, 190, 140, 255};
  }
}

static void draw_bus(const View* view, const ThrongObstacle* bus) {
  const float size = SDL_sqrtf(bus->forward.x * bus->forward.x + bus->forward.z * bus->forward.z);
  const SDL_FPoint ahead = {bus->forward.x / size, bus->forward.z / size};
  SDL_Vertex corners[4];
  for (int corner = 0; corner < 4; ++corner) {
    const float along = (corner < 2 ? 0.5F : -0.5F) * bus->length;
    const float across = (corner % 2 == 0 ? 0.5F : -0.5F) * bus->width;
    corners[corner] = vertex_at(view, bus->position.x + ahead.x * along - ahead.y * across,
                                bus->position.z + ahead.y * along + ahead.x * across,
                                (SDL_Color){200, 60, 50, 255});
  }
  SDL_RenderGeometry(view->renderer, NULL, corners, 4, (const int[]){0, 1, 2, 1, 2, 3}, 6);
}

/// The camera hangs 50 m up, and looks straight down.
static void draw_crowd(const View* view, const Game* game, ThrongVec3 middle, SDL_FPoint metres,
                       float ahead) {
  static ThrongInstance instances[MOST_DRAWN];
  const float altitude = 50;
  const ThrongCamera camera = {.position = {middle.x, middle.y + altitude, middle.z},
                               .forward = {0, -1, 0},
                               .up = {0, 0, -1},
                               .field_of_view = 2 * 57.29578F * SDL_atanf(metres.x / 2 / altitude),
                               .aspect = metres.x / metres.y,
                               .margin = 5};
  size_t count = 0;
  check(throng_world_instances(game->world, ahead, &camera, sizeof camera, NULL, 0, instances,
                               sizeof *instances, MOST_DRAWN, &count));
  for (size_t index = 0; index < SDL_min(count, MOST_DRAWN); ++index) {
    const ThrongMatrix* matrix = &instances[index].matrix;
    const ThrongVec3 at = {matrix->rows[0][3], matrix->rows[1][3], matrix->rows[2][3]};
    const ThrongVec3 forward = {matrix->rows[0][2], matrix->rows[1][2], matrix->rows[2][2]};
    ThrongAgentState state;
    check(throng_world_agent(game->world, instances[index].agent, &state, sizeof state));
    if (state.agent == game->chosen) {
      draw_disc(view, at, 0.5F, (SDL_Color){250, 200, 60, 130});
    }
    draw_person(view, at, forward, matrix->rows[1][1], color_of(state.state));
  }
}

/// SDL has no text, so this draws only the lines.
static void draw_shape(void* user, const ThrongShape* shape) {
  const View* view = user;
  if (shape->kind == THRONG_SHAPE_LINE) {
    const SDL_Color color = {(Uint8)(shape->color >> 24), (Uint8)(shape->color >> 16),
                             (Uint8)(shape->color >> 8), (Uint8)shape->color};
    const SDL_FPoint from = vertex_at(view, shape->points[0].x, shape->points[0].z, color).position;
    const SDL_FPoint to = vertex_at(view, shape->points[1].x, shape->points[1].z, color).position;
    SDL_SetRenderDrawColor(view->renderer, color.r, color.g, color.b, color.a);
    SDL_RenderDrawLineF(view->renderer, from.x, from.y, to.x, to.y);
  }
}

void view_draw(View* view, const Game* game, float ahead) {
  ThrongVec3 player = game->player.position;
  player.x += game->player.velocity.x * ahead;
  player.z += game->player.velocity.z * ahead;
  const ThrongVec3 middle = game->has_taken ? game->taken_position : player;
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(view->renderer, &width, &height);
  const SDL_FPoint metres = {(float)SDL_max(width, 100) / pixels_a_metre,
                             (float)SDL_max(height, 100) / pixels_a_metre};
  view->origin = (SDL_FPoint){(float)width / 2 - middle.x * pixels_a_metre,
                              (float)height / 2 - middle.z * pixels_a_metre};
  view->height = middle.y;

  SDL_SetRenderDrawBlendMode(view->renderer, SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(view->renderer, 22, 24, 28, 255);
  SDL_RenderClear(view->renderer);
  draw_floor(view, game);
  if (game->seconds_since_panic < 1) {
    const Uint8 opacity = (Uint8)(90 * (1 - game->seconds_since_panic));
    draw_disc(view, game->panic_position, PANIC_RADIUS, (SDL_Color){235, 85, 70, opacity});
  }
  if (game->has_bus) {
    draw_bus(view, &game->bus);
  }
  if (view->shows_debugging) {
    const ThrongDebugDraw request = {
        .draw = draw_shape, .user = view, .centre = middle, .radius = (metres.x + metres.y) / 2};
    check(throng_world_debug_draw(game->world, &request, sizeof request));
  }
  draw_crowd(view, game, middle, metres, ahead);
  draw_person(view, player, game->player.forward, 1.3F, (SDL_Color){250, 200, 60, 255});
  SDL_RenderPresent(view->renderer);
}

ThrongVec3 view_point_at(const View* view, int x, int y) {
  return (ThrongVec3){((float)x - view->origin.x) / pixels_a_metre, view->height,
                      ((float)y - view->origin.y) / pixels_a_metre};
}
