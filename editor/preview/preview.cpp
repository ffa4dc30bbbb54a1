#include "editor/preview/preview.h"

#include <QDeadlineTimer>

namespace throng::inline editor {

using namespace std::chrono_literals;

Preview::Preview() {
  clock_.setTimerType(Qt::PreciseTimer);
  clock_.setInterval(8ms);
  connect(&clock_, &QTimer::timeout, this, &Preview::advancePlayhead);
}

void Preview::setPack(PackPtr pack, std::vector<CountingLine> countingLines) {
  if (pack && scenario_.pack && pack->settings.seed != scenario_.pack->settings.seed) {
    scenario_.seed.reset();
  }
  if (pinned_ && pinned_->countingLines != countingLines) {
    pinned_->countingLines = countingLines;
    replace(baseline_, pinned_);
  }
  frameRequest_.subject.spawnedAt = 0;
  scenario_.pack = std::move(pack);
  scenario_.countingLines = std::move(countingLines);
  startPlayback();
}

void Preview::clear() {
  setPlaying(false);
  scenario_ = {};
  playhead_ = 0;
  setBaseline(false);
  startPlayback();
}

void Preview::setSeed(std::optional<std::uint64_t> seed) {
  if (std::exchange(scenario_.seed, seed) != seed || scenario_.replay) {
    scenario_.replay = nullptr;
    startPlayback();
    changeFrameRequest([](FrameRequest& frameRequest) { frameRequest.subject = {}; });
  }
}

void Preview::post(const PreviewInput& input, std::optional<double> seconds) {
  if (scenario_.pack) {
    const Tick tick = scenario_.pack->settings.ticksIn(seconds.value_or(playhead_));
    addInput(scenario_.inputs, tick, input);
    newInputs_.emplace_back(tick, input);
    isStale_ |= !isPlaying();
    chasePlayhead();
  }
}

void Preview::clearInputs() {
  scenario_.inputs.clear();
  scenario_.replay = nullptr;
  startPlayback();
}

void Preview::setReplay(RecordingPtr recording) {
  scenario_.seed.reset();
  scenario_.inputs.clear();
  scenario_.replay = std::move(recording);
  playhead_ = 0;
  startPlayback();
  changeFrameRequest([](FrameRequest& frameRequest) { frameRequest.subject = {}; });
  Q_EMIT playheadMoved();
}

void Preview::setBaseline(bool isPinned) {
  pinned_ = isPinned && scenario_.pack ? std::optional(scenario_) : std::nullopt;
  replace(baseline_, pinned_);
  isStale_ = true;
  chasePlayhead();
}

void Preview::changeFrameRequest(const std::function<void(FrameRequest&)>& change) {
  const FrameRequest before = frameRequest_;
  change(frameRequest_);
  if (frameRequest_ != before) {
    isStale_ = true;
    chasePlayhead();
    Q_EMIT frameRequestChanged();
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
  if (!isPlaying() || !frame_.pack || frame_.given != scenario_.pack) {
    return 0;
  }
  const double tick = 1.0 / frame_.pack->settings.tickRate;
  return static_cast<float>(std::clamp(playhead_ - frame_.seconds, -tick, tick));
}

void Preview::replace(std::shared_ptr<LazyPlayback>& reel, const std::optional<Scenario>& start) {
  // A playback can be large, so the worker thread frees it.
  worker_.post(
      [old = std::exchange(reel, start ? std::make_shared<LazyPlayback>(LazyPlayback{*start})
                                       : nullptr)](const std::stop_token& /*stop*/) {
        if (old) {
          old->playback.reset();
        }
        return true;
      },
      [](bool /*isDone*/) {});
}

void Preview::startPlayback() {
  worker_.cancel();
  isWorking_ = false;
  isStale_ = true;
  newInputs_.clear();
  replace(lazyPlayback_, scenario_);
  // With no old run on screen, catching up has no time limit.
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
  if (scenario_.pack && !sinceNewPack_.isValid() && frame_.given == scenario_.pack &&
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
  FrameRequest frameRequest = frameRequest_;
  frameRequest.hash = !isPlaying();
  worker_.post(
      [this, goal, frameRequest, reel = lazyPlayback_, baseline = baseline_,
       inputs = std::exchange(newInputs_, {})](const std::stop_token& stop) {
        // Simulate in short slices, so that the preview stays responsive.
        const auto takeTo = [&](LazyPlayback& own, Tick tick) {
          const QDeadlineTimer deadline(60ms);
          own.playback->goTo(tick, [&] { return deadline.hasExpired() || stop.stop_requested(); });
          return own.playback->world().tick() == tick;
        };
        for (LazyPlayback* own : {reel.get(), baseline.get()}) {
          if (own != nullptr && !own->playback) {
            own->playback.emplace(own->start, parallelFor_);
          }
        }
        for (const auto& [tick, input] : inputs) {
          reel->playback->record(tick, input);
        }
        reel->playback->follow(frameRequest.subject);
        const bool hasArrived = takeTo(*reel, goal);
        Frame frame = frameOf(*reel->playback, frameRequest);
        const bool isMatched =
            !baseline || takeTo(*baseline, baseline->start.pack->settings.ticksIn(frame.seconds));
        if (baseline) {
          frame.baseline = std::make_shared<Frame>(frameOf(*baseline->playback, {}));
        }
        return std::pair(std::move(frame), hasArrived && isMatched);
      },
      [this](std::pair<Frame, bool> result) { showFrame(std::move(result.first), result.second); });
}

void Preview::showFrame(Frame frame, bool hasArrived) {
  constexpr qint64 patienceMilliseconds = 3000;
  isWorking_ = false;
  isStale_ |= !hasArrived;
  // While catching up, show a frame only if it is new.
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

}  // namespace throng::inline editor
