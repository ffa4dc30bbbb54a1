#include "simcore/world/saving/saved_world.h"

#include "simcore/base/archive.h"
#include "simcore/world/saving/migration.h"

namespace throng {
namespace {

constexpr ArchiveKind savedWorldKind{
    .magic = "THRONGSV", .version = 3, .oldestVersion = 2, .name = "saved world"};

Result<SavedWorld> readSavedWorld(ArchiveReader& reader) {
  SavedWorld world;
  reader.readSchema();
  reader.read(world);
  if (const Status status = reader.finish(); !status) {
    return status.error();
  }
  return world;
}

bool isRectangular(const SavedTable& table) {
  return std::ranges::all_of(table.columns, [&](const SavedColumn& column) {
    return column.wordsInRow > 0 &&
           column.words.size() == std::uint64_t{table.rowCount()} * column.wordsInRow;
  });
}

}  // namespace

Bytes encodeSavedWorld(const SavedWorld& world) {
  return ArchiveWriter(savedWorldKind).write(world).finish();
}

Result<SavedWorld> decodeSavedWorld(ByteView bytes, const Pack& pack,
                                    const std::vector<SavedIdList>& idLists) {
  auto reader = ArchiveReader::open(bytes, savedWorldKind);
  if (!reader) {
    return reader.error();
  }
  Result<SavedWorld> world =
      reader->version() == 2 ? readSavedWorldV2(*reader, pack, idLists) : readSavedWorld(*reader);
  if (world && (world->tickRate <= 0 || !std::ranges::all_of(world->tables, isRectangular))) {
    return Error{"the saved world is malformed"};
  }
  return world;
}

}  // namespace throng
