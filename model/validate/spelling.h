#pragma once

#include <string>
#include <vector>

namespace throng::inline model {

/// Returns the candidate nearest to a misspelt word, or an empty string if none is near enough.
std::string nearestSpelling(const std::string& word, const std::vector<std::string>& candidates);

/// Returns the nearest spelling as a hint, such as `; did you mean "radius"?`, or an empty string.
std::string suggestSpelling(const std::string& word, const std::vector<std::string>& candidates);

}  // namespace throng::inline model
