#pragma once

#include <limits>

#include "tests/support/probes.h"
#include "tests/support/scenes.h"

namespace throng::test {

struct Range {
  Range(double exactly) : low(exactly), high(exactly) {}
  Range(double least, double greatest) : low(least), high(greatest) {}

  double low;
  double high;
};

inline Range about(double value, double tolerance) {
  return {value - tolerance, value + tolerance};
}

/// The time of something that does not happen.
constexpr double notAtAll = std::numeric_limits<double>::infinity();

/// A property, a scene in which it matters, and what changing it there must do.
struct PropertyCase {
  TestLevel scene;
  Id object;
  std::string key;
  std::string value;  ///< As JSON.
  Probe probe;
  Range before;
  Range after;
};

class PropertyCases {
 public:
  /// For the rows that follow.
  void in(const TestLevel& scene) { scene_ = scene; }

  /// `property` is "OBJECT.KEY", with no object for the settings.
  void add(const std::string& property, const std::string& value, const Probe& probe, Range before,
           Range after) {
    const std::size_t dot = property.find('.');
    rows.push_back(
        {scene_, property.substr(0, dot), property.substr(dot + 1), value, probe, before, after});
  }

  std::vector<PropertyCase> rows;

 private:
  TestLevel scene_;
};

void addDestinationCases(PropertyCases& cases);
void addSpawningCases(PropertyCases& cases);
void addMovementCases(PropertyCases& cases);
void addBehaviorCases(PropertyCases& cases);
void addAnimationCases(PropertyCases& cases);
void addVarietyCases(PropertyCases& cases);
void addGraphCases(PropertyCases& cases);
void addCloseUpCases(PropertyCases& cases);
void addPlayerCases(PropertyCases& cases);
void addScriptCases(PropertyCases& cases);
void addPlaceCases(PropertyCases& cases);
void addGroundCases(PropertyCases& cases);
void addReactionCases(PropertyCases& cases);
void addSceneCases(PropertyCases& cases);
void addClockCases(PropertyCases& cases);
void addLevelCases(PropertyCases& cases);

}  // namespace throng::test
