#include "simcore/world/recorder.h"

#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/motion/motion.h"
#include "simcore/crowd/players/players.h"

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

std::uint64_t exportedIdentityOf(const Pack& pack) {
  return pack.original ? pack.original->identity : pack.identity;
}

/// Returns null if the recording's copy is damaged. A game's pack may have no clip data, so the
/// last pack's rigs are used where they make the same run.
PackPtr loadEarlierPack(const GameRecording::EarlierPacks& earlier,
                        const GameRecording::EarlierPacks::Reload& reload, const PackPtr& last) {
  std::vector<SectionPtr> sections;
  for (const std::uint64_t hash : reload.sections) {
    const auto found = earlier.sections.find(hash);
    if (found == earlier.sections.end() || sections.size() == last->sections.size()) {
      return nullptr;
    }
    sections.push_back(
        std::make_shared<Section>(last->sections[sections.size()]->kind, found->second));
  }
  sections.push_back(last->sections.back());
  auto pack = loadSections(sections, *last);
  if (!pack || (*pack)->identity != reload.identity) {
    sections.pop_back();
    pack = loadSections(sections, *last);
  }
  return pack && (*pack)->settings.tickRate == last->settings.tickRate ? *pack : nullptr;
}

}  // namespace

Recorder::Recorder(Simulation& sim)
    : sim_(&sim), recording_({sim.pack.identity, sim.seed, sim.pack.settings.tickRate}) {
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
      if (isBlocked != sim_->pack.collisionMesh->blocks(eye, point)) {
        note(questionOf(eye, point), {});
      }
      return isBlocked;
    };
  }
}

void Recorder::noteReload(const Pack& before, const Pack& after) {
  saves_.clear();
  if (!recording_) {
    return;
  }
  recording_->pack = after.identity;
  auto& reload = recording_->earlier.reloads.emplace_back(
      GameRecording::EarlierPacks::Reload{tickOf(*sim_), before.identity});
  for (const SectionPtr& section : before.sections) {
    reload.sections.push_back(section->hash);
    if (storedSections_.insert(section->hash).second) {
      recording_->earlier.sections[section->hash] = section->bytes;
    }
  }
  reloadedAt_ = tickOf(*sim_);
}

// A game gives its players and obstacles in every tick, and few of them change.
void Recorder::startStep(std::span<const Input> inputs) {
  if (!recording_) {
    return;
  }
  std::vector<Input> kept;
  std::span<const Obstacle> obstacles = sim_->obstacles->given;
  std::span<const PlayerState> players =
      sim_->players->areFromGame ? playersOf(*sim_) : std::span<const PlayerState>();
  for (const Input& given : inputs) {
    if (const auto* setObstacles = std::get_if<input::SetObstacles>(&given)) {
      if (!std::ranges::equal(obstacles, setObstacles->obstacles)) {
        kept.emplace_back(input::ChangeObstacles::between(obstacles, setObstacles->obstacles));
      }
      obstacles = setObstacles->obstacles;
    } else if (const auto* setPlayers = std::get_if<input::SetPlayers>(&given)) {
      if (!std::ranges::equal(std::exchange(players, setPlayers->players), setPlayers->players) ||
          players.empty()) {
        kept.push_back(given);
      }
    } else {
      kept.push_back(given);
    }
  }
  if (!kept.empty()) {
    recording_->steps[tickOf(*sim_)].inputs = std::move(kept);
  }
}

void Recorder::dropPiece() {
  start_ = tickOf(*sim_);
  recording_->steps.clear();
  recording_->digests.clear();
  recording_->earlier = {};
}

void Recorder::endStep() {
  if (recording_ && tickOf(*sim_) >= 0 && tickOf(*sim_) % sim_->pack.settings.tickRate == 0) {
    recording_->digests[tickOf(*sim_)] = digestOf(*sim_);
  }
}

std::optional<GameRecording> Recorder::recording() const {
  std::optional<GameRecording> whole = recording_;
  if (whole) {
    whole->end = std::max(tickOf(*sim_), 0);
    // A replay reloads as its next step starts, so it never has the state between the two.
    if (reloadedAt_ != tickOf(*sim_)) {
      whole->digests[tickOf(*sim_)] = digestOf(*sim_);
    }
  }
  return whole;
}

