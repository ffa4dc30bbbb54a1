#pragma once

#include <variant>

#include "model/analysis/log.h"
#include "model/analysis/sentences.h"

namespace throng {

/// Hurts everyone who is near.
struct Blow {
  Vec3 position{0};
  float radius = 1.5F;
  float amount = 50;
};

/// What the designer does to a run. None names an agent, so each still makes sense after an edit.
using Cue = std::variant<input::SetPlayers, input::Panic, Blow>;
/// By the tick whose step each goes into.
using Cues = std::multimap<Tick, Cue>;

/// A player's cue takes the place of all those of players from then on.
void addCue(Cues& cues, Tick tick, Cue cue);

/// All that a run depends on.
struct Scenario {
  PackPtr pack;
  std::optional<std::uint64_t> seed;  ///< In place of the level's.
  std::vector<Tripwire> tripwires;
  Cues cues;
  RecordingPtr replay;  ///< A game's, which also gives the seed.
};

/// An agent whose story is to be told.
struct Subject {
  std::uint32_t number = 0;  ///< 0 for nobody.
  Tick spawnedAt = 0;

  bool operator==(const Subject&) const = default;
};

/// A run that can go to any moment, forward or back. It saves its state as it goes, and saves it
/// less often whenever that would pass its budget.
class Rehearsal {
 public:
  static constexpr std::size_t usualBudget = std::size_t{256} << 20U;
  /// Seconds of a subject's past that are sure to be told.
  static constexpr double storyLength = 120;

  explicit Rehearsal(Scenario scenario, ParallelFor parallelFor = {},
                     std::size_t budget = usualBudget);

  /// Stops short when `mustStop` says so, and can then be called again.
  void goTo(Tick goal, const std::function<bool()>& mustStop = {});
  /// What came after that tick is forgotten.
  void record(Tick tick, const Cue& cue);
  void follow(Subject subject);

  const World& world() const { return world_; }
  const Watch& watch() const { return watch_; }
  /// It never changes once it has been given out.
  std::shared_ptr<const Log> log();
  /// Whether no moment after this one has been simulated.
  bool isAtFrontier() const { return world_.tick() == frontier_; }
  /// The subject's, up to now.
  std::vector<std::pair<double, std::string>> story() const;
  /// A recent step's, with no analysis.
  double stepMilliseconds() const { return stepMilliseconds_; }

 private:
  struct Keyframe {
    WorldState state;
    Watch watch;
    std::size_t bytes;
  };

  void jumpToward(Tick goal);
  void step();
  void post(const Cue& cue);
  void tell();
  void keep();

  Scenario scenario_;
  std::size_t budget_;
  World world_;
  Watch watch_;
  Tick frontier_;
  Log log_;
  std::shared_ptr<const Log> sharedLog_;
  double stepMilliseconds_ = 0;

  std::map<Tick, Keyframe> keyframes_;
  Tick spacing_;
  std::size_t bytes_ = 0;

  Subject subject_;
  Index subjectKind_ = noIndex;
  /// The steps from the first tick to the second have been told.
  std::optional<std::pair<Tick, Tick>> told_;
  std::vector<std::pair<double, std::string>> story_;
};

}  // namespace throng
