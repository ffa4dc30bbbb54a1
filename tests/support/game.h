#pragma once

#include <throng.h>

#include "exporters/export.h"
#include "simcore/api/boundary.h"
#include "tests/support/test_level.h"

namespace throng::test {

using api::fromHost;
using api::toHost;

/// The scene "corner.throng": a lopsided L, with a "marker" that faces a "door".
TestLevel cornerLevel();
/// The file that an export writes. The target's path is not used.
Bytes exported(const TestLevel& level, ExportTarget target = {});

/// Fails the whole test program on a call that is refused.
void must(ThrongStatus status);

/// All that a call such as `throng_pack_bones` lists, given its leading arguments.
template <class T, class Call, class... Arguments>
std::vector<T> listed(Call call, Arguments... arguments) {
  std::vector<T> items;
  std::size_t count = 0;
  for (int pass = 0; pass < 2; ++pass) {
    items.resize(count);
    if constexpr (std::is_invocable_v<Call, Arguments..., T*, std::size_t, std::size_t*>) {
      must(call(arguments..., items.data(), count, &count));
    } else {
      must(call(arguments..., items.data(), sizeof(T), count, &count));
    }
  }
  return items;
}

/// A pack and a world, reached only through the C interface.
class Game {
 public:
  explicit Game(ByteView bytes, const ThrongWorldOptions& options = {},
                std::int32_t axes = THRONG_AXES_GLTF);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game();

  Game& step(int ticks = 1);
  ThrongObject find(const char* name) const;
  ThrongObjectInfo infoOf(const char* name) const;
  /// Steps once.
  ThrongAgent spawn(const char* archetype, Vec3 position, Vec3 forward, ThrongObject goal = 0);
  std::uint64_t hash() const;
  std::vector<ThrongTransform> transforms() const;
  std::vector<ThrongEvent> events() const;
  ThrongTransform transformOf(ThrongAgent agent) const;
  ThrongAgentState stateOf(ThrongAgent agent) const;
  std::vector<ThrongMatrix> poseOf(ThrongAgent agent) const;

  ThrongPack pack = 0;
  ThrongWorld world = 0;
};

}  // namespace throng::test
