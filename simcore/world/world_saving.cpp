#include <stdexcept>

#include "simcore/crowd/agent_loops.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/obstacles/obstacles.h"
#include "simcore/crowd/simulation.h"
#include "simcore/crowd/spawning/spawning.h"
#include "simcore/pack/level_edits.h"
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
      followObstacles(sim_);
    }
  }

  void commit() { before_.reset(); }

 private:
  Simulation& sim_;
  std::optional<WorldState> before_;
};

Result<std::vector<RestoreChange>> readState(Simulation& sim, const SavedWorld& saved,
                                             const std::vector<SavedIdList>& idLists) {
  Rollback rollback(sim);
  startSystems(sim, saved.seed);
  StateReader reader(sim, saved, idLists);
  if (const Status read = reader.readTables(); !read) {
    return read.error();
  }
  if (const Status mended = mendSystems(sim, reader); !mended) {
    return mended.error();
  }
  rollback.commit();
  sim.forgetLastStep();
  return reader.takeChanges();
}

Error noRecording(const Recorder* recorder) {
  return {recorder == nullptr ? "this world is not being recorded"
                              : "the world was restored from a save that had no recording, or "
                                "another pack or behaviours"};
}

}  // namespace

struct SnapshotContent {
  PackPtr pack;
  WorldState state;
};

Snapshot World::snapshot() const {
  return std::make_shared<const SnapshotContent>(SnapshotContent{pack_, *sim_});
}

std::size_t World::snapshotBytes() const {
  const std::size_t queues = pack_->destinations.size() * sizeof(std::vector<AgentIndex>);
  return sizeof(WorldState) + sim_->tables.byteSize() + queues;
}

void World::restore(const Snapshot& snapshot) {
  if (snapshot->pack != pack_) {
    replaceSimulation(snapshot->pack, simulationFor(*snapshot->pack));
  }
  static_cast<WorldState&>(*sim_) = snapshot->state;
  sim_->navigation.follow(switches());
  followObstacles(*sim_);
  rebuildGrid();
  sim_->forgetLastStep();
  inputs_.clear();
  if (recorder_) {
    recorder_->setPast({});
  }
}

Bytes World::save() const {
  Bytes saved = encodeSavedWorld(capture());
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
  SavedWorld world = capture();
  world.recording = std::move(*past);
  return encodeSavedWorld(std::move(world));
}

SavedWorld World::capture() const {
  return {.pack = pack_->identity,
          .navMesh = pack_->navMesh->contentHash(),
          .seed = sim_->seed,
          .tickRate = pack_->settings.tickRate,
          .idLists = idLists(),
          .tables = writeTables(sim_->tables),
          .inputs = inputs_,
          .edits = pack_->edits};
}

Result<std::vector<RestoreChange>> World::load(ByteView saved) {
  Result<SavedWorld> world = decodeSavedWorld(saved, *pack_, idLists());
  if (!world) {
    return world.error();
  }
  const Result<PackPtr> pack =
      world->edits == pack_->edits ? pack_ : editPack(originalOf(pack_), world->edits);
  if (const Status adopted = pack ? adopt(*pack, *world) : pack.error(); !adopted) {
    return adopted.error();
  }
  repost(std::move(world->inputs));
  if (recorder_ && !recorder_->rewindTo(saved)) {
    recorder_->setPast(std::move(world->recording));
  }
  return lastChanges_;
}

Status World::reload(const PackPtr& exported) {
  if (recorder_ && exported->settings.tickRate != pack_->settings.tickRate) {
    return Error{"a recorded world cannot take a pack with another tick rate"};
  }
  const PackPtr before = originalOf(pack_);
  const Result<PackPtr> pack = editPack(exported, pack_->edits);
  if (Status adopted = pack ? adopt(*pack, capture()) : pack.error(); !adopted) {
    return adopted;
  }
  repost(inputs_);
  if (recorder_) {
    recorder_->noteReload(*before, *exported);
  }
  return {};
}

