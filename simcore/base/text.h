#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace throng {

/// Returns the shortest text that reads back as the same number, whatever the locale. Whole numbers
/// have no decimal point, and only very large or small ones have an exponent.
std::string formatNumber(double number);

/// Returns the double that prints like this float: 0.1F becomes 0.1, not 0.10000000149.
double widen(float number);

std::string inQuotes(std::string_view text);

/// Returns "a", "a or b" or "a, b or c".
std::string listAlternatives(const std::vector<std::string>& words);

}  // namespace throng
