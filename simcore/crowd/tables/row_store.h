#pragma once

#include <span>
#include <vector>

#include "simcore/base/hash.h"
#include "simcore/base/index.h"
#include "simcore/crowd/memories.h"

namespace throng {

/// Where the rows of one table lie, with their type erased.
class RowStore {
 public:
  virtual ~RowStore() = default;

  virtual ByteView rows() const = 0;
  /// Sets the number of rows, and returns them to be written. New ones have their defaults.
  virtual std::span<std::uint8_t> resize(std::size_t count) = 0;
  /// Called once a restore has written the rows.
  virtual void finishRestore() {}

  // Called for tables that hold something for each agent.
  virtual void resizeAgents(std::size_t /*count*/) {}
  virtual void clearAgent(AgentIndex /*agent*/) {}
};

/// Grows a column by an eighth at a time. Doubling would leave up to half of a large crowd's memory
/// unused.
template <class Row>
void resizeColumn(std::vector<Row>& column, std::size_t count, const Row& value = {}) {
  if (count > column.capacity()) {
    column.reserve(count + count / 8 + 16);
  }
  column.resize(count, value);
}

template <class Row>
class VectorStore final : public RowStore {
 public:
  explicit VectorStore(std::vector<Row>& rows) : rows_(rows) {}

  ByteView rows() const override {
    return {reinterpret_cast<const std::uint8_t*>(rows_.data()), rows_.size() * sizeof(Row)};
  }
  std::span<std::uint8_t> resize(std::size_t count) override {
    rows_.resize(count);
    return {reinterpret_cast<std::uint8_t*>(rows_.data()), count * sizeof(Row)};
  }
  void resizeAgents(std::size_t count) override { resizeColumn(rows_, count); }
  void clearAgent(AgentIndex agent) override { rows_[agent] = Row{}; }

 private:
  std::vector<Row>& rows_;
};

/// A table that always has one row.
class SingleStore final : public RowStore {
 public:
  SingleStore(void* row, std::size_t size) : row_(static_cast<std::uint8_t*>(row), size) {}

  ByteView rows() const override { return row_; }
  std::span<std::uint8_t> resize(std::size_t /*count*/) override { return row_; }

 private:
  std::span<std::uint8_t> row_;
};

/// Presents agents' memories as a flat list, which does not depend on the order of their pool.
class MemoryStore final : public RowStore {
 public:
  struct Row {
    AgentIndex agent = noIndex;
    AgentMemories::Memory memory;
  };

  explicit MemoryStore(AgentMemories& memories) : memories_(memories) {}

  ByteView rows() const override;
  std::span<std::uint8_t> resize(std::size_t count) override;
  void finishRestore() override;
  void resizeAgents(std::size_t count) override;
  void clearAgent(AgentIndex agent) override;

 private:
  AgentMemories& memories_;
  mutable std::vector<Row> list_;
};

}  // namespace throng
