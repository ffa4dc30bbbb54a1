#include "simcore/anim/agent_mix.h"
#include "simcore/api/hosted_world.h"

using namespace throng;
using namespace throng::api;

namespace {

static_assert(static_cast<int>(PostProcessStep::Cover) == THRONG_STEP_COVER);

/// Returns the index of each agent's first matrix, followed by the total number of matrices.
std::vector<std::size_t> firstMatricesOf(HostedWorld& hosted, std::span<const ThrongAgent> agents) {
  const Pack& pack = hosted.world().pack();
  if (!pack.rigs->hasClipData()) {
    throw Failure{THRONG_NOT_FOUND, "the pack was exported without clip data"};
  }
  std::vector<std::size_t> firsts = {0};
  for (const ThrongAgent agent : agents) {
    firsts.push_back(firsts.back() + pack.animSets[hosted.view(agent).archetype].rig->bones.size());
  }
  return firsts;
}

void pose(HostedWorld& hosted, std::span<const ThrongAgent> agents, float ahead,
          std::span<const std::size_t> firsts, const Output<ThrongMatrix>& output) {
  const Pack& pack = hosted.level();
  forEachBatch(hosted.parallelFor(), agents.size(), [&](std::size_t first, std::size_t end) {
    PoseBlender blender;
    std::vector<BoneMatrix> matrices;
    for (std::size_t index = first; index < end; ++index) {
      const AgentView agent = hosted.view(agents[index]);
      matrices.resize(firsts[index + 1] - firsts[index]);
      Mix mix = mixOf(pack.animAssets, agent, ahead);
      mix.shift = Vec2(0);
      blender.pose(*pack.animSets[agent.archetype].rig, mix, matrices);
      for (std::size_t bone = 0; bone < matrices.size(); ++bone) {
        output.set(firsts[index] + bone, toHost(hosted.axes().modelMatrix(matrices[bone])));
      }
    }
  });
}

PostProcessRequest requestOf(const Axes& axes, const ThrongCloseUp& theirs) {
  const Vec3 aim = fromHost(theirs.aim);
  require(theirs.distance >= 0 && theirs.cover_height >= 0 && theirs.aim_smoothing <= 1000 &&
              std::isfinite(glm::length(aim)),
          "a close-up needs a finite aim, a smoothing of 1000 s at most, and a distance and a "
          "cover height of 0 or more");
  const auto unlessZero = [](bool isGiven, auto value) {
    return isGiven ? std::optional(value) : std::nullopt;
  };
  return {.distance = theirs.distance / axes.unit,
          .skipped = theirs.skipped,
          .aim = unlessZero(aim != Vec3(0), axes.ownPoint(aim)),
          .aimSmoothing = unlessZero(theirs.aim_smoothing != 0, theirs.aim_smoothing),
          .coverHeight = unlessZero(theirs.cover_height != 0, theirs.cover_height / axes.unit),
          .isFirstPerson = theirs.is_first_person != 0,
          .keepsShift = false};
}

void poseCloseUps(HostedWorld& hosted, std::span<const ThrongAgent> agents,
                  std::span<const PostProcessRequest> requests, float ahead,
                  std::span<const std::size_t> firsts, const Output<ThrongMatrix>& output) {
  std::vector<AgentView> views(agents.size());
  std::vector<BoneMatrix> matrices(firsts.back());
  std::vector<CrowdPostProcess::PostProcessInput> subjects;
  subjects.reserve(agents.size());
  for (std::size_t index = 0; index < agents.size(); ++index) {
    views[index] = hosted.view(agents[index]);
    subjects.push_back(
        {&views[index], requests[index],
         std::span(matrices).subspan(firsts[index], firsts[index + 1] - firsts[index])});
  }
  const World& world = hosted.world();
  hosted.postProcess.pose({world.pack().animAssets, world.players(), world.seconds(), ahead},
                          subjects, hosted.parallelFor());
  for (std::size_t index = 0; index < matrices.size(); ++index) {
    output.set(index, toHost(hosted.axes().modelMatrix(matrices[index])));
  }
}

bool hasRepeats(std::vector<ThrongAgent> agents) {
  std::ranges::sort(agents);
  return std::ranges::adjacent_find(agents) != agents.end();
}

}  // namespace

ThrongStatus throng_world_poses(ThrongWorld world, float ahead, const ThrongAgent* agents,
                                size_t agent_count, ThrongMatrix* matrices, size_t capacity,
                                size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    checkAhead(ahead);
    require(agents != nullptr || agent_count == 0, "agents is null");
    Output output(matrices, sizeof *matrices, capacity, count);
    const auto firsts = firstMatricesOf(hosted, {agents, agent_count});
    if (output.resize(firsts.back()) == firsts.back()) {
      pose(hosted, {agents, agent_count}, ahead, firsts, output);
    }
  });
}

ThrongStatus throng_world_close_ups(ThrongWorld world, float ahead, const ThrongCloseUp* close_ups,
                                    size_t size, size_t close_up_count, ThrongMatrix* matrices,
                                    size_t capacity, size_t* count) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    checkAhead(ahead);
    Output output(matrices, sizeof *matrices, capacity, count);
    std::vector<ThrongAgent> agents;
    std::vector<PostProcessRequest> requests;
    for (std::size_t index = 0; index < close_up_count; ++index) {
      const ThrongCloseUp theirs = read(&given(close_ups, "close_ups"), size, index);
      agents.push_back(theirs.agent);
      requests.push_back(requestOf(hosted.axes(), theirs));
    }
    require(!hasRepeats(agents), "an agent is listed twice");
    const auto firsts = firstMatricesOf(hosted, agents);
    if (output.resize(firsts.back()) == firsts.back()) {
      poseCloseUps(hosted, agents, requests, ahead, firsts, output);
    }
  });
}

ThrongStatus throng_world_eyes(ThrongWorld world, ThrongAgent agent, ThrongVec3* eyes) {
  return withWorld(__func__, world, [&](HostedWorld& hosted) {
    ThrongVec3& result = given(eyes, "eyes");
    const auto own = hosted.postProcess.eyesOf(hosted.view(agent));
    if (!own) {
      throw Failure{THRONG_NOT_FOUND, "the agent is no humanoid, or has had no close-up lately"};
    }
    result = toHost(hosted.axes().modelPoint(*own));
  });
}
