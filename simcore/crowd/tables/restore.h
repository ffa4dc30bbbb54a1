#pragma once

#include <string_view>

#include "simcore/crowd/restore_change.h"
#include "simcore/crowd/tables/id_list.h"

namespace throng {

/// What the systems know of a restore while they mend their state.
///
/// By then each saved word is in its range, and each index has been translated for this pack, or is
/// `noIndex` if its object has gone. A system's mend counts again what it does not save, and puts
/// right whatever breaks its rules. It must leave alone a state that keeps them, so that a save
/// from the same pack restores exactly. It never calls the game.
class RestoreContext {
 public:
  bool isSamePack = true;
  bool isSameNavMesh = true;
  bool hasGround = true;  ///< The navmesh has a polygon.
  /// The navmesh, a gate or a link differs, so that agents must find their ways again.
  bool haveWaysChanged = false;

  /// Returns the id that an index in the state stood for, if its object has gone or has changed too
  /// much to count as the same. Otherwise returns an empty text.
  virtual std::string_view lostId(const Index& field) const = 0;
  /// Returns the index that an entry of a list had in the save, or `noIndex` for a new entry.
  virtual Index savedIndexOf(IdList list, Index index, Index archetype = noIndex) const = 0;
  /// Tells the game of a change to an agent.
  virtual void report(RestoreChange::Kind kind, AgentIndex agent, std::string_view object = {}) = 0;

  bool isLost(const Index& field) const { return !lostId(field).empty(); }
  bool isNew(IdList list, Index index) const { return savedIndexOf(list, index) == noIndex; }

 protected:
  ~RestoreContext() = default;
};

}  // namespace throng
