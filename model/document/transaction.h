#pragma once

#include <set>

#include "model/document/document.h"

namespace throng::inline model {

/// The only way to edit a document: it replaces records, and is one undo step. A document has one
/// open at a time. A transaction that is destroyed before `commit` is rolled back.
class Transaction {
 public:
  Transaction(Document& document, std::string label);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  /// Returns the level with this transaction's changes so far.
  const Level& level() const { return level_; }

  /// Returns the level as it was before the transaction.
  const Level& original() const { return *original_; }

  /// Adds an object under a new random id, so that branches of a level merge. While a copy is open,
  /// a part of the layout or the script becomes its member, unless that would put its prefab inside
  /// itself.
  Id add(std::string_view typeName, Value::Map values);
  void put(const Id& id, RecordPtr record);
  void remove(const Id& id);
  void set(const Id& id, const std::string& key, Value value);
  /// Resets a property to its default or inherited value.
  void unset(const Id& id, const std::string& key);

  /// Brings prefabs, overrides and members in line with the edits so far, as `show` does.
  void settle() { settleInto(document_.openCopy()); }
  /// Does the same as if this copy were open.
  void settleInto(const Id& copy);
  const Id& openCopy() const { return document_.openCopy(); }

  /// Lets the views see the changes so far, as during a drag.
  void show();
  /// Ends the edit. If nothing changed overall, no undo step is added.
  void commit();

 private:
  ChangeSet changesBetween(const Level& before, const Level& after) const;

  Document& document_;
  std::string label_;
  LevelPtr original_;
  Level level_;
  std::set<Id> touched_;
  std::map<Id, RecordPtr>
      unsettled_;  ///< The earlier record of each that is edited since `settle`.
  bool isOpen_ = true;
};

/// New objects get random ids, and a run depends on their order. This makes one thread's ids
/// repeat.
void seedNewIds(std::uint32_t seed);

}  // namespace throng::inline model
