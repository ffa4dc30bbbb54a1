#include "simcore/api/hooks.h"

#include "simcore/anim/built_in_people.h"
#include "simcore/anim/state_machine.h"
#include "simcore/api/hosted_world.h"
#include "simcore/types/runtime_types.h"

namespace throng::api {
namespace {

ThrongHooks current{};

void markZone(ThrongZone hook, const char* name) noexcept {
  if (hook != nullptr) {
    const GameFloatMode mode;
    hook(current.user, name);
  }
}

}  // namespace

const ThrongHooks& hooks() {
  return current;
}

void writeLog(std::int32_t level, const char* message) noexcept {
  if (current.log != nullptr) {
    const GameFloatMode mode;
    current.log(current.user, level, message);
  }
}

Zone::Zone(const char* name) : name_(name) {
  markZone(current.begin_zone, name_);
}

Zone::~Zone() {
  markZone(current.end_zone, name_);
}

}  // namespace throng::api

ThrongStatus throng_set_hooks(const ThrongHooks* hooks, size_t size) {
  using namespace throng::api;
  return guard(__func__, [&] {
    const ThrongHooks next = hooks != nullptr ? read(hooks, size) : ThrongHooks{};
    require((next.allocate == nullptr) == (next.free == nullptr) &&
                (next.begin_zone == nullptr) == (next.end_zone == nullptr),
            "allocate and free, and begin_zone and end_zone, must be given in pairs");
    if (next.allocate != nullptr && !canHookAllocation) {
      throw Failure{THRONG_NOT_FOUND,
                    "this library takes its memory from the game's own operator new"};
    }
    if (!packs().isEmpty() || !worlds().isEmpty() || hookedBlockCount > 0) {
      throw Failure{THRONG_BUSY, "the hooks cannot change while a pack or a world exists"};
    }
    // These tables last until the process ends, by when the game's allocator may have gone.
    throng::runtimeTypes();
    throng::settingsType();
    throng::axesPresets();
    throng::builtInBuilds();
    throng::builtInPalette(0);
    throng::StateMachine::builtIn();
    throng::StateMachine::idleBreaks();
    current = next;
  });
}
