#include "simcore/api/hosted_world.h"

using namespace throng;
using namespace throng::api;

namespace {

static_assert(static_cast<int>(EventKind::CommandFailed) == THRONG_EVENT_COMMAND_FAILED);
static_assert(static_cast<int>(Command::Move) == THRONG_COMMAND_MOVE);

/// The exported pack's texts outlast an edit of the level.
const char* gameEventOf(const HostedWorld& hosted, const ScriptNode& node) {
  const std::vector<ScriptNode>& exported = originalOf(hosted.numbers().pack())->nodes;
  const Index same = findById(exported, node.id);
  return same != noIndex ? exported[same].as<SendGameEvent>()->event.c_str()
                         : hosted.keep(node.as<SendGameEvent>()->event);
}

const char* nameIn(const HostedWorld& hosted, const Event& event) {
  const Pack& pack = hosted.level();
  switch (event.kind) {
    case EventKind::Marker:
      return pack.animSets[event.archetype]
          .rig->clips[event.clip]
          .markers[event.marker]
          .name.c_str();
    case EventKind::GameEvent:
      return gameEventOf(hosted, pack.nodes[event.node]);
    case EventKind::CommandFailed:
      return nameOf(event.mishap).data();
    default:
      return nameOf(event.cause).data();
  }
}

}  // namespace

ThrongEvent throng::api::eventOf(const HostedWorld& hosted, const Event& event) {
  const ObjectNumbers& numbers = hosted.numbers();
  return {.agent = event.id,
          .name = nameIn(hosted, event),
          .kind = static_cast<std::int32_t>(event.kind),
          .archetype = numbers.archetypes[event.archetype],
          .destination = numbers.destinations[event.destination],
          .behavior = numbers.behaviors[event.behavior],
          .node = numbers.nodes[event.node],
          .tag = event.tag,
          .position = hosted.point(event.position),
          .person = numbers.persons[event.person],
          .player = static_cast<std::uint32_t>(std::max(event.player, 0)),
          .speed = event.speed * hosted.axes().unit,
          .command = static_cast<std::int32_t>(event.command),
          .user_data = event.userData};
}

ThrongStatus throng_world_events(ThrongWorld world, ThrongEvent* events, size_t size,
                                 size_t capacity, size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    Output output(events, size, capacity, count);
    for (const Event& event : hosted.world().events()) {
      output.add(eventOf(hosted, event));
    }
  });
}

ThrongStatus throng_world_take_events(ThrongWorld world, ThrongEvent* events, size_t size,
                                      size_t capacity, size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    Output output(events, size, capacity, count);
    std::deque<ThrongEvent>& kept = hosted.keptEvents();
    for (std::size_t index = 0, taken = output.resize(kept.size()); index < taken; ++index) {
      output.set(index, kept.front());
      kept.pop_front();
    }
  });
}
