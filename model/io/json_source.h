#pragma once

#include <QByteArray>

#include "simcore/base/result.h"

namespace throng {

/// Strict JSON in UTF-8, with the lines of the file that it came from.
struct JsonSource {
  std::string text;
  bool hadComments = false;
  /// Where the first merge-conflict marker was. Its line is blank, so that the parser can go on to
  /// find what the conflict is about.
  std::size_t conflict = std::string::npos;

  /// "line 12: " and the reason, for the character at `offset`.
  Error errorAt(std::size_t offset, const std::string& reason) const;
};

/// Takes JSON as people save it: with a byte-order mark, in UTF-16, and with comments, trailing
/// commas and single backslashes in paths.
Result<JsonSource> cleanJsonSource(const QByteArray& bytes);

}  // namespace throng
