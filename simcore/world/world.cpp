#include "simcore/world/world.h"

#include "simcore/crowd/animation/animation.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/groups/groups.h"
#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/links/links.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/obstacles/obstacles.h"
#include "simcore/crowd/orders/orders.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/queues/queues.h"
#include "simcore/crowd/scenes/scenes.h"
#include "simcore/crowd/script/script.h"
#include "simcore/crowd/seats/seats.h"
#include "simcore/crowd/spawning/spawning.h"
#include "simcore/crowd/stimuli/stimuli.h"
#include "simcore/crowd/vehicles/vehicles.h"
#include "simcore/world/decide.h"
#include "simcore/world/recorder.h"
#include "simcore/world/systems.h"

namespace throng {

World::World(PackPtr pack, WorldOptions options)
    : pack_(std::move(pack)), onPhase_(std::move(options.onPhase)) {
  if (options.replay) {
    replayer_ = std::make_unique<Replayer>(pack_, options.replay);
    pack_ = replayer_->firstPack();
  }
  sim_ = std::make_unique<Simulation>(*pack_);
  Simulation& sim = *sim_;
  sim.handlers = std::move(options.behaviors);
  sim.isSightBlocked = std::move(options.isSightBlocked);
  sim.parallelFor = std::move(options.parallelFor);
  declareSystems(sim);
  startSystems(sim,
               options.replay ? options.replay->seed : options.seed.value_or(pack_->settings.seed));
  sim.navigation.follow(switchesOf(sim));
  if (options.replay) {
    replayer_->follow(sim);
  } else if (options.isRecorded) {
    recorder_ = std::make_unique<Recorder>(sim);
  }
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
  Status status = checkInput(*pack_, input, inputs_);
  if (status) {
    inputs_.push_back(std::move(input));
  }
  return status;
}

void World::step() {
  markPhase("script");
  sim_->forgetLastStep();
  takeInputs();
  Simulation& sim = *sim_;
  movePlayers(sim);
  runScript(sim);
  followSwitches(sim);
  parkObstacles(sim);
  applyVolumes(sim);
  soundAlarms(sim);

  markPhase("decide");
  runOrders(sim);
  watchStaff(sim);
  decideForAgents(sim);
  admitWaiters(sim);
  advanceQueues(sim);
  changeQueues(sim);
  runSeats(sim);
  steerGroups(sim);
  cullAgents(sim);
  thinCrowd(sim);
  clearBodies(sim);
  sim.agents.sweep(sim.tables);

  markPhase("sort");
  rebuildGrid();

  markPhase("look");
  driveVehicles(sim);
  runLinks(sim);
  spreadBehaviors(sim);
  noticeBumps(sim);
  lookAround(sim);
  runScenes(sim);
  spreadStimuli(sim);

  markPhase("spawn");
  spawnAgents(sim);

  markPhase("guide");
  keepWaitersClear(sim);
  guideAgents(sim);
  settleJams(sim);

  markPhase("steer");
  steerAgents(sim);

  markPhase("move");
  moveAgents(sim);
  endStep();
  markPhase({});
}

void World::takeInputs() {
  if (replayer_) {
    for (const PackPtr& next : replayer_->reloadsDue()) {
      std::ignore = reload(next);
    }
    const std::vector<Input> recorded = replayer_->startStep();
    inputs_.insert(inputs_.begin(), recorded.begin(), recorded.end());
  }
  inputsOfStep_.swap(inputs_);
  if (recorder_) {
    recorder_->startStep(inputsOfStep_);
  }
  std::optional<LevelEdits> edits;
  for (const Input& input : inputsOfStep_) {
    noteEdit(*pack_, input, edits);
  }
  const bool isEdited = edits && *edits != pack_->edits;
  if (isEdited) {
    applyEdits(*edits);
  }
  for (const Input& input : inputsOfStep_) {
    // An edit may have taken away what an input names.
    if (!isEdited || checkInput(*pack_, input)) {
      applyInput(*sim_, input);
    }
  }
  inputsOfStep_.clear();
}

void World::rebuildGrid() {
  sim_->grid.rebuild(sim_->motion->bodies, sim_->agents.living(), sim_->parallelFor);
}

void World::endStep() {
  if (++sim_->tick % sim_->ticksIn(10) == 0) {
    forgetOldVisits(*sim_);
    forgetOldOutbreaks(*sim_);
  }
  reportMarkers(*sim_);
  if (recorder_) {
    recorder_->endStep();
  } else if (replayer_) {
    replayer_->endStep();
  }
}

void World::markPhase(std::string_view started) const {
  if (onPhase_) {
    onPhase_(started);
  }
}

}  // namespace throng
