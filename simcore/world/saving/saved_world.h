#pragma once

#include <optional>

#include "simcore/world/recording.h"

namespace throng {

// The content of a save, which names all that it holds. See docs/formats.md.

/// Identifies the entry of a list that an index in the state stands for.
struct SavedId {
  std::string id;
  /// A hash of whatever must be unchanged for the entry to count as the same, such as its type.
  std::uint64_t shape = 0;

  auto operator<=>(const SavedId&) const = default;
  static auto members(auto& self) { return std::tie(self.id, self.shape); }
};

struct SavedIdList {
  std::string name;
  std::string archetype;  ///< Its id, for a list that each archetype has its own of.
  std::vector<SavedId> ids;

  static auto members(auto& self) { return std::tie(self.name, self.archetype, self.ids); }
};

/// One field of a table, for all its rows.
struct SavedColumn {
  std::string name;
  std::uint32_t wordsInRow = 1;
  std::vector<std::uint32_t> words;

  static auto members(auto& self) { return std::tie(self.name, self.wordsInRow, self.words); }
};

struct SavedTable {
  std::string name;
  std::uint32_t version = 1;  ///< That of the system that it belongs to.
  std::vector<SavedColumn> columns;

  std::size_t rowCount() const {
    return columns.empty() ? 0 : columns.front().words.size() / columns.front().wordsInRow;
  }
  static auto members(auto& self) { return std::tie(self.name, self.version, self.columns); }
};

struct SavedWorld {
  std::uint64_t pack = 0;     ///< The pack's identity.
  std::uint64_t navMesh = 0;  ///< The hash of its navmesh.
  std::uint64_t seed = 0;
  std::int32_t tickRate = 0;
  std::vector<SavedIdList> idLists;
  std::vector<SavedTable> tables;
  std::vector<Input> inputs;  ///< Those that were waiting for the next step.
  std::optional<GameRecording> recording;
  LevelEdits edits;  ///< Not among its `members`, which are as version 3 has them.

  static auto members(auto& self) {
    return std::tie(self.pack, self.navMesh, self.seed, self.tickRate, self.idLists, self.tables,
                    self.inputs, self.recording);
  }
};

Bytes encodeSavedWorld(SavedWorld world);

/// Any bytes are safe. In the result, all the columns of a table have the same number of rows. The
/// pack and its id lists are for a save of version 2, which had no ids of its own.
Result<SavedWorld> decodeSavedWorld(ByteView bytes, const Pack& pack,
                                    const std::vector<SavedIdList>& idLists);

}  // namespace throng
