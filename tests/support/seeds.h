#pragma once

#include <QByteArray>
#include <QtGlobal>

namespace throng::test {

/// Returns how many seeds a seeded test runs. `scripts/test-long seeds` raises it.
inline int seedCount() {
  const int wanted = qEnvironmentVariableIntValue("THRONG_TEST_SEEDS");
  return wanted > 0 ? wanted : 3;
}

/// Returns the size of a slow test: a small one as a rule, and its full one with five seeds or
/// more.
template <class Size>
Size byTier(const Size& quick, const Size& full) {
  return seedCount() >= 5 ? full : quick;
}

/// Makes RapidCheck try this many cases, unless `RC_PARAMS` says otherwise.
inline void setCaseCount(int cases) {
  if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
    qputenv("RC_PARAMS", "seed=1 max_success=" + QByteArray::number(cases));
  }
}

}  // namespace throng::test
