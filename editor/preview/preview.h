#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "editor/preview/worker.h"
#include "model/edit/script_edits.h"
#include "model/io/job.h"
#include "simcore/world/world.h"

namespace throng {

/// One moment of a run.
struct Frame {
  PackPtr pack;  ///< Null when there is nothing to play.
  Tick tick = 0;
  double seconds = 0;
  std::vector<AgentView> agents;  ///< The living, and then the bodies.
  std::vector<PlayerState> players;
  Switches enabled;
  std::vector<Alarm> alarms;           ///< Those that are sounding.
  std::map<Connection, Tick> firings;  ///< When each script link last carried something.
  std::optional<std::uint64_t> hash;   ///< Worked out only while paused.
};

/// Plays a pack in the background. What it shows is a function of the pack and the playhead: it
/// only ever steps a world toward the playhead, and starts a new one when the pack changes.
class Preview : public QObject {
  Q_OBJECT

 public:
  Preview();

  /// Simulates the new pack up to the playhead while the old frame stays on screen. When that
  /// would take long, starts from the beginning instead.
  void setPack(PackPtr pack);

  void setPlaying(bool isPlaying);
  void seek(double seconds);
  void stepOnce();

  bool isPlaying() const { return clock_.isActive(); }
  /// Whether the frame has yet to reach the playhead.
  bool isCatchingUp() const { return isWorking_; }
  const Frame& frame() const { return frame_; }
  /// From the frame's tick to the playhead, while it plays. It may be negative.
  float secondsAhead() const;

 Q_SIGNALS:
  void frameChanged();
  void playheadMoved();
  void playingChanged();
  void restarted();

 private:
  void advancePlayhead();
  void chasePlayhead();
  void showFrame(Frame frame);

  PackPtr pack_;
  Frame frame_;
  double playhead_ = 0;  ///< Seconds.
  bool isWorking_ = false;
  QElapsedTimer sinceNewPack_;  ///< Valid while a new pack is catching up.
  QElapsedTimer sinceAdvance_;
  QTimer clock_;

  ParallelFor parallelFor_ = threadPool();
  std::optional<World> world_;  ///< These two are the worker's alone.
  std::map<const Wire*, Tick> firings_;
  Worker worker_;
};

}  // namespace throng
