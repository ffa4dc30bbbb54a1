// The least that a game does: load a pack, step its world, and read the crowd.
// It links the runtime and nothing else.

#include <fstream>
#include <iostream>
#include <iterator>

#include "simcore/world/world.h"

int main(int argc, char** argv) {
  std::ifstream file(argc == 3 ? argv[1] : "", std::ios::binary);
  if (!file) {
    std::cerr << "Usage: play-pack PACK SECONDS\n";
    return 2;
  }
  const throng::Bytes bytes(std::istreambuf_iterator<char>(file), {});
  const auto pack = throng::loadPack(bytes);
  if (!pack) {
    std::cerr << argv[1] << ": " << pack.error().message << '\n';
    return 2;
  }

  throng::World world(*pack);
  const throng::Tick end = world.pack().settings.ticksIn(std::strtod(argv[2], nullptr));
  while (world.tick() < end) {
    world.step();
  }
  std::vector<throng::AgentView> agents;
  world.viewAgents(agents);
  std::cout << agents.size() << " agents, hash " << throng::toHex(world.hash()) << '\n';
  return 0;
}
