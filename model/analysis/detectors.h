#pragma once

#include "model/analysis/run_stats.h"

namespace throng::inline model {

/// Detects findings in one step. An ongoing finding is raised only once.
class Detectors {
 public:
  Detectors(RunStats& stats, const World& world)
      : stats_(stats), world_(world), pack_(world.pack()) {}

  void consider(const Event& event);
  /// Runs the periodic detectors. `seconds` is the time since the last call.
  void runPeriodicChecks(float seconds);
  StepFindings takeStepFindings() { return std::move(stepFindings_); }

 private:
  void findJams(std::span<const AgentPlace> agents);
  void findStrays(std::span<const AgentPlace> agents);
  void findEndlessWait(const AgentPlace& agent);
  void findBlockedVehicles();
  void findFullQueues(float seconds);
  /// Looks for what gives a crowd away, among those whom a player can see well.
  void findByEye(std::span<const AgentPlace> agents);
  void findStarved(const Event& choice);
  void findSpawnInView(const Event& spawn);
  /// Returns why an agent cannot go to a destination, ignoring reasons that pass by themselves.
  Refusal permanentRefusal(AgentHandle agent, Index archetype, Index destination) const;
  /// Whether an agent's wait can end: a destination is only full, or the script may enable it.
  bool mayWaitEnd(AgentHandle agent) const;
  std::string whyNowhere(AgentHandle agent) const;
  Finding* findOpen(Finding::Kind kind, Vec3 position, const Id& object);
  /// Returns a sentence that names the nearest destination or link.
  std::string describePlace(Vec3 position) const;
  std::vector<std::uint32_t> peopleOf(const Finding& finding) const;
  /// `message` is called only for a new finding.
  void raise(Finding::Kind kind, Vec3 position, const Id& object,
             const std::function<std::string()>& message, std::vector<std::uint32_t> people = {});

  RunStats& stats_;
  const World& world_;
  const Pack& pack_;
  StepFindings stepFindings_;
};

}  // namespace throng::inline model
