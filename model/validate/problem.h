#pragma once

#include "model/document/level.h"

namespace throng::inline model {

/// An error stops a level from being run or exported. A warning does not.
enum class Severity { Error, Warning };

class Transaction;

/// An edit that fixes a problem. It is safe to apply to a level that has changed since.
struct Fix {
  std::string label;  ///< Empty when there is no fix.
  std::function<void(Transaction&)> apply;
};

struct Problem {
  Severity severity = Severity::Error;
  std::string code;     ///< The same for every problem of its kind, such as `off-navmesh`.
  Id object;            ///< Empty for the settings, or the level as a whole.
  std::string message;  ///< A whole sentence, which names the object.
  Fix fix;
  std::string key;  ///< The key of the faulty value, such as `entries[2].frequency`, or empty.
};
using Problems = std::vector<Problem>;

inline const char* nameOf(Severity severity) {
  return severity == Severity::Error ? "error" : "warning";
}

inline std::ptrdiff_t countOf(const Problems& problems, Severity severity) {
  return std::ranges::count(problems, severity, &Problem::severity);
}

}  // namespace throng::inline model
