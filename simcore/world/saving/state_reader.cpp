#include "simcore/world/saving/state_reader.h"

#include <bit>
#include <cstring>
#include <map>
#include <numeric>

#include "simcore/crowd/motion/motion.h"
#include "simcore/world/saving/id_lists.h"

namespace throng {
namespace {

Error malformedSave(const std::string& subject) {
  return {"the saved world is malformed: " + subject + " is not possible"};
}

}  // namespace

StateReader::StateReader(Simulation& sim, const SavedWorld& saved,
                         const std::vector<SavedIdList>& idLists)
    : sim_(sim), saved_(saved) {
  isSamePack = saved.pack == sim.pack.identity;
  isSameNavMesh = saved.navMesh == sim.navMesh.contentHash();
  haveWaysChanged = !isSameNavMesh;
  hasGround = !sim.navMesh.graph().polygons.empty();

  std::map<std::pair<std::string_view, std::string_view>, std::span<const SavedId>> savedLists;
  for (const SavedIdList& list : saved.idLists) {
    savedLists[{list.name, list.archetype}] = list.ids;
  }
  translations_.reserve(idLists.size());
  for (const SavedIdList& list : idLists) {
    translations_.push_back(translate(savedLists[{list.name, list.archetype}], list.ids));
  }
}

StateReader::Translation StateReader::translate(std::span<const SavedId> saved,
                                                std::span<const SavedId> current) {
  Translation translation{saved, std::vector<Index>(saved.size(), noIndex),
                          std::vector<Index>(current.size(), noIndex)};
  if (std::ranges::equal(saved, current)) {
    std::iota(translation.toCurrent.begin(), translation.toCurrent.end(), 0);
    translation.toSaved = translation.toCurrent;
    return translation;
  }
  // Entries that are alike are matched in their order.
  std::multimap<SavedId, Index> unmatched;
  for (Index index = 0; index < std::ssize(current); ++index) {
    unmatched.emplace(current[index], index);
  }
  for (Index index = 0; index < std::ssize(saved); ++index) {
    const auto match = unmatched.lower_bound(saved[index]);
    if (match != unmatched.end() && match->first == saved[index]) {
      translation.toCurrent[index] = match->second;
      translation.toSaved[match->second] = index;
      unmatched.erase(match);
    }
  }
  return translation;
}

Status StateReader::readTables() {
  const SavedTable* agents = findTable("agents.generations");
  if (agents == nullptr || agents->rowCount() > mostAgents) {
    return malformedSave("its list of agents");
  }
  sim_.tables.resizeAgents(agents->rowCount());
  for (const StateTable& table : sim_.tables.all()) {
    // A table that the save lacks stays as it is in a new world.
    if (const SavedTable* saved = findTable(table.name)) {
      if (Status status = readTable(table, *saved); !status) {
        return status;
      }
    }
  }
  return {};
}

const SavedTable* StateReader::findTable(std::string_view name) const {
  const auto found = std::ranges::find(saved_.tables, name, &SavedTable::name);
  return found != saved_.tables.end() ? &*found : nullptr;
}

Status StateReader::readTable(const StateTable& table, const SavedTable& saved) {
  if (saved.version > table.version) {
    return Error{"the saved world is from a later Throng: " + table.name + " has version " +
                 std::to_string(saved.version) + ", and Throng " THRONG_VERSION " reads version " +
                 std::to_string(table.version)};
  }
  std::span<std::uint8_t> bytes;
  const std::vector<Index> rows = rowsFor(table, saved.rowCount(), bytes);
  for (const RowField& field : table.layout.fields()) {
    const auto column = std::ranges::find(saved.columns, field.name, &SavedColumn::name);
    if (column == saved.columns.end()) {
      continue;
    }
    const std::size_t words = std::min(field.words, column->wordsInRow);
    for (std::size_t from = 0; from < rows.size(); ++from) {
      for (std::size_t word = 0; word < words && rows[from] != noIndex; ++word) {
        const std::size_t at = rows[from] * table.layout.rowBytes() + (field.firstWord + word) * 4;
        if (!readWord(field, rows[from], column->words[from * column->wordsInRow + word],
                      &bytes[at])) {
          return malformedSave("a value of " + table.name + "." + field.name);
        }
      }
    }
  }
  table.store->finishRestore();
  return {};
}

std::vector<Index> StateReader::rowsFor(const StateTable& table, std::size_t savedRows,
                                        std::span<std::uint8_t>& bytes) const {
  if (table.shape == StateTable::Shape::PerObject) {
    const Translation& translation = translations_[positionOfList(table.objects)];
    bytes = table.store->resize(translation.toSaved.size());
    std::vector<Index> rows = translation.toCurrent;
    rows.resize(savedRows, noIndex);
    return rows;
  }
  bytes = table.store->resize(table.shape == StateTable::Shape::PerAgent ? sim_.agents.rowCount()
                                                                         : savedRows);
  std::vector<Index> rows(std::min(savedRows, bytes.size() / table.layout.rowBytes()));
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

bool StateReader::readWord(const RowField& field, Index row, std::uint32_t word,
                           std::uint8_t* target) {
  using Kind = RowField::Kind;
  const auto isInRange = [&](double value) { return value >= field.low && value <= field.high; };
  const NavGraph& graph = sim_.navMesh.graph();
  auto value = static_cast<std::int32_t>(word);
  bool isPossible = true;
  switch (field.kind) {
    case Kind::Bits:
      break;
    case Kind::Number:
      isPossible = isInRange(std::bit_cast<float>(word));
      break;
    case Kind::Integer:
      isPossible = isInRange(value);
      break;
    case Kind::Time:
    case Kind::Deadline:
      if (field.kind == Kind::Time || value != never) {
        const double ticks =
            std::round(static_cast<double>(value) * sim_.pack.settings.tickRate / saved_.tickRate);
        isPossible = isInRange(ticks);
        value = isPossible ? static_cast<Tick>(ticks) : 0;
      }
      break;
    case Kind::Object: {
      const std::optional<Index> index = readIndex(field.list, row, value, target);
      isPossible = index.has_value();
      value = index.value_or(noIndex);
      break;
    }
    case Kind::Polygon:
    case Kind::Edge:
      value = isSameNavMesh ? value : noIndex;
      isPossible =
          value == noIndex || (field.kind == Kind::Edge ? isIndexOf(value, graph.edges)
                                                        : isIndexOf(value, graph.polygons));
      break;
  }
  std::memcpy(target, &value, sizeof value);
  return isPossible;
}

std::optional<Index> StateReader::readIndex(IdList list, Index row, Index saved,
                                            const std::uint8_t* target) {
  const Index archetype = isPerArchetype(list) ? sim_.identityOf(row).archetype : noIndex;
  if (saved == noIndex || (isPerArchetype(list) && archetype == noIndex)) {
    return noIndex;
  }
  const Translation& translation = translations_[positionOfList(list, archetype)];
  if (!isIndexOf(saved, translation.toCurrent)) {
    // In a save of version 2, a row can still hold the clips of the agent who had it before.
    return isPerArchetype(list) ? std::optional(noIndex) : std::nullopt;
  }
  if (translation.toCurrent[saved] == noIndex) {
    lostIds_[target] = translation.savedIds[saved].id;
  }
  return translation.toCurrent[saved];
}

std::string_view StateReader::lostId(const Index& field) const {
  const auto found = lostIds_.empty() ? lostIds_.end() : lostIds_.find(&field);
  return found != lostIds_.end() ? found->second : std::string_view();
}

Index StateReader::savedIndexOf(IdList list, Index index, Index archetype) const {
  return translations_[positionOfList(list, archetype)].toSaved[index];
}

void StateReader::report(RestoreChange::Kind kind, AgentIndex agent, std::string_view object) {
  changes_.push_back({kind, sim_.agents.idOf(agent), sim_.identityOf(agent).number,
                      positionOf(sim_, agent), std::string(object)});
}

}  // namespace throng
