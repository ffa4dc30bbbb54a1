#pragma once

#include <unordered_map>

#include "simcore/crowd/simulation.h"
#include "simcore/crowd/tables/restore.h"
#include "simcore/world/saving/saved_world.h"

namespace throng {

/// Reads a save's tables into a simulation that has just been started. It checks every word against
/// its field's range, and translates indices and times for this pack. It then answers the systems'
/// questions as they mend their state.
class StateReader final : public RestoreContext {
 public:
  /// `idLists` are those of the simulation's pack.
  StateReader(Simulation& sim, const SavedWorld& saved, const std::vector<SavedIdList>& idLists);

  Status readTables();
  std::vector<RestoreChange> takeChanges() { return std::move(changes_); }

  std::string_view lostId(const Index& field) const override;
  Index savedIndexOf(IdList list, Index index, Index archetype) const override;
  void report(RestoreChange::Kind kind, AgentIndex agent, std::string_view object) override;

 private:
  /// Matches one list of the save with the same list of this pack.
  struct Translation {
    std::span<const SavedId> savedIds;
    std::vector<Index> toCurrent;
    std::vector<Index> toSaved;
  };

  static Translation translate(std::span<const SavedId> saved, std::span<const SavedId> current);

  const SavedTable* findTable(std::string_view name) const;
  Status readTable(const StateTable& table, const SavedTable& saved);
  /// Returns the row that each saved row goes to, or `noIndex`, and makes room for them.
  std::vector<Index> rowsFor(const StateTable& table, std::size_t savedRows,
                             std::span<std::uint8_t>& bytes) const;
  /// Stores one word at `target`. Returns false if it is not a value that the field can have.
  bool readWord(const RowField& field, Index row, std::uint32_t word, std::uint8_t* target);
  std::optional<Index> readIndex(IdList list, Index row, Index saved, const std::uint8_t* target);

  Simulation& sim_;
  const SavedWorld& saved_;
  std::vector<Translation> translations_;  ///< In the order of the pack's id lists.
  std::unordered_map<const void*, std::string_view> lostIds_;  ///< By the address of the index.
  std::vector<RestoreChange> changes_;
};

}  // namespace throng
