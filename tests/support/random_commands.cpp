#include "tests/support/random_commands.h"

namespace throng::test {

Vec3 RandomGame::somewhere(const World& world) {
  const std::vector<Destination>& places = world.pack().destinations;
  return places[below(places.size())].position + atHeight(random_.inDisc(below(3) == 0 ? 1 : 8), 0);
}

void RandomGame::command(World& world, const AgentView& agent) {
  const AgentHandle who = agent.handle;
  const Pack& pack = world.pack();
  const std::string behavior =
      pack.behaviors.empty() ? "" : pack.behaviors[below(pack.behaviors.size())]->id;
  const Vec3 place = somewhere(world);
  const AgentHandle leader = agents_[below(agents_.size())].handle;
  const float yaw = random_.between(-180, 180);
  const std::vector<std::pair<Input, Command>> choices = {
      {input::GoTo{who, place}, Command::GoTo},
      {input::GoTo{who, agent.position + Vec3(2, 0, 1)}, Command::GoTo},
      {input::Stop{who}, Command::Stop},
      {input::Face{who, place}, Command::Face},
      {input::Follow{who, leader}, Command::Follow},
      {input::Follow{.agent = who, .player = 0}, Command::Follow},
      {input::StartBehavior{who, behavior, place}, Command::Behavior},
      {input::StartBehavior{who, behavior}, Command::Behavior},
      {input::Teleport{who, place, yaw}, Command::Teleport},
      {input::SetPace{who, random_.between(0.5F, 3)}, Command::None},
      {input::SetUserData{who, agent.number}, Command::None},
      {input::Take{who}, Command::None},
      {input::Take{who}, Command::None},
      {input::Move{who, place + Vec3(0, 3, 0), yaw}, Command::None},
      {input::Release{who}, Command::None}};
  const auto& [input, kind] = choices[below(choices.size())];
  if (world.post(input)) {
    open_[{agent.number, kind}] += kind != Command::None ? 1 : 0;
    ++commanded[agent.ride.isSeated ? "seated" : std::string(agent.state())];
  }
}

void RandomGame::changeLevel(World& world) {
  const Pack& pack = world.pack();
  const Vec3 place = somewhere(world);
  const std::string& destination = pack.destinations[below(pack.destinations.size())].id;
  const std::string& source =
      below(2) == 0 || pack.spawners.empty() ? destination : pack.spawners.front().id;
  const std::vector<Input> choices = {
      input::MoveObject{destination, place, random_.between(-180, 180)},
      input::SetPopulation{source, static_cast<int>(below(40)) - 5},
      input::SetRate{source, random_.between(-1, 5)}};
  std::ignore = world.post(choices[below(choices.size())]);
}

void RandomGame::meddle(World& world) {
  world.viewAgents(agents_);
  for (const AgentView& agent : agents_) {
    const bool isRare = !agent.isAlive() || agent.state() == "queueing" ||
                        agent.ride.stage != RideStage::None || agent.order != Command::None;
    if (below(isRare ? 150 : 2500) == 0) {
      command(world, agent);
    } else if (agent.order != Command::None && below(250) == 0) {
      std::ignore = world.post(input::Release{agent.handle});
    } else if (agent.order == Command::Take && below(4) != 0) {
      std::ignore = world.post(input::Move{
          agent.handle, agent.position + atHeight(directionOfYaw(agent.yaw) * 0.04F, 0)});
    }
  }
  if (const std::size_t what = below(300); what < 2 && obstacles_.size() < 12) {
    Obstacle& obstacle =
        obstacles_.emplace_back(Obstacle{.position = somewhere(world), .height = 2});
    if (what == 0) {
      obstacle.radius = random_.between(0.2F, 2);
    } else {
      obstacle.half.x = random_.between(0.2F, 1.5F);
      obstacle.half.y = random_.between(0.2F, 7);
      obstacle.heading = random_.direction();
    }
  } else if (what == 2 && !obstacles_.empty()) {
    obstacles_.erase(obstacles_.begin() + static_cast<std::ptrdiff_t>(below(obstacles_.size())));
  } else if (what == 3 && editsLevel) {
    changeLevel(world);
  }
  std::ignore = world.post(input::SetObstacles{obstacles_});
}

std::string RandomGame::checkEvents(const World& world) {
  for (const Event& event : world.events()) {
    if (event.command != Command::None && event.command != Command::Move &&
        --open_[{event.agent, event.command}] < 0) {
      return "person " + std::to_string(event.agent) + " has one event too many for " +
             std::string(nameOf(event.command));
    }
  }
  // A command that comes after its agent's removal in the same step has nobody to tell of.
  for (const Event& event : world.events()) {
    if (event.kind == EventKind::Removed && event.cause == Removal::Destroyed) {
      std::erase_if(open_, [&](const auto& entry) { return entry.first.first == event.agent; });
    }
  }
  return {};
}

void RandomGame::letGo(World& world) {
  world.viewAgents(agents_);
  for (const AgentView& agent : agents_) {
    std::ignore = world.post(input::Release{agent.handle});
  }
  obstacles_.clear();
  std::ignore = world.post(input::SetObstacles{});
}

int RandomGame::openCommands() const {
  int count = 0;
  for (const auto& entry : open_) {
    count += entry.second;
  }
  return count;
}

}  // namespace throng::test
