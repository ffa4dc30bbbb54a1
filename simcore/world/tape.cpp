#include "simcore/world/tape.h"

#include "simcore/state/simulation.h"

namespace throng {
namespace {

Tick tickOf(const Simulation& sim) {
  return sim.tick - sim.preRoll;
}

std::uint64_t questionOf(const BehaviorCall& call) {
  return Hasher().add(call.stage).add(call.agent).addText(call.behavior->id).value();
}

std::uint64_t questionOf(Vec3 eye, Vec3 point) {
  return Hasher().add(eye).add(point).value();
}

}  // namespace

TapeRecorder::TapeRecorder(Simulation& sim) : sim_(sim), recording_({sim.pack.identity, sim.seed}) {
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
      if (isBlocked != sim_.pack.scenery->blocks(eye, point)) {
        note(questionOf(eye, point), {});
      }
      return isBlocked;
    };
  }
}

void TapeRecorder::startStep(std::span<const Input> inputs) {
  if (recording_ && !inputs.empty()) {
    recording_->steps[tickOf(sim_)].inputs.assign(inputs.begin(), inputs.end());
  }
}

void TapeRecorder::endStep() {
  if (recording_ && tickOf(sim_) >= 0 && tickOf(sim_) % sim_.pack.settings.tickRate == 0) {
    recording_->hashes[tickOf(sim_)] = sim_.hash();
  }
}

std::optional<GameRecording> TapeRecorder::recording() const {
  std::optional<GameRecording> whole = recording_;
  if (whole) {
    whole->hashes[tickOf(sim_)] = sim_.hash();
  }
  return whole;
}

void TapeRecorder::setPast(std::optional<GameRecording> past) {
  recording_ = past && past->behaviors == behaviors_ ? std::move(past) : std::nullopt;
}

void TapeRecorder::note(std::uint64_t question, GameRecording::Answer answer) {
  const std::lock_guard lock(mutex_);
  if (recording_) {
    recording_->steps[tickOf(sim_)].answers[question] = answer;
  }
}

TapePlayer::TapePlayer(Simulation& sim, RecordingPtr recording)
    : sim_(sim), recording_(std::move(recording)) {
  sim.seed = recording_->seed;
  for (const std::string& name : recording_->behaviors) {
    sim.handlers[name] = [this](const BehaviorCall& call) {
      const GameRecording::Answer* answer = answerTo(questionOf(call));
      return answer != nullptr ? Directive{answer->isDone, answer->velocity}
                               : Directive{.isDone = tickOf(sim_) >= recording_->end()};
    };
  }
  sim.isSightBlocked = [this](Vec3 eye, Vec3 point) {
    return sim_.pack.scenery->blocks(eye, point) != (answerTo(questionOf(eye, point)) != nullptr);
  };
}

void TapePlayer::startStep() {
  const auto found = recording_->steps.find(tickOf(sim_));
  step_ = found != recording_->steps.end() ? &found->second : nullptr;
  for (const Input& input : step_ != nullptr ? step_->inputs : std::span<const Input>()) {
    if (checkInput(sim_.pack, input)) {
      applyInput(sim_, input);
    }
  }
}

void TapePlayer::endStep() {
  const auto expected = recording_->hashes.find(tickOf(sim_));
  if (expected != recording_->hashes.end() && expected->first < partedAt_.value_or(never) &&
      expected->second != sim_.hash()) {
    partedAt_ = expected->first;
  }
}

const GameRecording::Answer* TapePlayer::answerTo(std::uint64_t question) const {
  if (step_ == nullptr) {
    return nullptr;
  }
  const auto found = step_->answers.find(question);
  return found != step_->answers.end() ? &found->second : nullptr;
}

}  // namespace throng
