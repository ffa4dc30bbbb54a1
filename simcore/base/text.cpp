#include "simcore/base/text.h"

#include <array>
#include <charconv>
#include <cmath>

#include <fast_float/fast_float.h>

namespace throng {

std::string formatNumber(double number) {
  if (number == 0) {
    return "0";
  }
  const bool isEveryday = std::abs(number) >= 1e-6 && std::abs(number) < 1e16;
  const auto format = isEveryday ? std::chars_format::fixed : std::chars_format::scientific;
  std::array<char, 48> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number, format).ptr};
}

double widen(float number) {
  std::array<char, 32> text{};
  const char* end = std::to_chars(text.data(), text.data() + text.size(), number).ptr;
  double wide = number;
  fast_float::from_chars(text.data(), end, wide);
  return wide;
}

std::string inQuotes(std::string_view text) {
  std::string quoted = "\"";
  return quoted.append(text).append("\"");
}

std::string listAlternatives(const std::vector<std::string>& words) {
  std::string text;
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (index > 0) {
      text += index + 1 == words.size() ? " or " : ", ";
    }
    text += words[index];
  }
  return text;
}

}  // namespace throng
