#include "simcore/world/world.h"

#include "simcore/behavior/awareness.h"
#include "simcore/behavior/outbreaks.h"
#include "simcore/crowd/conduct.h"
#include "simcore/crowd/groups.h"
#include "simcore/crowd/life.h"
#include "simcore/crowd/queue_changes.h"
#include "simcore/crowd/queues.h"
#include "simcore/crowd/switches.h"
#include "simcore/crowd/volumes.h"
#include "simcore/players/players.h"
#include "simcore/rides/rides.h"
#include "simcore/script/script.h"
#include "simcore/spawn/culling.h"
#include "simcore/spawn/population.h"
#include "simcore/spawn/spawners.h"
#include "simcore/steering/motion.h"
#include "simcore/world/tape.h"

namespace throng {

World::World(PackPtr pack, WorldOptions options)
    : pack_(std::move(pack)),
      onPhase_(std::move(options.onPhase)),
      sim_(std::make_unique<Simulation>(*pack_)) {
  sim_->seed = options.seed.value_or(pack_->settings.seed);
  sim_->handlers = std::move(options.behaviors);
  sim_->isSightBlocked = std::move(options.isSightBlocked);
  sim_->parallelFor = std::move(options.parallelFor);
  if (options.replay) {
    replayer_ = std::make_unique<TapePlayer>(*sim_, options.replay);
  } else if (options.isRecorded) {
    recorder_ = std::make_unique<TapeRecorder>(*sim_);
  }
  movePlayers(*sim_);
  prepareSpawners(*sim_);
  preparePopulation(*sim_);
  while (!options.defersPreRoll && sim_->isInPreRoll()) {
    step();
  }
  sim_->forgetLastStep();
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

Status World::post(Input input) {
  if (std::holds_alternative<input::Spawn>(input) && !sim_->agents.hasRoomFor(1)) {
    return Error{"the world holds " + std::to_string(mostAgents) + " agents, which is the most"};
  }
  Status status = checkInput(*pack_, input);
  if (status) {
    inputs_.push_back(std::move(input));
  }
  return status;
}

void World::step() {
  Simulation& sim = *sim_;
  markPhase({});
  sim.forgetLastStep();

  takeInputs();
  movePlayers(sim);
  runScript(sim);
  followSwitches(sim);
  applyVolumes(sim);
  soundAlarms(sim);
  markPhase("script");

  conductAgents(sim);
  advanceQueues(sim);
  changeQueues(sim);
  runRides(sim);
  steerGroups(sim);
  cullAgents(sim);
  clearBodies(sim);
  sim.agents.sweep();
  markPhase("decide");

  sim.grid.rebuild(sim.agents.body, sim.agents.living, sim.parallelFor);
  markPhase("sort");
  spreadBehaviors(sim);
  lookAround(sim);
  markPhase("look");
  Newcomers newcomers(sim);
  runSpawners(sim, newcomers);
  runPopulation(sim, newcomers);
  markPhase("spawn");

  guideAgents(sim);
  markPhase("guide");
  steerAgents(sim);
  markPhase("steer");
  moveAgents(sim);
  endStep();
  markPhase("move");
}

void World::takeInputs() {
  inputsOfStep_.swap(inputs_);
  if (recorder_) {
    recorder_->startStep(inputsOfStep_);
  } else if (replayer_) {
    replayer_->startStep();
  }
  for (const Input& input : inputsOfStep_) {
    applyInput(*sim_, input);
  }
  inputsOfStep_.clear();
}

void World::endStep() {
  if (++sim_->tick % sim_->ticksIn(10) == 0) {
    forgetOldNews(*sim_);
  }
  if (recorder_) {
    recorder_->endStep();
  } else if (replayer_) {
    replayer_->endStep();
  }
}

void World::markPhase(std::string_view ended) const {
  if (onPhase_) {
    onPhase_(ended);
  }
}

}  // namespace throng