void Recorder::markSave(ByteView saved) {
  if (recording_) {
    saves_[hashBytes(saved)] = tickOf(*sim_);
  }
}

bool Recorder::rewindTo(ByteView saved) {
  const auto found = saves_.find(hashBytes(saved));
  if (found == saves_.end() || !recording_) {
    return false;
  }
  const Tick tick = found->second;
  recording_->cutAt(tick);
  start_ = std::min(start_, tick);
  std::erase_if(saves_, [tick](const auto& save) { return save.second > tick; });
  return true;
}

void Recorder::setPast(std::optional<GameRecording> past) {
  const bool isKnown =
      past && past->pack == exportedIdentityOf(sim_->pack) && past->behaviors == behaviors_;
  recording_ = isKnown ? std::move(past) : std::nullopt;
  if (recording_) {
    recording_->tickRate = sim_->pack.settings.tickRate;
  }
  saves_.clear();
  storedSections_.clear();
  start_ = -never;
}

void Recorder::note(std::uint64_t question, GameRecording::Answer answer) {
  const std::lock_guard lock(mutex_);
  if (recording_) {
    recording_->steps[tickOf(*sim_)].answers[question] = answer;
  }
}

Replayer::Replayer(const PackPtr& last, RecordingPtr recording)
    : firstPack_(last), recording_(std::move(recording)) {
  for (const auto& [tick, step] : recording_->steps) {
    steps_.emplace(recording_->tickIn(*last, tick), &step);
  }
  for (const auto& [tick, digest] : recording_->digests) {
    digests_.emplace(recording_->tickIn(*last, tick), digest);
  }
  // Each pack lasts until its reload. One that cannot be loaded gives way to the next at once.
  for (const auto& reload : recording_->earlier.reloads | std::views::reverse) {
    if (PackPtr before = loadEarlierPack(recording_->earlier, reload, last)) {
      reloads_.emplace_hint(reloads_.begin(), reload.tick,
                            std::exchange(firstPack_, std::move(before)));
    }
  }
}

std::vector<PackPtr> Replayer::reloadsDue() const {
  std::vector<PackPtr> packs;
  for (auto [entry, end] = reloads_.equal_range(tickOf(*sim_)); entry != end; ++entry) {
    packs.push_back(entry->second);
  }
  return packs;
}

void Replayer::follow(Simulation& sim) {
  sim_ = &sim;
  for (const std::string& name : recording_->behaviors) {
    sim.handlers[name] = [this](const BehaviorCall& call) {
      const GameRecording::Answer* answer = answerTo(questionOf(call));
      return answer != nullptr
                 ? Directive{answer->isDone, answer->velocity}
                 : Directive{.isDone = tickOf(*sim_) >= recording_->endIn(sim_->pack)};
    };
  }
  sim.isSightBlocked = [this](Vec3 eye, Vec3 point) {
    return sim_->pack.collisionMesh->blocks(eye, point) !=
           (answerTo(questionOf(eye, point)) != nullptr);
  };
}

std::vector<Input> Replayer::startStep() {
  std::vector<Input> inputs;
  step_ = nullptr;
  for (auto [entry, end] = steps_.equal_range(tickOf(*sim_)); entry != end; ++entry) {
    step_ = entry->second;
    for (const Input& input : step_->inputs) {
      // Throng 0.1 took events that a level does not have, to no effect.
      if (std::holds_alternative<input::GameEvent>(input) ||
          checkInput(sim_->pack, input, inputs)) {
        inputs.push_back(input);
      } else {
        part();
      }
    }
  }
  return inputs;
}

void Replayer::endStep() {
  const auto expected = digests_.find(tickOf(*sim_));
  if (expected != digests_.end() && expected->second != digestOf(*sim_)) {
    part();
  }
}

void Replayer::part() {
  partedAt_ = std::min(tickOf(*sim_), partedAt_.value_or(never));
}

const GameRecording::Answer* Replayer::answerTo(std::uint64_t question) const {
  if (step_ == nullptr) {
    return nullptr;
  }
  const auto found = step_->answers.find(question);
  return found != step_->answers.end() ? &found->second : nullptr;
}

}  // namespace throng
