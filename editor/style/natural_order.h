#pragma once

#include <QString>

namespace throng {

/// Sorts names as people expect: ignoring case, and with "Stall 2" before "Stall 10".
inline QString naturalKey(const std::string& name) {
  constexpr qsizetype digitsWidth = 10;
  QString key;
  QString digits;
  const QString letters = QString::fromStdString(name).toCaseFolded() + ' ';
  for (const QChar letter : letters) {
    if (letter.isDigit()) {
      digits += letter;
      continue;
    }
    key += digits.isEmpty() ? digits : digits.rightJustified(digitsWidth, '0');
    key += letter;
    digits.clear();
  }
  return key;
}

}  // namespace throng
