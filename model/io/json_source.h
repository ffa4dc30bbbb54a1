#pragma once

#include <QByteArray>

#include "simcore/base/result.h"

namespace throng {

/// Strict JSON in UTF-8, with the lines of the file that it came from.
struct JsonSource {
  std::string text;
  bool hadComments = false;

  /// "line 12: " and the reason, for the character at `offset`.
  Error errorAt(std::size_t offset, const std::string& reason) const;
};

/// Takes JSON as people save it: with a byte-order mark, in UTF-16, and with comments and trailing
/// commas.
Result<JsonSource> cleanJsonSource(const QByteArray& bytes);

}  // namespace throng
