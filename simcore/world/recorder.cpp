#include "simcore/world/recorder.h"

#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/motion/motion.h"

namespace throng {
namespace {

Tick tickOf(const Simulation& sim) {
  return sim.tick - sim.startTick;
}

std::uint64_t questionOf(const BehaviorCall& call) {
  return Hasher().add(call.stage).add(call.agent).addText(call.behavior->id).value();
}

std::uint64_t questionOf(Vec3 eye, Vec3 point) {
  return Hasher().add(eye).add(point).value();
}

/// This is part of the recording's format, so it must not change.
std::uint64_t digestOf(const Simulation& sim) {
  Hasher hasher;
  for (const AgentIndex agent : sim.agents.living()) {
    hasher.add(sim.identityOf(agent).number)
        .add(positionOf(sim, agent))
        .add(stanceOf(sim, agent).facing)
        .add(vitalsOf(sim, agent).health);
  }
  return hasher.value();
}

}  // namespace

Recorder::Recorder(Simulation& sim)
    : sim_(sim), recording_({sim.pack.identity, sim.seed, sim.pack.settings.tickRate}) {
  for (auto& [name, handler] : sim.handlers) {
    if (!handler) {
      continue;
    }
    behaviors_.push_back(name);
    handler = [this, game = handler](const BehaviorCall& call) {
      const Directive directive = game(call);
      if (directive.isDone || directive.velocity != Vec2(0)) {
        note(questionOf(call), {directive.isDone, directive.velocity});
        return directive;
      }
      return Directive();  // A velocity of -0 would hash differently.
    };
  }
  recording_->behaviors = behaviors_;
  if (sim.isSightBlocked) {
    sim.isSightBlocked = [this, game = sim.isSightBlocked](Vec3 eye, Vec3 point) {
      const bool isBlocked = game(eye, point);
      if (isBlocked != sim_.pack.collisionMesh->blocks(eye, point)) {
        note(questionOf(eye, point), {});
      }
      return isBlocked;
    };
  }
}

void Recorder::startStep(std::span<const Input> inputs) {
  if (recording_ && !inputs.empty()) {
    recording_->steps[tickOf(sim_)].inputs.assign(inputs.begin(), inputs.end());
  }
}

void Recorder::endStep() {
  if (recording_ && tickOf(sim_) >= 0 && tickOf(sim_) % sim_.pack.settings.tickRate == 0) {
    recording_->digests[tickOf(sim_)] = digestOf(sim_);
  }
}

std::optional<GameRecording> Recorder::recording() const {
  std::optional<GameRecording> whole = recording_;
  if (whole) {
    whole->end = std::max(tickOf(sim_), 0);
    whole->digests[tickOf(sim_)] = digestOf(sim_);
  }
  return whole;
}

void Recorder::markSave(ByteView saved) {
  if (recording_) {
    saves_[hashBytes(saved)] = tickOf(sim_);
  }
}

bool Recorder::rewindTo(ByteView saved) {
  const auto found = saves_.find(hashBytes(saved));
  if (found == saves_.end() || !recording_) {
    return false;
  }
  const Tick tick = found->second;
  std::erase_if(recording_->steps, [tick](const auto& step) { return step.first >= tick; });
  std::erase_if(recording_->digests, [tick](const auto& digest) { return digest.first > tick; });
  std::erase_if(saves_, [tick](const auto& save) { return save.second > tick; });
  return true;
}

void Recorder::setPast(std::optional<GameRecording> past) {
  const bool isKnown = past && past->pack == sim_.pack.identity && past->behaviors == behaviors_;
  recording_ = isKnown ? std::move(past) : std::nullopt;
  if (recording_) {
    recording_->tickRate = sim_.pack.settings.tickRate;
  }
  saves_.clear();
}

void Recorder::note(std::uint64_t question, GameRecording::Answer answer) {
  const std::lock_guard lock(mutex_);
  if (recording_) {
    recording_->steps[tickOf(sim_)].answers[question] = answer;
  }
}

Replayer::Replayer(Simulation& sim, RecordingPtr recording)
    : sim_(sim), recording_(std::move(recording)) {
  for (const auto& [tick, step] : recording_->steps) {
    steps_.emplace(recording_->tickIn(sim.pack, tick), &step);
  }
  for (const auto& [tick, digest] : recording_->digests) {
    digests_.emplace(recording_->tickIn(sim.pack, tick), digest);
  }
  for (const std::string& name : recording_->behaviors) {
    sim.handlers[name] = [this](const BehaviorCall& call) {
      const GameRecording::Answer* answer = answerTo(questionOf(call));
      return answer != nullptr ? Directive{answer->isDone, answer->velocity}
                               : Directive{.isDone = tickOf(sim_) >= recording_->endIn(sim_.pack)};
    };
  }
  sim.isSightBlocked = [this](Vec3 eye, Vec3 point) {
    return sim_.pack.collisionMesh->blocks(eye, point) !=
           (answerTo(questionOf(eye, point)) != nullptr);
  };
}

void Replayer::startStep() {
  step_ = nullptr;
  for (auto [entry, end] = steps_.equal_range(tickOf(sim_)); entry != end; ++entry) {
    step_ = entry->second;
    for (const Input& input : step_->inputs) {
      if (checkInput(sim_.pack, input)) {
        applyInput(sim_, input);
      } else {
        part();
      }
    }
  }
}

void Replayer::endStep() {
  const auto expected = digests_.find(tickOf(sim_));
  if (expected != digests_.end() && expected->second != digestOf(sim_)) {
    part();
  }
}

void Replayer::part() {
  partedAt_ = std::min(tickOf(sim_), partedAt_.value_or(never));
}

const GameRecording::Answer* Replayer::answerTo(std::uint64_t question) const {
  if (step_ == nullptr) {
    return nullptr;
  }
  const auto found = step_->answers.find(question);
  return found != step_->answers.end() ? &found->second : nullptr;
}

}  // namespace throng
