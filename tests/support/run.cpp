#include "tests/support/run.h"

namespace throng::test {

Run::Run(const TestLevel& level, WorldOptions options) : world(level.pack(), std::move(options)) {}

Run& Run::until(double seconds, const std::function<void()>& eachTick) {
  while (world.tick() < world.pack().settings.ticksIn(seconds)) {
    step();
    if (eachTick) {
      eachTick();
    }
  }
  return *this;
}

Run& Run::post(const Input& input) {
  if (const Status posted = world.post(input); !posted) {
    qFatal("%s", posted.error().message.c_str());
  }
  return *this;
}

void Run::step() {
  world.step();
  world.viewAgents(agents);
  const Pack& pack = world.pack();
  for (const Event& event : world.events()) {
    happenings.push_back(
        {world.seconds(), event.kind, event.agent, idAt(pack.archetypes, event.archetype),
         idAt(pack.destinations, event.destination), idAt(pack.behaviors, event.behavior),
         idAt(pack.nodes, event.node), event.group, event.position, event.cause});
  }
}

Happenings Run::all(EventKind kind, const Id& id) const {
  Happenings found;
  std::ranges::copy_if(happenings, std::back_inserter(found), [&](const Happening& happening) {
    return happening.kind == kind && (id.empty() || happening.destination == id ||
                                      happening.behavior == id || happening.node == id);
  });
  return found;
}

double Run::first(EventKind kind, const Id& id) const {
  const Happenings found = all(kind, id);
  return found.empty() ? std::numeric_limits<double>::infinity() : found.front().time;
}

float Run::closestPair() const {
  float closest = std::numeric_limits<float>::infinity();
  for (auto a = agents.begin(); a != agents.end(); ++a) {
    for (auto b = agents.begin(); b != a; ++b) {
      closest = std::min(closest, glm::distance(a->position, b->position));
    }
  }
  return closest;
}

std::vector<std::uint32_t> agentsOf(const Happenings& happenings) {
  std::vector<std::uint32_t> agents(happenings.size());
  std::ranges::transform(happenings, agents.begin(), &Happening::agent);
  return agents;
}

}  // namespace throng::test
