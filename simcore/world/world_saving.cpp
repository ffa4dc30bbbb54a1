#include "simcore/audit/audit.h"
#include "simcore/base/archive.h"
#include "simcore/world/tape.h"
#include "simcore/world/world.h"

namespace throng {
namespace {

/// Raise the version whenever the state's layout changes.
constexpr ArchiveKind savedWorld{"THRONGSV", 2, "saved world"};

/// Empty when a step is safe on the state. The world is left as it was.
std::string_view findFault(Simulation& world, const WorldState& state) {
  for (const auto audit : {auditShape, auditAgents, auditSurroundings}) {
    if (const std::string_view fault = audit(world, state); !fault.empty()) {
      return fault;
    }
  }
  world.network.follow(state.enabled);
  const std::string_view fault = auditBooks(world, state);
  world.network.follow(world.enabled);
  return fault;
}

}  // namespace

void World::restore(const WorldState& saved) {
  static_cast<WorldState&>(*sim_) = saved;
  sim_->network.follow(sim_->enabled);
  sim_->forgetLastStep();
  inputs_.clear();
  if (recorder_) {
    recorder_->setPast({});
  }
}

Bytes World::save() const {
  const std::optional<GameRecording> past = recorder_ ? recorder_->recording() : std::nullopt;
  return ArchiveWriter(savedWorld).write(pack_->identity, state(), inputs_, past).finish();
}

Status World::load(ByteView saved) {
  auto reader = ArchiveReader::open(saved, savedWorld);
  if (!reader) {
    return reader.error();
  }
  std::uint64_t identity = 0;
  WorldState loaded;
  std::vector<Input> waiting;
  std::optional<GameRecording> past;
  if (!reader->readAll(identity, loaded, waiting, past)) {
    return Error{"the saved world is malformed"};
  }
  if (identity != pack_->identity) {
    return Error{"the world was saved with another pack"};
  }
  if (const std::string_view fault = findFault(*sim_, loaded); !fault.empty()) {
    return Error{"the saved world is malformed: " + std::string(fault) + " is not possible"};
  }
  restore(loaded);
  for (Input& input : waiting) {
    std::ignore = post(std::move(input));
  }
  if (recorder_) {
    recorder_->setPast(std::move(past));
  }
  return {};
}

Result<GameRecording> World::recording() const {
  if (!recorder_) {
    return Error{"this world is not being recorded"};
  }
  if (std::optional<GameRecording> whole = recorder_->recording()) {
    return std::move(*whole);
  }
  return Error{
      "the world was restored from one that was not being recorded, or had other behaviours"};
}

std::optional<Tick> World::partedAt() const {
  return replayer_ ? replayer_->partedAt() : std::nullopt;
}

}  // namespace throng
