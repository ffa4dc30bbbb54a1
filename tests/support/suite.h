#pragma once

#include <QObject>
#include <memory>
#include <string_view>
#include <vector>

namespace throng::test {

/// A test class, which the runner finds by the name of its file.
struct Suite {
  std::string_view file;
  bool opensWindows = false;
  std::unique_ptr<QObject> (*create)() = nullptr;
};

/// All that are linked into this program.
inline std::vector<Suite>& suites() {
  static std::vector<Suite> all;
  return all;
}

template <class Tests>
bool addSuite(std::string_view file, bool opensWindows) {
  suites().push_back(
      {file, opensWindows, []() -> std::unique_ptr<QObject> { return std::make_unique<Tests>(); }});
  return true;
}

}  // namespace throng::test

/// Follows the class in a NAME_test.cpp.
#define THRONG_SUITE(Tests) const bool isAdded##Tests = addSuite<Tests>(__FILE__, false)
/// The same, for a suite that drives the editor.
#define THRONG_WINDOW_SUITE(Tests) const bool isAdded##Tests = addSuite<Tests>(__FILE__, true)