void World::applyEdits(const LevelEdits& edits) {
  // The edits have passed their checks, and the state is the world's own, so neither step can fail.
  const Result<PackPtr> pack = editPack(originalOf(pack_), edits);
  if (!pack) {
    throw std::logic_error(pack.error().message);
  }
  std::vector<AgentHandle> staff;
  std::vector<std::pair<AgentHandle, Index>> visits;
  forEachAlive(*sim_, [&](AgentIndex agent) {
    if (const Goal& goal = goalOf(*sim_, agent); goal.isPresent) {
      visits.emplace_back(
          sim_->agents.handleOf(agent),
          findById((*pack)->destinations, pack_->destinations[goal.destination].id));
    }
    const Index person = originOf(*sim_, agent).person;
    if (person != noIndex && findById((*pack)->persons, pack_->persons[person].id) == noIndex) {
      staff.push_back(sim_->agents.handleOf(agent));
    }
  });
  if (const Status adopted = adopt(*pack, capture()); !adopted) {
    throw std::logic_error(adopted.error().message);
  }
  announceForgottenActions(*sim_);
  for (const auto& [handle, destination] : visits) {
    if (const AgentIndex agent = sim_->agents.find(handle);
        agent != noIndex && !goalOf(*sim_, agent).isPresent) {
      sim_->report(EventKind::Left, agent, destination);
    }
  }
  // A prefab's persons go with it.
  for (const AgentHandle handle : staff) {
    if (const AgentIndex agent = sim_->agents.find(handle);
        agent != noIndex && !isDirected(*sim_, agent)) {
      removeAgent(*sim_, agent, Removal::Destroyed);
    }
  }
}

Status World::adopt(const PackPtr& pack, const SavedWorld& saved) {
  std::unique_ptr<Simulation> next = pack != pack_ ? simulationFor(*pack) : nullptr;
  auto changes = next ? readState(*next, saved, idListsOf(*pack, next->layout))
                      : readState(*sim_, saved, idLists());
  if (!changes) {
    return changes.error();
  }
  if (next) {
    replaceSimulation(pack, std::move(next));
  }
  lastChanges_ = std::move(*changes);
  rebuildGrid();
  return {};
}

std::unique_ptr<Simulation> World::simulationFor(const Pack& pack) const {
  auto next = std::make_unique<Simulation>(pack);
  next->handlers = sim_->handlers;
  next->isSightBlocked = sim_->isSightBlocked;
  next->parallelFor = sim_->parallelFor;
  next->traced = sim_->traced;
  declareSystems(*next);
  startSystems(*next, sim_->seed);
  next->navigation.follow(next->script->switches);
  return next;
}

void World::replaceSimulation(const PackPtr& pack, std::unique_ptr<Simulation> next) {
  sim_ = std::move(next);
  pack_ = pack;
  idLists_.reset();
  if (recorder_) {
    recorder_->follow(*sim_);
  } else if (replayer_) {
    replayer_->follow(*sim_);
  }
}

void World::repost(std::vector<Input> inputs) {
  inputs_.clear();
  for (Input& input : inputs) {
    // An input for an object that has gone is dropped.
    std::ignore = post(std::move(input));
  }
}

Result<GameRecording> World::recording() const {
  if (recorder_ && recorder_->start() != -never) {
    return Error{"the game has taken the recording's start as a piece"};
  }
  std::optional<GameRecording> whole = recorder_ ? recorder_->recording() : std::nullopt;
  return whole ? Result<GameRecording>(std::move(*whole)) : noRecording(recorder_.get());
}

Result<Bytes> World::recordingPiece() const {
  const std::optional<GameRecording> piece = recorder_ ? recorder_->recording() : std::nullopt;
  return piece ? Result<Bytes>(encodePiece(*piece, recorder_->start()))
               : noRecording(recorder_.get());
}

void World::dropRecordingPiece() {
  recorder_->dropPiece();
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
