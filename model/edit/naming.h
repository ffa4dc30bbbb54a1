#pragma once

#include <map>
#include <set>

#include "model/document/level.h"

namespace throng::inline model {

/// Generates names that differ from those in a level, and from all that it generated before.
class Namer {
 public:
  explicit Namer(const Level& level);

  /// Returns the first free numbered name, such as "Stall 1".
  std::string numbered(const std::string& stem);
  /// Returns `name` if it is free. Otherwise "Stall" and "Stall 4" both become "Stall N".
  std::string like(const std::string& name);

 private:
  void takeNames(bool ofMembers);
  /// Returns false if the name is not free.
  bool take(const std::string& name);

  Level level_;
  std::set<std::string> taken_;
  bool hasMembers_ = false;  ///< Whether `taken_` has the names of the copies' members.
  std::map<std::string, int> lastNumbers_;
};

}  // namespace throng::inline model
