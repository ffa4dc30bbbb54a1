#pragma once

#include "simcore/base/random.h"
#include "simcore/world/world.h"

namespace throng::test {

/// Does at random what a game might: commands people in every state, parks obstacles and changes
/// the level.
class RandomGame {
 public:
  explicit RandomGame(std::uint64_t seed) : random_(seed) {}

  /// Call before each step.
  void meddle(World& world);
  /// Call after each step. Says what is wrong with the events that commands have ended in, if
  /// anything.
  std::string checkEvents(const World& world);
  /// Releases everyone, and takes the obstacles away.
  void letGo(World& world);
  /// Returns how many commands have yet to end in an event.
  int openCommands() const;

  bool editsLevel = true;
  /// How many commands have gone to people who were in each state, or seated.
  std::map<std::string, int, std::less<>> commanded;

 private:
  std::size_t below(std::size_t limit) { return random_.bits() % limit; }
  Vec3 somewhere(const World& world);
  void command(World& world, const AgentView& agent);
  void changeLevel(World& world);

  Random random_;
  std::vector<AgentView> agents_;
  std::vector<Obstacle> obstacles_;
  std::map<std::pair<std::uint32_t, Command>, int> open_;
};

}  // namespace throng::test
