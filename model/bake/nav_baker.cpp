#include "model/bake/nav_baker.h"

#include <atomic>
#include <unordered_set>

#include "model/bake/crop.h"
#include "model/bake/recast_tile.h"

namespace throng::inline model {
namespace {

using TilePtr = std::shared_ptr<const fb::NavTileT>;

SectionPtr encodeNavSection(const std::vector<TilePtr>& tiles, const Settings& settings) {
  flatbuffers::FlatBufferBuilder builder;
  std::vector<flatbuffers::Offset<fb::NavTile>> packed;
  for (const TilePtr& tile : tiles) {
    if (!tile->polygons.empty()) {
      packed.push_back(fb::NavTile::Pack(builder, tile.get()));
    }
  }
  builder.Finish(fb::CreateNavSection(builder, settings.cellSize, TileGrid::tileCells,
                                      settings.maxClimb, builder.CreateVector(packed)));
  const std::uint8_t* bytes = builder.GetBufferPointer();
  return std::make_shared<Section>(SectionKind::NavMesh, Bytes(bytes, bytes + builder.GetSize()));
}

std::vector<Result<fb::NavTileT>> bakeTiles(const std::vector<const TileInput*>& inputs,
                                            const TileGrid& grid, const Job& job) {
  std::vector<Result<fb::NavTileT>> results(inputs.size(), Error{"the bake was cancelled"});
  std::atomic<std::size_t> done = 0;
  runTasks(job.parallelFor, inputs.size(), [&](std::size_t index) {
    if (!job.isCancelled()) {
      results[index] = bakeTile(*inputs[index], grid);
      job.report("Baking the navmesh",
                 static_cast<float>(++done) / static_cast<float>(inputs.size()));
    }
  });
  return results;
}

}  // namespace

bool NavBaker::recall(std::uint64_t key) {
  if (!tiles_.contains(key)) {
    if (TilePtr stored = store_.read(key)) {
      tiles_[key] = std::move(stored);
    }
  }
  return tiles_.contains(key);
}

Result<BakedNavMesh> NavBaker::bake(std::span<const GeometryInstance> geometryInstances,
                                    const BakeVolumes& volumes, const Settings& settings,
                                    const Job& job) {
  const TileGrid grid(settings);
  std::optional<Bounds> crop;
  auto inputs = splitIntoTiles(geometryInstances, volumes, grid);
  if (!inputs && volumes.bounds.empty()) {
    crop = cropOf(geometryInstances, volumes.markers, grid);
    inputs = splitIntoTiles(geometryInstances, volumes, grid, *crop);
  }
  if (!inputs) {
    return inputs.error();
  }
  std::vector<std::uint64_t> keys;
  std::vector<const TileInput*> stale;
  for (const TileInput& input : *inputs) {
    keys.push_back(input.key(grid));
    if (!recall(keys.back())) {
      stale.push_back(&input);
    }
  }
  const SectionPtr collisionSection = collisionBaker_.bake(geometryInstances);
  if (!keys.empty() && keys == lastKeys_ && collisionSection == last_.collisionSection) {
    return BakedNavMesh{last_.section, collisionSection, last_.navMesh, 0, crop};
  }

  // Tiles that did get baked are kept, so a bake that is cancelled and restarted loses no work.
  Status status;
  auto results = bakeTiles(stale, grid, job);
  for (std::size_t index = 0; index < stale.size(); ++index) {
    if (results[index]) {
      const std::uint64_t key = stale[index]->key(grid);
      store_.write(key, *results[index]);
      tiles_[key] = std::make_shared<fb::NavTileT>(std::move(*results[index]));
    } else if (status) {
      status = results[index].error();
    }
  }
  if (!status) {
    return status.error();
  }

  const std::unordered_set<std::uint64_t> inUse(keys.begin(), keys.end());
  std::erase_if(tiles_, [&](const auto& tile) { return !inUse.contains(tile.first); });
  std::vector<TilePtr> tiles(keys.size());
  std::ranges::transform(keys, tiles.begin(), [&](std::uint64_t key) { return tiles_.at(key); });
  const SectionPtr section = encodeNavSection(tiles, settings);
  const auto collisionMesh = collisionSection == last_.collisionSection
                                 ? last_.navMesh->collisionMesh()
                                 : CollisionMesh::load(collisionSection->bytes);
  if (!collisionMesh) {
    return collisionMesh.error();
  }
  const auto navMesh = NavMesh::load(section->bytes, *collisionMesh);
  if (!navMesh) {
    return navMesh.error();
  }
  lastKeys_ = keys;
  last_ = {section, collisionSection, *navMesh, stale.size(), crop};
  return last_;
}

}  // namespace throng::inline model
