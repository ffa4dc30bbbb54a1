#pragma once

#include "model/io/json_source.h"
#include "simcore/fields/value.h"

namespace throng {

/// The line that a value starts on, and those of its members. A list's are named by their places.
struct JsonLines {
  int line = 1;
  std::map<std::string, JsonLines, std::less<>> members;

  /// The member, or this when there is none.
  const JsonLines& nearest(std::string_view key) const {
    const auto found = members.find(key);
    return found != members.end() ? found->second : *this;
  }
};

/// An error names the line and the keys that lead there. A key that is repeated is one.
Result<Value> parseJson(const JsonSource& source, JsonLines* lines = nullptr);

/// On one line, with a space after each comma and colon.
std::string toJson(const Value& value);

/// With one member a line, indented, and a newline at the end. Lists of plain values stay whole.
std::string toIndentedJson(const Value& value);

}  // namespace throng
