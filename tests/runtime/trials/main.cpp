// Ill treatment of the C interface, to be run under the sanitizers or Valgrind. It needs no Qt.

#include <fstream>
#include <iostream>

#include "tests/runtime/trials/trials.h"

int main(int argc, char** argv) {
  std::ifstream file(argc >= 3 ? argv[1] : "", std::ios::binary);
  if (!file) {
    std::cerr
        << "Usage: runtime-trials PACK TRIALS [SEED]\n       runtime-trials PACK --ticks TICKS\n";
    return 2;
  }
  const throng::Bytes pack(std::istreambuf_iterator<char>(file), {});
  if (argc == 4 && std::string_view(argv[2]) == "--ticks") {
    throng::test::tryRandomCalls(pack, std::stoi(argv[3]), 1);
    return 0;
  }
  throng::test::tryMisuse(pack);
  throng::test::tryRandomCalls(pack, std::stoi(argv[2]), 1);
  throng::test::tryDamagedPacks(pack, std::stoi(argv[2]), argc > 3 ? std::stoull(argv[3]) : 1);
  return 0;
}
