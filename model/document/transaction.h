#pragma once

#include <set>

#include "model/document/document.h"

namespace throng {

/// The one kind of edit: it replaces records, and is one step to undo. A document has one open at
/// a time. One that is destroyed before `commit` leaves no trace.
class Transaction {
 public:
  Transaction(Document& document, std::string label);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  /// The level with this transaction's changes so far.
  const Level& level() const { return level_; }

  /// The level before them.
  const Level& original() const { return *original_; }

  /// Adds an object under a new random id, so that branches of a level merge.
  Id add(std::string_view typeName, Value::Map values);
  void put(const Id& id, RecordPtr record);
  void remove(const Id& id);
  void set(const Id& id, const std::string& key, Value value);
  /// Back to the default, or to the inherited value.
  void unset(const Id& id, const std::string& key);

  /// Lets the views see the changes so far, as during a drag.
  void show();
  /// An edit that ends where it began leaves no step to undo.
  void commit();

 private:
  ChangeSet changesBetween(const Level& before, const Level& after) const;

  Document& document_;
  std::string label_;
  LevelPtr original_;
  Level level_;
  std::set<Id> touched_;
  bool isOpen_ = true;
};

}  // namespace throng
