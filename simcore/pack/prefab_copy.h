#pragma once

#include <string>
#include <tuple>
#include <vector>

#include "simcore/base/geometry.h"

namespace throng {

/// One of the level's copies of a prefab, or one that the game has placed.
struct PrefabCopy {
  /// An upright box round one of its blocks or meshes.
  struct Solid {
    Vec3 base{0};
    float yaw = 0;
    Vec3 size{0};
  };

  std::string id;
  std::string prefab;  ///< The name of its file, with no folder or extension.
  Vec3 position{0};
  float yaw = 0;
  std::vector<Solid> solids;
};

/// Whether an id is that of a member of a copy.
inline bool isMemberId(std::string_view id, std::string_view copy) {
  return id.size() > copy.size() && id.starts_with(copy) && id[copy.size()] == '/';
}

/// Where the game has put an object, or a new copy of a prefab.
struct Siting {
  std::string id;
  Vec3 position{0};
  float yaw = 0;
  std::string
      prefab;  ///< The prefab's name, or the id of the level's copy to go by. Empty for an object.

  bool operator==(const Siting&) const = default;
  static auto members(auto& self) {
    return std::tie(self.id, self.position, self.yaw, self.prefab);
  }
};

/// All that a game has changed in a level's layout.
struct LevelEdits {
  std::vector<Siting> copies;
  std::vector<std::string> removed;  ///< The ids of the level's own copies.
  std::vector<Siting> moves;

  void place(const Siting& copy);
  void remove(const std::string& copy);
  void move(const Siting& object);

  bool operator==(const LevelEdits&) const = default;
  static auto members(auto& self) { return std::tie(self.copies, self.removed, self.moves); }
};

}  // namespace throng
