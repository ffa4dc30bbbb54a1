#pragma once

#include <map>
#include <unordered_map>

#include "simcore/world/world.h"

namespace throng::test {

struct Walker {
  std::uint32_t number;
  Vec3 position;
};

/// Any system that moves people, at 30 Hz.
class Walkers {
 public:
  virtual ~Walkers() = default;
  virtual void step() = 0;
  virtual void list(std::vector<Walker>& walkers) const = 0;
};

class ThrongWalkers : public Walkers {
 public:
  ThrongWalkers(PackPtr pack, WorldOptions options) : world(std::move(pack), std::move(options)) {}

  void step() override { world.step(); }
  void list(std::vector<Walker>& walkers) const override;

  World world;
};

/// What was measured in one run, or in several.
struct Motion {
  double steps = 0;       ///< Agent-steps.
  double closeSteps = 0;  ///< Those with a neighbour within 0.32 m.
  double stepsOffNavMesh = 0;
  double reversals = 0;  ///< Turns of over 90° between samples 0.2 s apart, both above 0.1 m/s.
  double flips = 0;      ///< Opposite turns of over 5° in successive samples, above 0.3 m/s.
  double metres = 0;
  double seconds = 0;             ///< Until the last had gone, or the limit.
  std::vector<double> crossings;  ///< The time at which each first passed the line.
  bool isAnyoneShort = false;     ///< Of the line, at the end.
  /// By the number of people in the 6 m about x = 0: the sum of their speeds, and its terms.
  std::map<int, std::pair<double, double>> speeds;

  double closePercent() const { return 100 * closeSteps / steps; }
  double perAgentMinute(double count) const { return count / (steps / (30 * 60)); }
  /// People a second, over the middle 80% of the crossings.
  double flow() const;
  double longestStall() const;
  /// The mean speed in a corridor of this width, while its density was within 0.1 of this.
  double speedAt(double density, double width) const;
  /// All but the crossings.
  void add(const Motion& other);
};

/// Steps until everyone has gone, or for this long. The line is through the origin.
Motion measureMotion(Walkers& walkers, const NavMesh& navMesh, double seconds,
                     Vec2 lineNormal = {1, 0});

}  // namespace throng::test
