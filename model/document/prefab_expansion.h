#pragma once

#include <set>

#include "model/document/prefab_files.h"
#include "model/document/rigid_transform.h"

namespace throng::inline model {

// Each member of a copy is a record of the level, with the id COPY/MEMBER, in the level's axes. So
// nothing after the document needs to know of prefabs.

/// The override that takes a member out of one copy.
constexpr const char* removedKey = "isRemoved";

/// Returns a copy's members and theirs in turn, with each copy before its members.
Ids membersOf(const Level& level, const Id& copy);
/// Returns the copy that the level's own file holds, or `id` itself for one that is no member.
Id outermostCopyOf(const Level& level, Id id);
/// Whether an object is a member of this copy, or of a copy within it.
bool isWithin(const Level& level, const Id& id, const Id& copy);
/// Whether a copy lies within a copy of the same prefab. It then has no members.
bool isInsideItself(const Level& level, const Id& copy);

/// The axes and the names in which a copy's prefab and overrides are written. A reference leads to
/// the copy's member of that id if there is one, and otherwise to what the id means outside the
/// copy. A leading "../" skips the members.
class PrefabScope {
 public:
  /// With `outermost`, that holder of the copy counts as one of the level's own objects.
  PrefabScope(const Level& level, const Id& copy, const Id& outermost = {});

  /// Leaves out references to members that have been removed from their copy.
  void toLevel(Record& member) const;
  Value fromLevel(const Field& field, Value value) const;

 private:
  Id idInLevel(std::string_view reference) const;
  std::string referenceTo(const Id& id, std::size_t depth) const;

  struct Holder {
    Id copy;
    RecordPtr record;
    std::shared_ptr<const PrefabFile> file;

    bool has(std::string_view reference) const;
    /// Whether its overrides take out the object of this id, or a copy that holds it.
    bool hasRemoved(const Id& id) const;
  };

  RigidTransform placement_;
  std::vector<Holder> holders_;  ///< From the copy outwards.
};

/// Changes a level's records, and makes members afresh.
class PrefabExpander {
 public:
  /// The id of each record that changes is added to `touched`.
  PrefabExpander(Level& level, std::set<Id>& touched) : level_(level), touched_(touched) {}

  const Level& level() const { return level_; }
  void put(const Id& id, RecordPtr record);

  /// Makes a copy's members from its prefab, which is read if need be. If `copy` is not a copy, its
  /// members are removed. With `only`, members with other ids in the prefab stay as they are.
  void expand(const Id& copy, const std::set<Id>* only = nullptr);
  void expandCopiesOf(const QString& path, const std::set<Id>* only = nullptr);

 private:
  std::shared_ptr<const PrefabFile> fileOf(const Id& copy);

  Level& level_;
  std::set<Id>& touched_;
};

/// Gives every copy its members.
void expandPrefabs(Level& level);

}  // namespace throng::inline model
