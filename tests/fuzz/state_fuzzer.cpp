#include <cstring>
#include <fstream>

#include "tests/fuzz/mutation.h"

using namespace throng;

namespace {

/// A world of the level that has every type, and what it saved at moments of its run.
struct Specimen {
  Specimen() {
    std::ifstream file(THRONG_SOURCE_DIR "/tests/compat/v1/level.throngpack", std::ios::binary);
    const Bytes bytes(std::istreambuf_iterator<char>(file), {});
    const ThrongWorldOptions options{.is_recorded = 1};
    test::expect(throng_pack_load(bytes.data(), bytes.size(), nullptr, 0, &pack) == THRONG_OK &&
                     throng_world_create(pack, &options, sizeof options, &world) == THRONG_OK,
                 "a world");
    for (int tick = 1; tick <= 1800; ++tick) {
      throng_world_step(world);
      if (tick == 1500) {
        throng_world_fire(world, "alarm", 0);
      }
      if (tick % 150 == 0) {
        std::size_t size = 0;
        throng_world_save(world, nullptr, 0, &size);
        throng_world_save(world, saves.emplace_back(size).data(), size, &size);
      }
    }
  }

  ThrongPack pack = 0;
  ThrongWorld world = 0;
  std::vector<Bytes> saves;
};

const Specimen& specimen() {
  static const Specimen only;
  return only;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const ThrongStatus status = throng_world_restore(specimen().world, data, size);
  test::expect(status == THRONG_OK || status == THRONG_BAD_DATA, "the state or a refusal of it");
  if (status == THRONG_OK) {
    test::useWorld(specimen().pack, specimen().world);
  }
  return 0;
}

/// Changes the input or a true save, and mends the checksum at its end.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  Random random(seed);
  const std::vector<Bytes>& saves = specimen().saves;
  std::uint64_t checksum = 0;
  Bytes bytes = size < sizeof checksum || random.bits() % 4 == 0
                    ? saves[random.bits() % saves.size()]
                    : Bytes(data, data + size);
  bytes.resize(bytes.size() - sizeof checksum);
  test::mutate(bytes, random);
  checksum = hashBytes(bytes);
  bytes.resize(bytes.size() + sizeof checksum);
  std::memcpy(&bytes[bytes.size() - sizeof checksum], &checksum, sizeof checksum);
  return test::offer(bytes, data, size, room);
}
