#include "simcore/crowd/simulation.h"
#include "simcore/world/recorder.h"
#include "simcore/world/saving/id_lists.h"
#include "simcore/world/saving/state_reader.h"
#include "simcore/world/saving/state_writer.h"
#include "simcore/world/systems.h"
#include "simcore/world/world.h"

namespace throng {
namespace {

/// Puts a simulation's state back as it was, unless it is told that the new one is to stay.
class Rollback {
 public:
  explicit Rollback(Simulation& sim)
      : sim_(sim), before_(std::move(static_cast<WorldState&>(sim))) {}
  Rollback(const Rollback&) = delete;
  Rollback& operator=(const Rollback&) = delete;

  ~Rollback() {
    if (before_) {
      static_cast<WorldState&>(sim_) = std::move(*before_);
      sim_.navigation.follow(sim_.script->switches);
    }
  }

  void commit() { before_.reset(); }

 private:
  Simulation& sim_;
  std::optional<WorldState> before_;
};

}  // namespace

Snapshot World::snapshot() const {
  return std::make_shared<const WorldState>(*sim_);
}

std::size_t World::snapshotBytes() const {
  const std::size_t queues = pack_->destinations.size() * sizeof(std::vector<AgentIndex>);
  return sizeof(WorldState) + sim_->tables.byteSize() + queues;
}

void World::restore(const Snapshot& snapshot) {
  static_cast<WorldState&>(*sim_) = *snapshot;
  sim_->navigation.follow(switches());
  sim_->forgetLastStep();
  inputs_.clear();
  if (recorder_) {
    recorder_->setPast({});
  }
}

Bytes World::save() const {
  Bytes saved = save(std::nullopt);
  if (recorder_) {
    recorder_->markSave(saved);
  }
  return saved;
}

Result<Bytes> World::saveWithRecording() const {
  Result<GameRecording> past = recording();
  if (!past) {
    return past.error();
  }
  return save(std::move(*past));
}

Bytes World::save(std::optional<GameRecording> past) const {
  return encodeSavedWorld({.pack = pack_->identity,
                           .navMesh = pack_->navMesh->contentHash(),
                           .seed = sim_->seed,
                           .tickRate = pack_->settings.tickRate,
                           .idLists = idLists(),
                           .tables = writeTables(sim_->tables),
                           .inputs = inputs_,
                           .recording = std::move(past)});
}

Result<std::vector<RestoreChange>> World::load(ByteView saved) {
  Result<SavedWorld> world = decodeSavedWorld(saved, *pack_, idLists());
  if (!world) {
    return world.error();
  }

  Rollback rollback(*sim_);
  startSystems(*sim_, world->seed);
  StateReader reader(*sim_, *world, idLists());
  if (const Status read = reader.readTables(); !read) {
    return read.error();
  }
  if (const Status mended = mendSystems(*sim_, reader); !mended) {
    return mended.error();
  }
  rollback.commit();

  sim_->forgetLastStep();
  inputs_.clear();
  for (Input& input : world->inputs) {
    // An input for an object that has gone is dropped.
    std::ignore = post(std::move(input));
  }
  if (recorder_ && !recorder_->rewindTo(saved)) {
    recorder_->setPast(std::move(world->recording));
  }
  return reader.takeChanges();
}

Result<GameRecording> World::recording() const {
  if (!recorder_) {
    return Error{"this world is not being recorded"};
  }
  if (std::optional<GameRecording> whole = recorder_->recording()) {
    return std::move(*whole);
  }
  return Error{
      "the world was restored from a save that had no recording, or another pack or behaviours"};
}

std::optional<Tick> World::partedAt() const {
  return replayer_ ? replayer_->partedAt() : std::nullopt;
}

const std::vector<SavedIdList>& World::idLists() const {
  if (!idLists_) {
    idLists_ = std::make_shared<const std::vector<SavedIdList>>(idListsOf(*pack_, sim_->layout));
  }
  return *idLists_;
}

}  // namespace throng
