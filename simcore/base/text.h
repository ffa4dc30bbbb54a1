#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace throng {

/// The shortest text that reads back as the same number, whatever the locale. Whole numbers have
/// no point, and everyday ones no exponent.
std::string formatNumber(double number);

/// The double that is written like this float: 0.1F becomes 0.1, not 0.10000000149.
double widen(float number);

std::string inQuotes(std::string_view text);

/// "a", "a or b", "a, b or c".
std::string listAlternatives(const std::vector<std::string>& words);

}  // namespace throng
