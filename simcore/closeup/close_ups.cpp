#include "simcore/closeup/close_ups.h"

#include "simcore/closeup/close_up.h"

namespace throng {

CloseUps::CloseUps() = default;
CloseUps::CloseUps(CloseUps&& other) noexcept = default;
CloseUps& CloseUps::operator=(CloseUps&& other) noexcept = default;
CloseUps::~CloseUps() = default;

void CloseUps::pose(const Moment& moment, std::span<const Subject> subjects,
                    const ParallelFor& parallelFor) {
  std::erase_if(agents_, [&](const auto& entry) {
    return std::abs(moment.seconds + moment.ahead - entry.second->posedAt()) > CloseUp::memory;
  });
  posed_.clear();
  for (const Subject& subject : subjects) {
    const Key key(subject.agent->number, subject.agent->look);
    if (!agents_.contains(key)) {
      agents_.emplace(key, std::make_unique<CloseUp>());
    }
    posed_.push_back(agents_.at(key).get());
  }
  constexpr std::size_t batch = 24;
  runTasks(parallelFor, (subjects.size() + batch - 1) / batch, [&](std::size_t task) {
    Workbench bench;
    for (std::size_t index = task * batch; index < std::min((task + 1) * batch, subjects.size());
         ++index) {
      const Subject& subject = subjects[index];
      posed_[index]->pose({moment, *subject.agent, subject.request}, bench, subject.matrices);
    }
  });
}

void CloseUps::forget() {
  agents_.clear();
}

std::optional<Vec3> CloseUps::eyesOf(const AgentView& agent) const {
  const auto found = agents_.find({agent.number, agent.look});
  return found != agents_.end() ? found->second->eyes() : std::nullopt;
}

Index CloseUps::matchedClipOf(const AgentView& agent) const {
  const auto found = agents_.find({agent.number, agent.look});
  return found != agents_.end() ? found->second->matchedClip() : noIndex;
}

}  // namespace throng
