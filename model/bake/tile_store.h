#pragma once

#include <QString>
#include <cstdint>
#include <memory>

namespace throng::fb {
struct NavTileT;
}

namespace throng::inline model {

/// A disk cache of baked tiles, by the key of their input. A store with no folder keeps nothing.
class TileStore {
 public:
  /// Increase this whenever the same input starts to bake to a different tile.
  static constexpr int revision = 3;

  TileStore() = default;
  explicit TileStore(QString folder) : folder_(std::move(folder)) {}

  /// Returns null if the tile is missing or damaged.
  std::shared_ptr<const fb::NavTileT> read(std::uint64_t key) const;
  /// Ignores a failed write, which costs only a rebake.
  void write(std::uint64_t key, const fb::NavTileT& tile);

 private:
  QString pathOf(std::uint64_t key) const;
  void removeOldTiles() const;

  QString folder_;
  bool isOpen_ = false;
};

}  // namespace throng::inline model
