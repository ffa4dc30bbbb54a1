#include "simcore/world/saving/state_writer.h"

#include <cstring>

#include "simcore/crowd/tables/state_tables.h"

namespace throng {
namespace {

SavedColumn writeColumn(const RowField& field, ByteView rows, std::size_t rowBytes) {
  SavedColumn column{field.name, field.words,
                     std::vector<std::uint32_t>(rows.size() / rowBytes * field.words)};
  std::uint32_t* word = column.words.data();
  for (std::size_t at = std::size_t{field.firstWord} * 4; at < rows.size(); at += rowBytes) {
    for (std::size_t part = 0; part < field.words; ++part) {
      std::memcpy(word++, &rows[at + part * 4], 4);
    }
  }
  return column;
}

}  // namespace

std::vector<SavedTable> writeTables(const StateTables& tables) {
  std::vector<SavedTable> saved;
  saved.reserve(tables.all().size());
  for (const StateTable& table : tables.all()) {
    const ByteView rows = table.store->rows();
    std::vector<SavedColumn>& columns =
        saved.emplace_back(SavedTable{table.name, table.version}).columns;
    columns.reserve(table.layout.fields().size());
    for (const RowField& field : table.layout.fields()) {
      columns.push_back(writeColumn(field, rows, table.layout.rowBytes()));
    }
  }
  return saved;
}

}  // namespace throng
