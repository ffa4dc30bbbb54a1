#include "editor/preview/preview.h"

#include <QDeadlineTimer>

namespace throng {
namespace {

using namespace std::chrono_literals;

using Firings = std::map<const Wire*, Tick>;

std::map<Connection, Tick> byConnection(const Pack& pack, const Firings& firings) {
  std::map<Connection, Tick> named;
  for (const ScriptNode& node : pack.nodes) {
    for (const Wire& wire : node.wires) {
      if (const auto fired = firings.find(&wire); fired != firings.end()) {
        named[{node.id, std::string(wire.output), pack.nodes[wire.target].id,
               std::string(wire.input)}] = fired->second;
      }
    }
  }
  return named;
}

/// Steps toward a moment, for no longer than keeps the preview responsive.
Frame stepToward(World& world, Firings& firings, Tick goal, bool wantsHash,
                 const std::stop_token& stop) {
  const QDeadlineTimer deadline(100ms);
  while (world.tick() < goal && !deadline.hasExpired() && !stop.stop_requested()) {
    world.step();
    for (const Wire* wire : world.firedWires()) {
      firings[wire] = world.tick();
    }
  }
  const WorldState& state = world.state();
  Frame frame{.tick = world.tick(),
              .seconds = world.seconds(),
              .players = state.players,
              .enabled = state.enabled,
              .alarms = state.script.alarms,
              .firings = byConnection(world.pack(), firings)};
  std::erase_if(frame.alarms, [&](const Alarm& alarm) { return state.tick > alarm.until; });
  world.viewAgents(frame.agents);
  if (wantsHash && world.tick() == goal) {
    frame.hash = world.hash();
  }
  return frame;
}

}  // namespace

Preview::Preview() {
  clock_.setTimerType(Qt::PreciseTimer);
  clock_.setInterval(8ms);
  connect(&clock_, &QTimer::timeout, this, &Preview::advancePlayhead);
}

void Preview::setPack(PackPtr pack) {
  worker_.cancel();
  isWorking_ = false;
  pack_ = std::move(pack);
  // With no old run on screen, there is nothing to hurry back to.
  if (frame_.pack) {
    sinceNewPack_.start();
  }
  if (!pack_) {
    frame_ = {};
    Q_EMIT frameChanged();
  }
  chasePlayhead();
}

void Preview::setPlaying(bool isPlaying) {
  if (isPlaying == clock_.isActive()) {
    return;
  }
  if (isPlaying) {
    sinceAdvance_.start();
    clock_.start();
  } else {
    clock_.stop();
    chasePlayhead();
  }
  Q_EMIT playingChanged();
}

void Preview::seek(double seconds) {
  playhead_ = seconds;
  sinceNewPack_.invalidate();
  chasePlayhead();
}

void Preview::stepOnce() {
  setPlaying(false);
  if (pack_) {
    seek(playhead_ + 1.0 / pack_->settings.tickRate);
  }
}

float Preview::secondsAhead() const {
  if (!isPlaying() || !frame_.pack || frame_.pack != pack_) {
    return 0;
  }
  const double tick = 1.0 / pack_->settings.tickRate;
  return static_cast<float>(std::clamp(playhead_ - frame_.seconds, -tick, tick));
}

void Preview::advancePlayhead() {
  const double elapsed = static_cast<double>(sinceAdvance_.restart()) / 1000;
  // A crowd that is too slow for real time plays slowly, and the playhead waits for it.
  constexpr double greatestLead = 0.25;
  if (pack_ && frame_.pack == pack_ && playhead_ < frame_.seconds + greatestLead) {
    playhead_ += std::min(elapsed, greatestLead);
    chasePlayhead();
    Q_EMIT playheadMoved();
  }
}

void Preview::chasePlayhead() {
  if (isWorking_ || !pack_) {
    return;
  }
  const Tick goal = pack_->settings.ticksIn(playhead_);
  if (frame_.pack == pack_ && frame_.tick == goal && (frame_.hash || isPlaying())) {
    return;
  }
  isWorking_ = true;
  worker_.post(
      [this, goal, pack = pack_, wantsHash = !isPlaying()](const std::stop_token& stop) {
        if (!world_ || &world_->pack() != pack.get() || world_->tick() > goal) {
          firings_.clear();
          world_.emplace(pack, WorldOptions{.parallelFor = parallelFor_, .defersPreRoll = true});
        }
        return stepToward(*world_, firings_, goal, wantsHash, stop);
      },
      [this](Frame frame) { showFrame(std::move(frame)); });
}

void Preview::showFrame(Frame frame) {
  constexpr qint64 patienceMilliseconds = 3000;
  isWorking_ = false;
  const bool isBehind = frame.tick < pack_->settings.ticksIn(playhead_);
  if (frame.tick < 0 || (sinceNewPack_.isValid() && isBehind)) {
    if (playhead_ > 0 && sinceNewPack_.isValid() &&
        sinceNewPack_.hasExpired(patienceMilliseconds)) {
      seek(0);
      Q_EMIT restarted();
    }
    chasePlayhead();
    return;
  }
  sinceNewPack_.invalidate();
  frame_ = std::move(frame);
  frame_.pack = pack_;
  chasePlayhead();
  Q_EMIT frameChanged();
}

}  // namespace throng
