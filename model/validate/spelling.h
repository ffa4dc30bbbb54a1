#pragma once

#include <string>
#include <vector>

namespace throng {

/// `; did you mean "radius"?` for the candidate nearest to a misspelt word, or nothing when none is
/// near enough to have been meant.
std::string suggestSpelling(const std::string& word, const std::vector<std::string>& candidates);

}  // namespace throng
