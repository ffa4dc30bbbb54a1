#include "model/bake/tile_store.h"

#include <QDateTime>
#include <QDirIterator>

#include <sections_generated.h>

#include "model/io/files.h"

namespace throng::inline model {

std::shared_ptr<const fb::NavTileT> TileStore::read(std::uint64_t key) const {
  if (folder_.isEmpty()) {
    return nullptr;
  }
  const auto bytes = readFile(pathOf(key));
  const auto payload = bytes ? withoutChecksum(*bytes) : std::nullopt;
  if (!payload) {
    return nullptr;
  }
  auto tile = std::make_shared<fb::NavTileT>();
  flatbuffers::GetRoot<fb::NavTile>(payload->constData())->UnPackTo(tile.get());
  return tile;
}

void TileStore::write(std::uint64_t key, const fb::NavTileT& tile) {
  if (folder_.isEmpty()) {
    return;
  }
  if (!std::exchange(isOpen_, true) && QDir().mkpath(folder_)) {
    removeOldTiles();
  }
  flatbuffers::FlatBufferBuilder builder;
  builder.Finish(fb::NavTile::Pack(builder, &tile));
  // The file is not synced to disk, so the checksum guards against a partial write.
  if (QFile file(pathOf(key)); file.open(QIODevice::WriteOnly)) {
    file.write(withChecksum(
        {reinterpret_cast<const char*>(builder.GetBufferPointer()), builder.GetSize()}));
  }
}

QString TileStore::pathOf(std::uint64_t key) const {
  const std::uint64_t name = Hasher().add(key).add(revision).addText(THRONG_VERSION).value();
  return folder_ + "/" + QString::fromStdString(toHex(name)) + ".tile";
}

void TileStore::removeOldTiles() const {
  const QDateTime oldest = QDateTime::currentDateTimeUtc().addDays(-60);
  for (QDirIterator files(folder_, {"*.tile"}, QDir::Files); files.hasNext();) {
    if (const QFileInfo file = files.nextFileInfo();
        std::max(file.lastRead(), file.lastModified()) < oldest) {
      QFile::remove(file.filePath());
    }
  }
}

}  // namespace throng::inline model
