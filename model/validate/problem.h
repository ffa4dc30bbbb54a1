#pragma once

#include "model/document/level.h"

namespace throng {

/// An error stops a level from being run or exported. A warning does not.
enum class Severity { Error, Warning };

class Transaction;

/// An edit that clears a problem up. It is safe on a level that has changed since.
struct Fix {
  std::string label;  ///< Empty when there is none.
  std::function<void(Transaction&)> apply;
};

struct Problem {
  Severity severity = Severity::Error;
  std::string code;     ///< The same for every problem of its kind, such as `off-navmesh`.
  Id object;            ///< Empty for the settings, or the level as a whole.
  std::string message;  ///< A whole sentence, which names the object.
  Fix fix;
  std::string key;  ///< Of the value at fault, such as `entries[2].frequency`, or empty.
};
using Problems = std::vector<Problem>;

inline const char* nameOf(Severity severity) {
  return severity == Severity::Error ? "error" : "warning";
}

inline std::ptrdiff_t countOf(const Problems& problems, Severity severity) {
  return std::ranges::count(problems, severity, &Problem::severity);
}

}  // namespace throng
