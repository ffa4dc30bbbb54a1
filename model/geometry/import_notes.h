#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace throng::inline model {

/// What an import had to leave out of a model.
struct ImportNotes {
  struct Warning {
    std::string code;  ///< The code of the problem that reports it.
    std::string text;  ///< A clause, such as: the texture "a.png" cannot be decoded.

    bool operator==(const Warning&) const = default;
  };

  std::vector<std::string> missingTextures;  ///< The names of the images that were not found.
  std::vector<Warning> warnings;

  /// Adds a warning, unless it is there already.
  void warn(const Warning& warning) {
    if (std::ranges::find(warnings, warning) == warnings.end()) {
      warnings.push_back(warning);
    }
  }
};

}  // namespace throng::inline model
