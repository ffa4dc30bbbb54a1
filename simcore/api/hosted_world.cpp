#include "simcore/api/hosted_world.h"

#include <atomic>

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
    : pack_(std::move(hostedPack)), parallelFor_(parallelForOf(options)) {
  setOffset(options.offset);
  WorldOptions own{.seed = options.has_seed != 0 ? std::optional(options.seed) : std::nullopt,
                   .parallelFor = parallelFor_,
                   .isRecorded = options.is_recorded != 0};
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

void HostedWorld::step() {
  World& own = world();
  areAgentsCurrent_ = false;
  isStepping_ = true;
  try {
    own.step();
  } catch (...) {
    isStepping_ = false;
    isBroken_ = true;
    throw;
  }
  isStepping_ = false;
}

void HostedWorld::restore(ByteView saved) {
  restoreChanges_ = valueOrThrow(world().load(saved), THRONG_BAD_DATA);
  postProcess.forget();
  areAgentsCurrent_ = false;
}

std::span<const AgentView> HostedWorld::agents() {
  const World& own = world();
  if (!areAgentsCurrent_) {
    own.viewAgents(agents_);
    areAgentsCurrent_ = true;
  }
  return agents_;
}

AgentView HostedWorld::view(ThrongAgent agent) const {
  if (const auto found = world_->findAgent(agent)) {
    return *world_->viewAgent(*found);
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

BehaviorHandler HostedWorld::handlerOf(const ThrongBehavior& behavior) {
  return [this, behavior](const BehaviorCall& own) {
    const CustomBehavior* first = pack_->pack->all<CustomBehavior>().data();
    const auto& [names, values] = pack_->parameters[std::distance(first, own.behavior)];
    const ThrongBehaviorCall call{
        .size = sizeof(ThrongBehaviorCall),
        .directive_size = sizeof(ThrongDirective),
        .world = handle,
        .agent = own.id,
        .parameter_names = names.data(),
        .parameter_values = values.data(),
        .parameter_count = static_cast<std::uint32_t>(names.size()),
        .behavior = pack_->objectOf(own.behavior->id),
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
