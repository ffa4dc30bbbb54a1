#include "model/analysis/playback.h"

#include <chrono>

namespace throng::inline model {

void addInput(PreviewInputs& inputs, Tick tick, PreviewInput input) {
  for (auto later = inputs.lower_bound(tick);
       std::holds_alternative<input::SetPlayers>(input) && later != inputs.end();) {
    later = later->second.index() == input.index() ? inputs.erase(later) : std::next(later);
  }
  inputs.emplace(tick, std::move(input));
}

Playback::Playback(Scenario scenario, ParallelFor parallelFor, std::size_t budget)
    : scenario_(std::move(scenario)),
      budget_(budget),
      world_(scenario_.pack, {.seed = scenario_.seed,
                              .parallelFor = std::move(parallelFor),
                              .defersPreRoll = true,
                              .replay = scenario_.replay}),
      frontier_(world_.tick()),
      log_{scenario_.pack, scenario_.countingLines},
      spacing_(scenario_.pack->settings.tickRate) {
  keep();
}

void Playback::goTo(Tick goal, const std::function<bool()>& mustStop) {
  if (subject_.number != 0) {
    const Tick from = std::clamp(subject_.spawnedAt - 1,
                                 goal - world_.pack().settings.ticksIn(storyLength), goal);
    if (!told_ || std::max(from, 0) < told_->first || from > told_->second) {
      const Tick start = std::min(std::max(from, 0), frontier_);
      jumpToward(start);
      told_ = {world_.tick(), std::max(world_.tick(), from)};
      story_.clear();
    }
  }
  jumpToward(told_ ? std::min(goal, told_->second) : goal);
  while (world_.tick() < goal && !(mustStop && mustStop())) {
    step();
  }
}

void Playback::record(Tick tick, const PreviewInput& input) {
  addInput(scenario_.inputs, tick, input);
  if (tick >= frontier_) {
    return;
  }
  for (auto later = keyframes_.upper_bound(tick); later != keyframes_.end();
       later = keyframes_.erase(later)) {
    bytes_ -= later->second.bytes;
  }
  const int tickRate = world_.pack().settings.tickRate;
  frontier_ = tick;
  log_.samples.resize(tick / tickRate + 1);
  std::erase_if(log_.findings, [&](const Finding& finding) {
    return finding.time > static_cast<double>(tick) / tickRate;
  });
  std::erase_if(log_.moments, [&](const Moment& moment) {
    return moment.time > static_cast<double>(tick) / tickRate;
  });
  sharedLog_.reset();
  told_.reset();
  jumpToward(tick);
}

void Playback::follow(FollowedAgent subject) {
  if (subject != subject_) {
    world_.trace(subject_.number, false);
    world_.trace(subject.number, subject.number != 0);
    subject_ = subject;
    subjectKind_.clear();
    told_.reset();
    story_.clear();
  }
}

std::shared_ptr<const RunLog> Playback::log() {
  if (!sharedLog_) {
    sharedLog_ = std::make_shared<RunLog>(log_);
  }
  return sharedLog_;
}

std::vector<std::pair<double, std::string>> Playback::story() const {
  return {story_.begin(), std::ranges::upper_bound(story_, world_.seconds(), {},
                                                   [](const auto& line) { return line.first; })};
}

void Playback::jumpToward(Tick goal) {
  const auto next = keyframes_.upper_bound(goal);
  if (next == keyframes_.begin()) {
    return;
  }
  if (const auto& [tick, keyframe] = *std::prev(next);
      world_.tick() > goal || world_.tick() < tick) {
    world_.restore(keyframe.state);
    stats_ = keyframe.stats;
  }
}

void Playback::step() {
  const auto [first, end] = scenario_.inputs.equal_range(world_.tick());
  std::for_each(first, end, [this](const auto& input) { post(input.second); });
  const auto start = std::chrono::steady_clock::now();
  world_.step();
  const std::chrono::duration<double, std::milli> cost = std::chrono::steady_clock::now() - start;
  stepMilliseconds_ += (cost.count() - stepMilliseconds_) / 10;
  const std::vector<Finding> raised = stats_.observe(world_, scenario_.countingLines).raised;
  if (told_ && world_.tick() > told_->second) {
    told_->second = world_.tick();
    tell();
  }
  if (world_.tick() > frontier_) {
    constexpr std::size_t mostFindings = 1000;
    frontier_ = world_.tick();
    if (!raised.empty() && log_.findings.size() < mostFindings) {
      log_.findings.insert(log_.findings.end(), raised.begin(), raised.end());
      sharedLog_.reset();
    }
    logMoments();
    keep();
  }
}

void Playback::post(const PreviewInput& input) {
  // An input is ignored once an edit has removed what it names.
  const auto give = [this]<class Kind>(const Kind& given) {
    if constexpr (std::is_same_v<Kind, AreaDamage>) {
      for (const AgentPlace& agent : world_.livingAgents()) {
        if (glm::distance(agent.position, given.position) <= given.radius) {
          std::ignore = world_.post(input::Damage{agent.handle, given.amount, given.position});
        }
      }
    } else {
      std::ignore = world_.post(given);
    }
  };
  std::visit(give, input);
}

void Playback::logMoments() {
  constexpr std::size_t mostMoments = 1000;
  constexpr double leastGap = 5;
  for (const Wire* wire : world_.firedWires()) {
    const Index node = sameObjectIn(log_.pack->nodes, world_.pack().nodes, wire->target);
    const auto isRepeat = [&](const Moment& moment) {
      return moment.node == node && moment.input == wire->input &&
             moment.time > world_.seconds() - leastGap;
    };
    if (world_.tick() > 0 && node != noIndex && actsOnLevel(world_.pack().nodes[wire->target]) &&
        log_.moments.size() < mostMoments &&
        std::ranges::none_of(log_.moments | std::views::reverse | std::views::take(50), isRepeat)) {
      log_.moments.push_back({world_.seconds(), node, wire->input});
      sharedLog_.reset();
    }
  }
}

void Playback::tell() {
  if (subjectKind_.empty()) {
    const std::vector<AgentPlace> agents = world_.livingAgents();
    const auto found = std::ranges::find(agents, subject_.number, &AgentPlace::number);
    if (found == agents.end()) {
      return;
    }
    subjectKind_ = world_.pack().archetypes[found->archetype].id;
  }
  const Index kind = findById(world_.pack().archetypes, subjectKind_);
  if (kind == noIndex) {
    return;
  }
  for (std::string& sentence :
       describeStep(world_, subject_.number, world_.pack().archetypes[kind])) {
    if (story_.empty() || story_.back().second != sentence) {
      story_.emplace_back(world_.seconds(), std::move(sentence));
    }
  }
}

void Playback::keep() {
  const Tick tick = world_.tick();
  if (tick >= 0 && tick % world_.pack().settings.tickRate == 0) {
    std::vector<Sample::Queue>& queues = log_.samples.emplace_back(sampleOf(world_, stats_)).queues;
    for (Sample::Queue& queue : queues) {
      queue.destination =
          sameObjectIn(log_.pack->destinations, world_.pack().destinations, queue.destination);
    }
    sharedLog_.reset();
  }
  if (tick < 0 || tick % spacing_ != 0) {
    return;
  }
  const std::size_t bytes = world_.snapshotBytes() + stats_.byteSize();
  // The last quarter of the budget is for the world itself, its routes and the log.
  while (bytes_ + bytes > budget_ / 4 * 3 && keyframes_.size() > 1) {
    spacing_ *= 2;
    std::erase_if(keyframes_, [&](const auto& entry) {
      const bool isDropped = entry.first % spacing_ != 0;
      bytes_ -= isDropped ? entry.second.bytes : 0;
      return isDropped;
    });
  }
  if (tick % spacing_ == 0) {
    keyframes_.emplace(tick, Keyframe{world_.snapshot(), stats_, bytes});
    bytes_ += bytes;
  }
}

}  // namespace throng::inline model
