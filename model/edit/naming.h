#pragma once

#include <map>
#include <set>

#include "model/document/level.h"

namespace throng {

/// Gives names that no object of a level has, nor any name that it gave before.
class Namer {
 public:
  explicit Namer(const Level& level);

  /// "Stall 1", or the first after it that is free.
  std::string numbered(const std::string& stem);
  /// The name itself if it is free. Otherwise "Stall" and "Stall 4" both become "Stall N".
  std::string like(const std::string& name);

 private:
  std::set<std::string> taken_;
  std::map<std::string, int> lastNumbers_;
};

}  // namespace throng
