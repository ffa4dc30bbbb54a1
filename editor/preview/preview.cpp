#include "editor/preview/preview.h"

#include <QDeadlineTimer>

namespace throng {

using namespace std::chrono_literals;

Preview::Preview() {
  clock_.setTimerType(Qt::PreciseTimer);
  clock_.setInterval(8ms);
  connect(&clock_, &QTimer::timeout, this, &Preview::advancePlayhead);
}

void Preview::setPack(PackPtr pack, std::vector<Tripwire> tripwires) {
  if (pack && scenario_.pack && pack->settings.seed != scenario_.pack->settings.seed) {
    scenario_.seed.reset();
  }
  if (pinned_ && pinned_->tripwires != tripwires) {
    pinned_->tripwires = tripwires;
    replace(baseline_, pinned_);
  }
  wishes_.subject.spawnedAt = 0;
  scenario_.pack = std::move(pack);
  scenario_.tripwires = std::move(tripwires);
  startRehearsal();
}

void Preview::clear() {
  setPlaying(false);
  scenario_ = {};
  playhead_ = 0;
  setBaseline(false);
  startRehearsal();
}

void Preview::setSeed(std::optional<std::uint64_t> seed) {
  if (std::exchange(scenario_.seed, seed) != seed || scenario_.replay) {
    scenario_.replay = nullptr;
    startRehearsal();
    wish([](Wishes& wishes) { wishes.subject = {}; });
  }
}

void Preview::cue(const Cue& cue, std::optional<double> seconds) {
  if (scenario_.pack) {
    const Tick tick = scenario_.pack->settings.ticksIn(seconds.value_or(playhead_));
    addCue(scenario_.cues, tick, cue);
    newCues_.emplace_back(tick, cue);
    isStale_ |= !isPlaying();
    chasePlayhead();
  }
}

void Preview::clearCues() {
  scenario_.cues.clear();
  scenario_.replay = nullptr;
  startRehearsal();
}

void Preview::setReplay(RecordingPtr recording) {
  scenario_.seed.reset();
  scenario_.cues.clear();
  scenario_.replay = std::move(recording);
  playhead_ = 0;
  startRehearsal();
  wish([](Wishes& wishes) { wishes.subject = {}; });
  Q_EMIT playheadMoved();
}

void Preview::setBaseline(bool isPinned) {
  pinned_ = isPinned && scenario_.pack ? std::optional(scenario_) : std::nullopt;
  replace(baseline_, pinned_);
  isStale_ = true;
  chasePlayhead();
}

void Preview::wish(const std::function<void(Wishes&)>& change) {
  const Wishes before = wishes_;
  change(wishes_);
  if (wishes_ != before) {
    isStale_ = true;
    chasePlayhead();
    Q_EMIT wishesChanged();
  }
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
    playhead_ = speed_ > 1 && frame_.pack ? frame_.seconds : playhead_;
    chasePlayhead();
  }
  Q_EMIT playingChanged();
}

void Preview::seek(double seconds) {
  playhead_ = std::max(seconds, 0.0);
  sinceNewPack_.invalidate();
  chasePlayhead();
  Q_EMIT playheadMoved();
}

void Preview::stepBy(int ticks) {
  setPlaying(false);
  if (scenario_.pack) {
    seek(playhead_ + static_cast<double>(ticks) / scenario_.pack->settings.tickRate);
  }
}

float Preview::secondsAhead() const {
  if (!isPlaying() || !frame_.pack || frame_.pack != scenario_.pack) {
    return 0;
  }
  const double tick = 1.0 / frame_.pack->settings.tickRate;
  return static_cast<float>(std::clamp(playhead_ - frame_.seconds, -tick, tick));
}

void Preview::replace(std::shared_ptr<Reel>& reel, const std::optional<Scenario>& start) {
  // A rehearsal can be large, so the worker lets go of it.
  worker_.post(
      [old = std::exchange(reel, start ? std::make_shared<Reel>(Reel{*start}) : nullptr)](
          const std::stop_token& /*stop*/) {
        if (old) {
          old->rehearsal.reset();
        }
        return true;
      },
      [](bool /*isDone*/) {});
}

void Preview::startRehearsal() {
  worker_.cancel();
  isWorking_ = false;
  isStale_ = true;
  newCues_.clear();
  replace(reel_, scenario_);
  // With no old run on screen, there is nothing to hurry back to.
  sinceNewPack_.invalidate();
  if (frame_.pack && scenario_.pack) {
    sinceNewPack_.start();
  }
  if (!scenario_.pack) {
    frame_ = {};
    Q_EMIT frameChanged();
  }
  chasePlayhead();
}

void Preview::advancePlayhead() {
  const double elapsed = static_cast<double>(sinceAdvance_.restart()) / 1000;
  // A crowd that is too slow for the speed plays as fast as it can, and the playhead waits for it.
  const double greatestLead = std::clamp(0.25 * speed_, 0.25, 30.0);
  if (scenario_.pack && !sinceNewPack_.isValid() && frame_.pack == scenario_.pack &&
      playhead_ < frame_.seconds + greatestLead) {
    playhead_ += std::min(elapsed * speed_, greatestLead);
    chasePlayhead();
    Q_EMIT playheadMoved();
  }
}

void Preview::chasePlayhead() {
  if (isWorking_ || !scenario_.pack) {
    return;
  }
  const Tick goal = scenario_.pack->settings.ticksIn(playhead_);
  if (!isStale_ && frame_.tick == goal && (frame_.hash || isPlaying())) {
    return;
  }
  isWorking_ = true;
  isStale_ = false;
  Wishes wishes = wishes_;
  wishes.hash = !isPlaying();
  worker_.post(
      [this, goal, wishes, reel = reel_, baseline = baseline_,
       cues = std::exchange(newCues_, {})](const std::stop_token& stop) {
        // It works for no longer than keeps the preview responsive.
        const auto takeTo = [&](Reel& own, Tick tick) {
          const QDeadlineTimer deadline(60ms);
          own.rehearsal->goTo(tick, [&] { return deadline.hasExpired() || stop.stop_requested(); });
          return own.rehearsal->world().tick() == tick;
        };
        for (Reel* own : {reel.get(), baseline.get()}) {
          if (own != nullptr && !own->rehearsal) {
            own->rehearsal.emplace(own->start, parallelFor_);
          }
        }
        for (const auto& [tick, cue] : cues) {
          reel->rehearsal->record(tick, cue);
        }
        reel->rehearsal->follow(wishes.subject);
        const bool hasArrived = takeTo(*reel, goal);
        Frame frame = frameOf(*reel->rehearsal, wishes);
        const bool isMatched =
            !baseline || takeTo(*baseline, baseline->start.pack->settings.ticksIn(frame.seconds));
        if (baseline) {
          frame.baseline = std::make_shared<Frame>(frameOf(*baseline->rehearsal, {}));
        }
        return std::pair(std::move(frame), hasArrived && isMatched);
      },
      [this](std::pair<Frame, bool> result) { showFrame(std::move(result.first), result.second); });
}

void Preview::showFrame(Frame frame, bool hasArrived) {
  constexpr qint64 patienceMilliseconds = 3000;
  isWorking_ = false;
  isStale_ |= !hasArrived;
  // On the way, only what is new is worth showing.
  if (!hasArrived && (frame.tick < 0 || sinceNewPack_.isValid() ||
                      (!frame.isAtFrontier && frame.tick < frame_.tick))) {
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
  chasePlayhead();
  Q_EMIT frameChanged();
}

}  // namespace throng
