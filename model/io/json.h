#pragma once

#include "model/io/json_source.h"
#include "simcore/fields/value.h"

namespace throng {

/// An error names the line. A key that is repeated is one.
Result<Value> parseJson(const JsonSource& source);

/// On one line, with a space after each comma and colon.
std::string toJson(const Value& value);

/// With one member a line, indented, and a newline at the end. Lists of plain values stay whole.
std::string toIndentedJson(const Value& value);

}  // namespace throng
