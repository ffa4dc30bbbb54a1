#pragma once

#include <QCollator>

namespace throng::inline editor {

/// Orders names as people expect: ignoring case, and with "Stall 2" before "Stall 10".
inline bool isNaturallyBefore(const QString& first, const QString& second) {
  static const QCollator collator = [] {
    // The C locale has no collation rules, and would compare code points.
    QCollator natural(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    natural.setNumericMode(true);
    natural.setCaseSensitivity(Qt::CaseInsensitive);
    return natural;
  }();
  return collator(first, second);
}

}  // namespace throng::inline editor
