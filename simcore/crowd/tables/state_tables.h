#pragma once

#include <memory>
#include <optional>

#include "simcore/crowd/agents.h"
#include "simcore/crowd/tables/row_layout.h"
#include "simcore/crowd/tables/row_store.h"

namespace throng {

/// One array of a system's state.
struct StateTable {
  enum class Shape {
    PerAgent,   ///< A row for each row of the agents' table.
    PerObject,  ///< A row for each entry of `objects`.
    List,       ///< Any number of rows.
    Single,
  };

  std::string name;  ///< Such as "queues.tickets".
  std::uint32_t version = 0;
  Shape shape{};
  IdList objects{};
  RowLayout layout;
  std::unique_ptr<RowStore> store;
};

/// Lists all the state of a world. Each system declares its tables once, and adding an agent,
/// hashing, saving and restoring all follow from that. `describe` is as `RowLayout` shows.
class StateTables {
 public:
  /// Names the system that the next tables belong to. Raise its version when one of its fields
  /// changes its meaning: an earlier runtime then refuses the save, and the system's mend can
  /// convert an earlier one.
  void beginSystem(const char* name, std::uint32_t version);

  template <class Row, class Describe>
  void perAgent(const char* name, std::vector<Row>& rows, Describe describe) {
    agentStores_.push_back(
        addVector(name, StateTable::Shape::PerAgent, rows, describe).store.get());
  }
  template <class Row, class Describe>
  void perAgent(const char* name, PlanColumn<Row>& column, Describe describe) {
    perAgent(name, column.rows_, describe);
  }
  template <class Row, class Describe>
  void perObject(const char* name, std::vector<Row>& rows, IdList objects, Describe describe) {
    addVector(name, StateTable::Shape::PerObject, rows, describe).objects = objects;
  }
  template <class Row, class Describe>
  void list(const char* name, std::vector<Row>& rows, Describe describe) {
    addVector(name, StateTable::Shape::List, rows, describe);
  }
  template <class Row, class Describe>
  void single(const char* name, Row& row, Describe describe) {
    add(name, StateTable::Shape::Single, RowLayout::of<Row>(describe),
        std::make_unique<SingleStore>(&row, sizeof row));
  }
  /// `keys` is the list that the keys are indices into, if they are indices.
  void memories(const char* name, AgentMemories& memories, std::optional<IdList> keys = {});

  void resizeAgents(std::size_t count);
  /// Gives an agent's row its defaults in every table.
  void clearAgent(AgentIndex agent);

  const std::vector<StateTable>& all() const { return tables_; }
  std::uint64_t hash() const;
  std::size_t byteSize() const;

 private:
  template <class Row, class Describe>
  StateTable& addVector(const char* name, StateTable::Shape shape, std::vector<Row>& rows,
                        Describe describe) {
    return add(name, shape, RowLayout::of<Row>(describe), std::make_unique<VectorStore<Row>>(rows));
  }
  StateTable& add(const char* name, StateTable::Shape shape, RowLayout layout,
                  std::unique_ptr<RowStore> store);

  std::string system_;
  std::uint32_t version_ = 0;
  std::vector<StateTable> tables_;
  std::vector<RowStore*> agentStores_;
};

}  // namespace throng
