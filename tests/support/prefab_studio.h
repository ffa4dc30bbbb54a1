#pragma once

#include "model/compile/compiler.h"
#include "model/document/transaction.h"
#include "tests/support/test_files.h"

namespace throng::test {

/// A level in a folder, with two copies, "a" and "b", of the prefab in "parts/stall.throngprefab".
struct PrefabStudio {
  /// `more` is further objects for the level, as JSON members.
  explicit PrefabStudio(const std::string& more = {});

  void write(const char* name, const std::string& objects) const;
  void open();
  void edit(const std::function<void(Transaction&)>& change);
  /// Edits with a copy open.
  void editIn(const Id& copy, const std::function<void(Transaction&)>& change);
  /// Saves the level and its prefabs, and returns the level as it then loads.
  Level saveAndLoad();

  const Level& level() const { return document.level(); }
  /// Returns a property's value as JSON, or "gone" if there is no such object.
  std::string at(const Id& id, const char* key) const;
  /// Returns the codes of the level's errors, with a space after each.
  std::string errors() const;

  Scratch scratch;
  Document document;
};

/// Returns the text of the level and of each prefab that it has made or read.
std::string allTextOf(const Level& level);

}  // namespace throng::test
