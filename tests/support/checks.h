#pragma once

#include <QTest>
#include <string>

#include "tests/support/suite.h"

template <>
inline char* QTest::toString(const std::string& text) {
  return QTest::toString(text.c_str());
}

/// Fails unless `value` is from `low` to `high`, and says what it was.
#define VERIFY_BETWEEN(value, low, high)                                     \
  do {                                                                       \
    const double measured = (value);                                         \
    QVERIFY2(measured >= (low) && measured <= (high),                        \
             qPrintable(QString(#value " is %1").arg(measured, 0, 'g', 8))); \
  } while (false)

#define VERIFY_NEAR(value, expected, tolerance) \
  VERIFY_BETWEEN(value, (expected) - (tolerance), (expected) + (tolerance))

#define VERIFY_CONTAINS(text, part)                                 \
  do {                                                              \
    const auto whole = std::string(text);                           \
    QVERIFY2(whole.find(part) != std::string::npos, whole.c_str()); \
  } while (false)
