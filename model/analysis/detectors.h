#pragma once

#include "model/analysis/watch.h"

namespace throng {

/// Looks for findings in one step. One that goes on is raised only once.
class Detectors {
 public:
  Detectors(Watch& watch, const World& world)
      : watch_(watch), world_(world), pack_(world.pack()), agents_(world.state().agents) {}

  void consider(const Event& event);
  /// `seconds` have passed since the last look.
  void lookRound(float seconds);
  Sightings takeSightings() { return std::move(sightings_); }

 private:
  void findJams();
  void findStrays();
  void findFullQueues(float seconds);
  void findStarved(const Event& choice);
  void findSpawnInView(const Event& spawn);
  /// Why an agent cannot go to a destination, as far as that never changes by itself.
  Refusal obstacleTo(Slot slot, Index destination) const;
  std::span<const Reference> waysOn(Slot slot) const;
  /// Whether what an agent waits for can pass: a place is full, or the script may enable it.
  bool mayWaitEnd(Slot slot) const;
  std::string whyNowhere(Slot slot) const;
  Finding* findOpen(Finding::Kind kind, Vec3 position, const Id& object);
  /// `message` is called only for one that is new.
  void raise(Finding::Kind kind, Vec3 position, const Id& object,
             const std::function<std::string()>& message);

  Watch& watch_;
  const World& world_;
  const Pack& pack_;
  const Agents& agents_;
  Sightings sightings_;
};

}  // namespace throng
