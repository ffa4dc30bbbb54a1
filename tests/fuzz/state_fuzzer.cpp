#include <cstring>
#include <fstream>

#include "simcore/world/saving/saved_world.h"
#include "tests/fuzz/mutation.h"

using namespace throng;

namespace {

Bytes storedFile(const std::string& name) {
  std::ifstream file(THRONG_SOURCE_DIR "/tests/compat/v1/" + name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

struct RecordedWorld {
  explicit RecordedWorld(const std::string& packName) {
    const Bytes bytes = storedFile(packName);
    const ThrongWorldOptions options{.is_recorded = 1};
    test::expect(throng_pack_load(bytes.data(), bytes.size(), nullptr, 0, &pack) == THRONG_OK &&
                     throng_world_create(pack, &options, sizeof options, &world) == THRONG_OK,
                 "a world");
  }

  ThrongPack pack = 0;
  ThrongWorld world = 0;
};

/// Makes a save look as if it came from before an edit of the level, so that it is mended in full.
Bytes fromEarlierLevel(const Bytes& saved, Random& random) {
  SavedWorld world = *decodeSavedWorld(saved, Pack(), {});
  world.pack = 0;
  world.navMesh *= random.bits() % 2;
  for (SavedIdList& list : world.idLists) {
    for (SavedId& entry : list.ids) {
      entry.shape += random.bits() % 16 == 0 ? 1 : 0;
    }
  }
  return encodeSavedWorld(world);
}

/// A world of the level that has every type, with what it saved at moments of its run, and the
/// world that the save of Throng 0.1 belongs to.
struct Specimens {
  Specimens() {
    Random random(1);
    for (int tick = 1; tick <= 1800; ++tick) {
      throng_world_step(current.world);
      if (tick == 1500) {
        throng_world_fire(current.world, "alarm", 0);
      }
      if (tick % 150 == 0) {
        std::size_t size = 0;
        throng_world_save_with_recording(current.world, nullptr, 0, &size);
        throng_world_save_with_recording(current.world, saves.emplace_back(size).data(), size,
                                         &size);
        saves.push_back(fromEarlierLevel(saves.back(), random));
      }
    }
    saves.push_back(storedFile("busy.save"));
  }

  RecordedWorld current{"level.throngpack"};
  RecordedWorld old{"busy.throngpack"};
  std::vector<Bytes> saves;
};

const Specimens& specimens() {
  static const Specimens only;
  return only;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::size_t versionAt = 8;
  const bool isOld = size > versionAt && data[versionAt] == 2;
  const RecordedWorld& target = isOld ? specimens().old : specimens().current;
  const ThrongStatus status = throng_world_restore(target.world, data, size);
  test::expect(status == THRONG_OK || status == THRONG_BAD_DATA, "the state or a refusal of it");
  if (status == THRONG_OK) {
    test::useWorld(target.pack, target.world);
  }
  return 0;
}

/// Changes the input or a true save, and mends the checksum at its end.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  Random random(seed);
  const std::vector<Bytes>& saves = specimens().saves;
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
