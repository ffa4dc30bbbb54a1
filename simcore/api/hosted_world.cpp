#include "simcore/api/hosted_world.h"

#include <atomic>

#include "simcore/base/text.h"

namespace throng::api {
namespace {

/// Tasks for the host's parallel-for. No exception may unwind through the host's frames, so the
/// first one is stored and rethrown afterwards.
struct Batch {
  const std::function<void(std::size_t)>& task;
  std::atomic_flag hasFailed;
  std::exception_ptr failure;

  static void run(void* context, std::size_t index) noexcept {
    Batch& batch = *static_cast<Batch*>(context);
    const RuntimeFloatMode mode;
    try {
      batch.task(index);
    } catch (...) {
      if (!batch.hasFailed.test_and_set()) {
        batch.failure = std::current_exception();
      }
    }
  }
};

ParallelFor parallelForOf(const ThrongWorldOptions& options) {
  if (options.parallel_for == nullptr) {
    return {};
  }
  return [options](std::size_t count, const std::function<void(std::size_t)>& task) {
    Batch batch{task};
    callGame(options.parallel_for, options.user, count, &Batch::run, &batch);
    if (batch.failure) {
      std::rethrow_exception(batch.failure);
    }
  };
}

}  // namespace

HostedWorld::HostedWorld(std::shared_ptr<const HostedPack> hostedPack,
                         const ThrongWorldOptions& options)
    : pack_(std::move(hostedPack)), parallelFor_(parallelForOf(options)), numbers_(pack_->numbers) {
  setOffset(options.offset);
  WorldOptions own{.seed = options.has_seed != 0 ? std::optional(options.seed) : std::nullopt,
                   .parallelFor = parallelFor_,
                   .defersPreRoll = options.defers_pre_roll != 0,
                   .isRecorded = options.is_recorded != 0};
  if (hooks().begin_zone != nullptr) {
    own.onPhase = [this](std::string_view started) {
      phase_.reset();
      if (!started.empty()) {
        // A phase's name is a string literal, so it ends in a zero.
        phase_.emplace(started.data());  // NOLINT(bugprone-suspicious-stringview-data-usage)
      }
    };
  }
  if (options.keeps_events != 0) {
    keptEvents_.emplace();
  }
  require(options.behaviors != nullptr || options.behavior_count == 0, "behaviors is null");
  for (const ThrongBehavior& behavior : std::span(options.behaviors, options.behavior_count)) {
    require(behavior.function != nullptr, "a behaviour's function is null");
    own.behaviors[std::string(givenText(behavior.class_name, "class_name"))] = handlerOf(behavior);
  }
  if (options.is_sight_blocked != nullptr) {
    own.isSightBlocked = [this, options](Vec3 eye, Vec3 target) {
      const ThrongVec3 from = point(eye);
      const ThrongVec3 to = point(target);
      return callGame(options.is_sight_blocked, options.user, &from, &to) != 0;
    };
  }
  world_.emplace(pack_->pack, std::move(own));
}

World& HostedWorld::world() {
  if (isStepping_) {
    throw Failure{THRONG_BUSY, "the world is in the middle of a step"};
  }
  if (isBroken_) {
    throw Failure{THRONG_FAILED, "an earlier step failed, so the world can only be destroyed"};
  }
  return *world_;
}

World& HostedWorld::worldToChange() {
  if (isDrawing_) {
    throw Failure{THRONG_BUSY, "the world is in the middle of a debug drawing"};
  }
  return world();
}

const ObjectNumbers& HostedWorld::numbers() const {
  if (world_ && world_->sharedPack() != numbers_.pack()) {
    numbers_.follow(world_->sharedPack());
  }
  return numbers_;
}

const char* HostedWorld::keep(std::string_view text) const {
  const auto known = texts_.find(text);
  return (known != texts_.end() ? known : texts_.emplace(text).first)->c_str();
}

void HostedWorld::step() {
  World& own = worldToChange();
  const Zone zone("throng_world_step");
  const PackPtr before = own.sharedPack();
  areAgentsCurrent_ = false;
  isStepping_ = true;
  try {
    own.step();
  } catch (...) {
    phase_.reset();
    isStepping_ = false;
    isBroken_ = true;
    throw;
  }
  isStepping_ = false;
  if (own.sharedPack() != before) {
    noteNewState();
  }
  noteEvents();
}

void HostedWorld::noteEvents() {
  for (const Event& event : world_->events()) {
    if (event.kind == EventKind::ScriptLoop && hooks().log != nullptr) {
      writeLog(THRONG_LOG_WARNING, ("a loop of script nodes with no delay was cut at " +
                                    inQuotes(level().nodes[event.node].id))
                                       .c_str());
    }
    // A pre-roll that `throng_world_create` runs gives no events either.
    if (keptEvents_ && world_->tick() > 0) {
      keptEvents_->push_back(eventOf(*this, event));
    }
  }
}

std::deque<ThrongEvent>& HostedWorld::keptEvents() {
  if (!keptEvents_) {
    throw Failure{THRONG_NOT_FOUND, "the world was created without keeps_events"};
  }
  return *keptEvents_;
}

void HostedWorld::restore(ByteView saved) {
  const Zone zone("throng_world_restore");
  valueOrThrow(worldToChange().load(saved), THRONG_BAD_DATA);
  if (keptEvents_) {
    keptEvents_->clear();
  }
  noteNewState();
}

void HostedWorld::reload(std::shared_ptr<const HostedPack> next) {
  const Zone zone("throng_world_reload");
  require(&next->axes == &pack_->axes, "the pack was loaded with other axes than the world has");
  const ObjectNumbers before = numbers();
  valueOrThrow(worldToChange().reload(next->pack), THRONG_BAD_ARGUMENT);
  pack_ = std::move(next);
  for (std::size_t index = 0; keptEvents_ && index < keptEvents_->size(); ++index) {
    ThrongEvent& event = (*keptEvents_)[index];
    event.name = keep(event.name);
    for (ThrongObject* object :
         {&event.archetype, &event.destination, &event.behavior, &event.node, &event.person}) {
      *object = *object != 0 ? numbers().objectOf(before.idAt(*object)) : 0;
    }
  }
  noteNewState();
}

void HostedWorld::noteNewState() {
  postProcess.forget();
  areAgentsCurrent_ = false;
  if (const std::size_t count = world_->lastChanges().size(); count > 0) {
    writeLog(THRONG_LOG_INFO, ("the level has changed, and throng_world_restore_changes lists " +
                               std::to_string(count) + " changes to its people")
                                  .c_str());
  }
}

void HostedWorld::drawDebug(const DebugRequest& request) {
  const World& own = worldToChange();
  isDrawing_ = true;
  try {
    own.drawDebug(request);
  } catch (...) {
    isDrawing_ = false;
    throw;
  }
  isDrawing_ = false;
}

std::span<const AgentView> HostedWorld::agents() {
  const World& own = world();
  if (!areAgentsCurrent_) {
    own.viewAgents(agents_);
    areAgentsCurrent_ = true;
  }
  return agents_;
}

AgentHandle HostedWorld::handleOf(ThrongAgent agent) const {
  if (const auto found = world_->findAgent(agent)) {
    return *found;
  }
  throw Failure{THRONG_STALE_HANDLE, "that agent has gone, or never existed"};
}

void HostedWorld::setOffset(const ThrongVec3& offset) {
  require(std::isfinite(glm::length(fromHost(offset))), "the offset is not finite");
  offset_ = fromHost(offset);
}

float HostedWorld::ownYaw(const ThrongVec3& forward) const {
  const bool isGiven = fromHost(forward) != Vec3(0);
  return yawOfDirection(ownVelocity(isGiven ? forward : toHost(pack_->axes.model * Vec3(0, 0, 1))));
}

std::optional<float> HostedWorld::ownYaw(const ThrongVec3* forward) const {
  return forward != nullptr && fromHost(*forward) != Vec3(0) ? std::optional(ownYaw(*forward))
                                                             : std::nullopt;
}

Vec3 HostedWorld::finitePoint(const ThrongVec3* theirs, const char* name) const {
  const Vec3 own = ownPoint(given(theirs, name));
  require(glm::length(own) <= 1e7F, "a point is not finite, or is beyond 10,000 km");
  return own;
}

std::pair<Vec3, Vec3> HostedWorld::ownView(const ThrongVec3& forward, const ThrongVec3& up) const {
  const Vec3 usual = atHeight(directionOfYaw(ownYaw(ThrongVec3{})), 0);
  const Vec3 toward = fromHost(forward) != Vec3(0) ? axes().ownPoint(fromHost(forward)) : usual;
  const Vec3 ahead = glm::normalize(toward);
  require(std::isfinite(glm::length(ahead) + glm::length(fromHost(up))),
          "a view direction is not finite");
  for (const Vec3 hint : {axes().ownPoint(fromHost(up)), Vec3(0, 1, 0)}) {
    if (const Vec3 across = hint - ahead * glm::dot(hint, ahead);
        glm::length(across) > 1e-4F * glm::length(hint)) {
      return {ahead, glm::normalize(across)};
    }
  }
  return {ahead, glm::normalize(usual - ahead * glm::dot(usual, ahead))};
}

BehaviorHandler HostedWorld::handlerOf(const ThrongBehavior& behavior) {
  return [this, behavior](const BehaviorCall& own) {
    const CustomBehavior* first = level().all<CustomBehavior>().data();
    const auto& [names, values] = numbers().parameters[std::distance(first, own.behavior)];
    const ThrongBehaviorCall call{
        .size = sizeof(ThrongBehaviorCall),
        .directive_size = sizeof(ThrongDirective),
        .world = handle,
        .agent = own.id,
        .parameter_names = names.data(),
        .parameter_values = values.data(),
        .parameter_count = static_cast<std::uint32_t>(names.size()),
        .behavior = numbers().objectOf(own.behavior->id),
        .stage = static_cast<std::int32_t>(own.stage),
        .seconds = own.seconds,
        .position = point(own.position),
        .forward = toHost(pack_->axes.world * atHeight(directionOfYaw(own.yaw), 0))};
    ThrongDirective directive{};
    callGame(behavior.function, behavior.user, &call, &directive);
    return Directive{directive.is_done != 0, ownVelocity(directive.velocity)};
  };
}

HandleTable<HostedWorld>& worlds() {
  static HandleTable<HostedWorld> table('W', "world");
  return table;
}

}  // namespace throng::api
