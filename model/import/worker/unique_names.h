#pragma once

#include <map>
#include <string>

namespace throng::inline model {

/// Tells repeated names apart. The second "Lamp" becomes "Lamp#2".
class UniqueNames {
 public:
  std::string take(const std::string& name) {
    const int uses = ++uses_[name];
    return uses == 1 ? name : take(name + "#" + std::to_string(uses));
  }

 private:
  std::map<std::string, int> uses_;
};

}  // namespace throng::inline model
