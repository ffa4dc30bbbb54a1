#pragma once

#include <variant>

#include "model/analysis/run_log.h"
#include "model/analysis/sentences.h"

namespace throng::inline model {

/// Damages every agent within a radius.
struct AreaDamage {
  Vec3 position{0};
  float radius = 1.5F;
  float amount = 50;
};

/// An input that the designer gives to a run. None names an agent, so each survives an edit.
using PreviewInput = std::variant<input::SetPlayers, input::Panic, AreaDamage, input::GameEvent,
                                  input::Stimulate, input::StopStimulus>;
/// Preview inputs, keyed by the tick whose step applies them.
using PreviewInputs = std::multimap<Tick, PreviewInput>;

/// Adds a preview input. A `SetPlayers` replaces every other `SetPlayers` from that tick on.
void addInput(PreviewInputs& inputs, Tick tick, PreviewInput input);

/// Everything that a run depends on.
struct Scenario {
  PackPtr pack;
  std::optional<std::uint64_t> seed;  ///< Overrides the level's seed.
  std::vector<CountingLine> countingLines;
  PreviewInputs inputs;
  RecordingPtr replay;  ///< A game's recording to replay, which also gives the seed.
};

/// The followed agent, whose decisions and events are written up as a story.
struct FollowedAgent {
  std::uint32_t number = 0;  ///< 0 if no agent is followed.
  Tick spawnedAt = 0;

  bool operator==(const FollowedAgent&) const = default;
};

/// A run that can seek to any tick, forward or back. It saves keyframes as it goes, and spaces them
/// further apart whenever they would exceed its memory budget.
class Playback {
 public:
  static constexpr std::size_t usualBudget = std::size_t{256} << 20U;
  /// The story covers at least this many seconds of the subject's past.
  static constexpr double storyLength = 120;

  explicit Playback(Scenario scenario, ParallelFor parallelFor = {},
                    std::size_t budget = usualBudget);

  /// Seeks to a tick. It stops early if `mustStop` returns true, and can then be called again.
  void goTo(Tick goal, const std::function<bool()>& mustStop = {});
  /// Adds a preview input, and discards everything simulated after its tick.
  void record(Tick tick, const PreviewInput& input);
  void follow(FollowedAgent subject);

  const Scenario& scenario() const { return scenario_; }
  const World& world() const { return world_; }
  const RunStats& stats() const { return stats_; }
  /// Returns an immutable copy of the log.
  std::shared_ptr<const RunLog> log();
  /// Whether the current tick is the latest that has been simulated.
  bool isAtFrontier() const { return world_.tick() == frontier_; }
  /// Returns the subject's story up to the current tick.
  std::vector<std::pair<double, std::string>> story() const;
  /// Returns the average cost of recent steps, excluding analysis.
  double stepMilliseconds() const { return stepMilliseconds_; }

 private:
  struct Keyframe {
    Snapshot state;
    RunStats stats;
    std::size_t bytes;
  };

  void jumpToward(Tick goal);
  void step();
  void post(const PreviewInput& input);
  void tell();
  void logMoments();
  void keep();

  Scenario scenario_;
  std::size_t budget_;
  World world_;
  RunStats stats_;
  Tick frontier_;
  RunLog log_;
  std::shared_ptr<const RunLog> sharedLog_;
  double stepMilliseconds_ = 0;

  std::map<Tick, Keyframe> keyframes_;
  Tick spacing_;
  std::size_t bytes_ = 0;

  FollowedAgent subject_;
  Id subjectKind_;  ///< Its archetype.
  /// The range of ticks that `story_` covers.
  std::optional<std::pair<Tick, Tick>> told_;
  std::vector<std::pair<double, std::string>> story_;
};

}  // namespace throng::inline model
