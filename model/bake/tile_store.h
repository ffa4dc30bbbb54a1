#pragma once

#include <QString>
#include <cstdint>
#include <memory>

namespace throng {

namespace fb {
struct NavTileT;
}

/// Baked tiles on disk, by the key of their input. A store with no folder keeps nothing.
class TileStore {
 public:
  /// Raise it when the same input bakes to a different tile.
  static constexpr int revision = 2;

  TileStore() = default;
  explicit TileStore(QString folder) : folder_(std::move(folder)) {}

  /// Null when it is not there, or is damaged.
  std::shared_ptr<const fb::NavTileT> read(std::uint64_t key) const;
  /// A tile that cannot be written costs only time.
  void write(std::uint64_t key, const fb::NavTileT& tile);

 private:
  QString pathOf(std::uint64_t key) const;
  void removeOldTiles() const;

  QString folder_;
  bool isOpen_ = false;
};

}  // namespace throng
