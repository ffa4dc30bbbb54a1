#pragma once

#include <span>
#include <vector>

#include "simcore/base/plain.h"
#include "simcore/base/random.h"
#include "simcore/crowd/agent_handle.h"
#include "simcore/types/limits.h"

namespace throng {

class RestoreContext;
class StateTables;

/// What never changes in an agent's life.
struct Identity {
  std::uint32_t number = 0;  ///< Never reused in a run.
  Index archetype = noIndex;
  float size = 0;          ///< From 0 to 1, between its archetype's smallest and largest.
  float briskness = 1;     ///< Its pace, as a share of its archetype's.
  float lane = 0;          ///< From 0 to 1: how wide it swings round corners.
  std::uint32_t look = 0;  ///< Random bits, for varying clothes and the like.
  Tick spawnedAt = 0;
};

/// The table of agents: which rows are in use, and by whom. Each system keeps columns of its own
/// with the same rows.
class Agents {
 public:
  std::size_t rowCount() const { return generations_.size(); }
  /// Oldest first, which is the order in which agents decide. Those who have died or gone in this
  /// step stay in the list until `sweep`.
  std::span<const AgentIndex> living() const { return living_; }
  /// The dead whose bodies are still there.
  std::span<const AgentIndex> dead() const { return dead_; }
  std::uint32_t spawnedCount() const { return spawnedCount_; }
  bool hasRoomFor(std::size_t more) const {
    return living_.size() + dead_.size() + more <= mostAgents;
  }

  bool exists(AgentIndex agent) const { return generations_[agent] % 2 == 1; }
  bool isAlive(AgentIndex agent) const { return isAlive_[agent] != 0; }
  const std::vector<Identity>& identities() const { return identities_; }
  Random& randomOf(AgentIndex agent) { return randoms_[agent]; }

  AgentHandle handleOf(AgentIndex agent) const { return {agent, generations_[agent]}; }
  AgentId idOf(AgentIndex agent) const { return ids_[agent]; }
  // These return `noIndex` once the agent and its body have gone.
  AgentIndex find(AgentHandle handle) const;
  AgentIndex findId(AgentId id) const;
  /// Returns `noIndex` for the dead too.
  AgentIndex findLiving(AgentHandle handle) const;

  // Tick skipping. An agent who walks alone and unhindered keeps its intent for a few ticks, in
  // which the phases that decide and guide pass over it.
  bool isSkipping(AgentIndex agent) const { return ticksToSkip_[agent] > 0; }
  void skipTicks(AgentIndex agent, Tick ticks) { ticksToSkip_[agent] = ticks; }
  void countDownSkip(AgentIndex agent) { skipTicks(agent, std::max(ticksToSkip_[agent] - 1, 0)); }

  /// Takes a row, in which every system's column has its default, and gives the agent a number.
  /// `fingerprint` is a hash of who it is, for its id.
  AgentIndex add(StateTables& tables, const Identity& identity, std::uint64_t fingerprint);
  // These two leave the lists alone, so they are safe while going through one.
  void markDead(AgentIndex agent);
  void remove(AgentIndex agent);
  /// Moves the newly dead to their list, and clears and frees the rows of those who have gone.
  void sweep(StateTables& tables);

  void declare(StateTables& tables);
  /// Returns false when the saved lists of agents are impossible.
  bool mend(StateTables& tables, RestoreContext& restore);

 private:
  std::vector<Identity> identities_;
  std::vector<AgentId> ids_;
  std::vector<Random> randoms_;
  std::vector<Tick> ticksToSkip_;
  std::vector<std::uint32_t> generations_;  ///< Odd while the row is in use.
  std::vector<std::uint8_t> isAlive_;

  std::vector<AgentIndex> living_;
  std::vector<AgentIndex> dead_;
  std::vector<AgentIndex> freeRows_;
  std::uint32_t spawnedCount_ = 0;
};

/// A column that says what agents are doing, such as their goals or their behaviours. It can be
/// written only through `changePlan`.
template <class Row>
class PlanColumn {
 public:
  const Row& operator[](AgentIndex agent) const { return rows_[agent]; }
  bool empty() const { return rows_.empty(); }

 private:
  template <class Other>
  friend Other& changePlan(Agents& agents, PlanColumn<Other>& column, AgentIndex agent);
  friend StateTables;

  std::vector<Row> rows_;
};

/// The one way to change what an agent is doing. It wakes an agent who was skipping ticks, so that
/// the change is acted on in this step.
template <class Row>
Row& changePlan(Agents& agents, PlanColumn<Row>& column, AgentIndex agent) {
  agents.skipTicks(agent, 0);
  return column.rows_[agent];
}

/// Reads a column that stays empty in a level that has no use for it.
template <class Column>
const auto& rowOrDefault(const Column& column, AgentIndex agent) {
  static constexpr std::remove_cvref_t<decltype(column[agent])> none;
  return column.empty() ? none : column[agent];
}

}  // namespace throng
