#include "model/validate/spelling.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>

#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

/// Returns the Levenshtein distance, ignoring case.
std::size_t editDistance(const std::string& a, const std::string& b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const unsigned char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at <= b.size(); ++at) {
      const bool isSame =
          std::tolower(letter) == std::tolower(static_cast<unsigned char>(b[at - 1]));
      const std::size_t best =
          std::min({row[at] + 1, row[at - 1] + 1, diagonal + (isSame ? 0 : 1)});
      diagonal = std::exchange(row[at], best);
    }
  }
  return row.back();
}

}  // namespace

std::string nearestSpelling(const std::string& word, const std::vector<std::string>& candidates) {
  constexpr std::size_t longestWord = 64;
  if (candidates.empty() || word.size() > longestWord) {
    return {};
  }
  const auto distance = [&](const std::string& candidate) { return editDistance(word, candidate); };
  const std::string nearest = std::ranges::min(candidates, {}, distance);
  const bool isNear = distance(nearest) <= std::max<std::size_t>(2, word.size() / 3);
  return isNear ? nearest : "";
}

std::string suggestSpelling(const std::string& word, const std::vector<std::string>& candidates) {
  const std::string nearest = nearestSpelling(word, candidates);
  return nearest.empty() ? "" : "; did you mean " + inQuotes(nearest) + "?";
}

}  // namespace throng::inline model
