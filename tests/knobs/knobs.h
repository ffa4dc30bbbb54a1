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
struct Knob {
  TestLevel scene;
  Id object;
  std::string key;
  std::string value;  ///< As JSON.
  Probe probe;
  Range before;
  Range after;
};

class Knobs {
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

  std::vector<Knob> rows;

 private:
  TestLevel scene_;
};

void addDestinationKnobs(Knobs& knobs);
void addSpawningKnobs(Knobs& knobs);
void addMovementKnobs(Knobs& knobs);
void addBehaviorKnobs(Knobs& knobs);
void addAnimationKnobs(Knobs& knobs);
void addGraphKnobs(Knobs& knobs);
void addCloseUpKnobs(Knobs& knobs);
void addPlayerKnobs(Knobs& knobs);
void addScriptKnobs(Knobs& knobs);
void addPlaceKnobs(Knobs& knobs);
void addLevelKnobs(Knobs& knobs);

}  // namespace throng::test
