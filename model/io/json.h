#pragma once

#include "model/io/json_source.h"
#include "simcore/types/fields/value.h"

namespace throng::inline model {

/// The line that a value starts on, and the lines of its members. List items are keyed by index.
struct JsonLines {
  int line = 1;
  std::map<std::string, JsonLines, std::less<>> members;

  /// Returns the member, or this object when there is none.
  const JsonLines& nearest(std::string_view key) const {
    const auto found = members.find(key);
    return found != members.end() ? found->second : *this;
  }
};

/// Parses JSON. An error names the line and the keys that lead there. A repeated key is an error.
Result<Value> parseJson(const JsonSource& source, JsonLines* lines = nullptr);

/// Returns JSON on one line, with a space after each comma and colon.
std::string toJson(const Value& value);

/// Returns indented JSON, with one member per line and a final newline. A list of plain values
/// stays on one line.
std::string toIndentedJson(const Value& value);

}  // namespace throng::inline model
