#include "simcore/world/saving/saved_world.h"

#include "simcore/base/archive.h"
#include "simcore/world/saving/migration.h"
#include "simcore/world/saving/word_packing.h"

namespace throng {
namespace {

constexpr ArchiveKind savedWorldKind{
    .magic = "THRONGSV", .version = 4, .oldestVersion = 2, .name = "saved world"};

// From version 4 on, the columns' words are packed, and follow the rest in the columns' order.
Result<SavedWorld> readSavedWorld(ArchiveReader& reader) {
  SavedWorld world;
  reader.readSchema();
  reader.read(world);
  bool isSound = true;
  if (reader.version() >= 4) {
    for (SavedTable& table : world.tables) {
      for (SavedColumn& column : table.columns) {
        Bytes packed;
        reader.read(packed);
        auto words = unpackWords(packed, column.wordsInRow);
        isSound &= words.has_value();
        column.words = std::move(words).value_or(std::vector<std::uint32_t>());
      }
    }
    reader.read(world.edits);
    if (world.recording) {
      reader.read(world.recording->earlier);
    }
  }
  if (const Status status = reader.finish(); !status) {
    return status.error();
  }
  return isSound ? Result<SavedWorld>(std::move(world)) : Error{"the saved world is malformed"};
}

bool isRectangular(const SavedTable& table) {
  return std::ranges::all_of(table.columns, [&](const SavedColumn& column) {
    return column.wordsInRow > 0 &&
           column.words.size() == std::uint64_t{table.rowCount()} * column.wordsInRow;
  });
}

}  // namespace

Bytes encodeSavedWorld(SavedWorld world) {
  std::vector<Bytes> packed;
  for (SavedTable& table : world.tables) {
    for (SavedColumn& column : table.columns) {
      packed.push_back(packWords(std::exchange(column.words, {}), column.wordsInRow));
    }
  }
  ArchiveWriter writer(savedWorldKind);
  writer.write(world);
  for (const Bytes& column : packed) {
    writer.write(column);
  }
  writer.write(world.edits);
  if (world.recording) {
    writer.write(world.recording->earlier);
  }
  return writer.finish();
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
