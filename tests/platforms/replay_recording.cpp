// Replays a recording and prints the hash. The C interface has no call for that.

#include <fstream>
#include <iostream>

#include "simcore/world/world.h"

namespace {

throng::Bytes bytesOfFile(const char* path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "Usage: replay-recording PACK RECORDING\n";
    return 2;
  }
  const auto pack = throng::loadPack(bytesOfFile(argv[1]));
  const auto recording = throng::decodeRecording(bytesOfFile(argv[2]));
  if (!pack || !recording) {
    std::cerr << (pack ? recording.error() : pack.error()).message << '\n';
    return 2;
  }
  throng::World world(*pack, {.replay = *recording});
  while (world.tick() < (*recording)->end) {
    world.step();
  }
  if (const auto tick = world.partedAt()) {
    std::cerr << "The replay differs from the recording by tick " << *tick << '\n';
    return 1;
  }
  std::cout << throng::toHex(world.hash()) << '\n';
  return 0;
}
