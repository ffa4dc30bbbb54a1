#include "simcore/anim/post_process/crowd_post_process.h"

#include "simcore/anim/post_process/pose_post_process.h"

namespace throng {

CrowdPostProcess::CrowdPostProcess() = default;
CrowdPostProcess::CrowdPostProcess(CrowdPostProcess&& other) noexcept = default;
CrowdPostProcess& CrowdPostProcess::operator=(CrowdPostProcess&& other) noexcept = default;
CrowdPostProcess::~CrowdPostProcess() = default;

void CrowdPostProcess::pose(const PostProcessFrame& frame,
                            std::span<const PostProcessInput> subjects,
                            const ParallelFor& parallelFor) {
  std::erase_if(agents_, [&](const auto& entry) {
    return std::abs(frame.seconds + frame.ahead - entry.second->posedAt()) >
           PosePostProcess::memory;
  });
  posed_.clear();
  std::vector<const AnimatedAgent*> agents;
  agents.reserve(subjects.size());
  for (const PostProcessInput& subject : subjects) {
    const Key key(subject.agent->number, subject.agent->look);
    if (!agents_.contains(key)) {
      agents_.emplace(key, std::make_unique<PosePostProcess>());
    }
    posed_.push_back(agents_.at(key).get());
    agents.push_back(subject.agent);
  }
  const std::vector<float> squeezes = squeezesAmong(agents);
  constexpr std::size_t batch = 24;
  runTasks(parallelFor, (subjects.size() + batch - 1) / batch, [&](std::size_t task) {
    PoseScratch scratch;
    for (std::size_t index = task * batch; index < std::min((task + 1) * batch, subjects.size());
         ++index) {
      const PostProcessInput& subject = subjects[index];
      throng::PostProcessInput input(frame, *subject.agent, subject.request);
      input.squeeze = squeezes[index];
      posed_[index]->pose(input, scratch, subject.matrices);
    }
  });
}

void CrowdPostProcess::forget() {
  agents_.clear();
}

std::optional<Vec3> CrowdPostProcess::eyesOf(const AnimatedAgent& agent) const {
  const auto found = agents_.find({agent.number, agent.look});
  return found != agents_.end() ? found->second->eyes() : std::nullopt;
}

Index CrowdPostProcess::matchedClipOf(const AnimatedAgent& agent) const {
  const auto found = agents_.find({agent.number, agent.look});
  return found != agents_.end() ? found->second->matchedClip() : noIndex;
}

}  // namespace throng
