#pragma once

#include <string>
#include <vector>

namespace throng {

/// The candidate nearest to a misspelt word, or no text when none is near enough to have been
/// meant.
std::string nearestSpelling(const std::string& word, const std::vector<std::string>& candidates);

/// The same, as `; did you mean "radius"?`.
std::string suggestSpelling(const std::string& word, const std::vector<std::string>& candidates);

}  // namespace throng
