#include "simcore/world/draw_list.h"

#include <bit>
#include <numeric>

#include "simcore/anim/agent_mix.h"
#include "simcore/base/axes.h"
#include "simcore/crowd/animation/animation.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/motion/motion.h"

namespace throng {
namespace {

constexpr std::uint32_t unseen = UINT32_MAX;

/// Distances are sorted into bands that are under 1% deep, from half a metre to 32 km.
constexpr std::uint32_t bandShift = 17;
constexpr std::uint32_t bandCount = 32 << (23 - bandShift);

std::uint32_t bandOf(float squaredDistance) {
  constexpr float nearest = 0.25F;
  const auto bits = std::bit_cast<std::uint32_t>(std::max(squaredDistance, nearest)) -
                    std::bit_cast<std::uint32_t>(nearest);
  return std::min(bits >> bandShift, bandCount - 1);
}

/// Returns a radius that holds any agent in any pose, about a point half of it above the feet.
float widestReachOf(const Pack& pack) {
  float reach = 0;
  for (std::size_t index = 0; index < pack.archetypes.size(); ++index) {
    const Archetype& archetype = pack.archetypes[index];
    const AnimSet& animSet = pack.animSets[index];
    const Vec3 scale = glm::max(archetype.meshMinScale3D, archetype.meshMaxScale3D);
    float build = 1;
    for (const Build& each : animSet.wardrobe.builds()) {
      build = std::max(build, each.height);
    }
    reach = std::max(reach, std::max(animSet.rig->height, animSet.rig->length) * build *
                                    std::max({scale.x, scale.y, scale.z}) +
                                std::abs(archetype.groundOffset));
  }
  return reach;
}

/// Gives each row of the agents' table its rank by distance, with a counting sort.
void rankAgents(const Simulation& sim, const DrawRequest& request, DrawList& list) {
  const float reach = widestReachOf(sim.pack);
  list.ranks.resize(sim.agents.rowCount());
  forEachInParallel(sim.parallelFor, list.ranks.size(), [&](std::size_t row) {
    const auto agent = static_cast<AgentIndex>(row);
    const Vec3 middle = positionOf(sim, agent) + Vec3(0, reach / 2, 0);
    const float squaredDistance = glm::dot(middle - request.eye, middle - request.eye);
    const bool isSeen =
        sim.agents.exists(agent) && squaredDistance <= square(request.farthest) &&
        (!request.frustum || request.frustum->touches(middle, reach + request.margin));
    list.ranks[row] = isSeen ? bandOf(squaredDistance) : unseen;
  });
  list.starts.assign(bandCount + 1, 0);
  for (const std::uint32_t band : list.ranks) {
    ++list.starts[std::min(band, bandCount)];
  }
  std::exclusive_scan(list.starts.begin(), list.starts.end(), list.starts.begin(), 0U);
  for (std::uint32_t& rank : list.ranks) {
    rank = rank != unseen ? list.starts[rank]++ : unseen;
  }
}

/// Whether the agent stands or walks on its own feet, and plays nothing else.
bool isPlain(const Simulation& sim, AgentIndex agent) {
  return sim.agents.isAlive(agent) && !actionOf(sim, agent).isActive() &&
         sim.animation->extraClips[agent].named == noIndex && !isCarried(sim, agent) &&
         locomotionOf(sim, agent).style == noIndex && sim.archetypeOf(agent).useAnimGraph &&
         sim.animSetOf(agent).layers.empty() && stanceOf(sim, agent).pitch == 0 &&
         (sim.motion->stumbles.empty() || stumbleOf(sim, agent) == nullptr);
}

/// Whether it stands still or is in full stride, and is not between gaits.
bool hasOneGait(const LocomotionState& gait) {
  return gait.pace < 0.02F ||
         (gait.pace > 0.9F && (gait.running == 0 || gait.running == 1) && gait.stepsForward());
}

void placeRoughly(const Simulation& sim, AgentIndex agent, float ahead, DrawnAgent& drawn) {
  const Stance& stance = stanceOf(sim, agent);
  const Vec2 facing = glm::normalize(stance.facing - perpendicular(stance.facing) *
                                                         glm::radians(stance.turnRate * ahead));
  const Vec3 scale = sim.scaleOf(agent);
  drawn.axes = {atHeight(-perpendicular(facing) * scale.x, 0), Vec3(0, scale.y, 0),
                atHeight(facing * scale.z, 0)};
  drawn.position = feetOf(sim, agent) + atHeight(bodyOf(sim, agent).velocity * ahead, 0);
  drawn.isTaken = false;
}

void animateRoughly(const Simulation& sim, AgentIndex agent, float ahead, DrawnAgent& drawn) {
  const Identity& identity = sim.identityOf(agent);
  drawn.clips[0] = roughClipOf(sim.animSetOf(agent), locomotionOf(sim, agent), identity.look,
                               sim.secondsSince(identity.spawnedAt), ahead);
  drawn.clips[1] = {drawn.clips[0].clip, drawn.clips[0].time, 0};
}

void drawExactly(const Simulation& sim, AgentIndex agent, float ahead, DrawnAgent& drawn) {
  AnimatedAgent view;
  viewAnimation(sim, agent, view);
  const Mix mix = mixOf(sim.pack.animAssets, view, ahead);
  const glm::mat3 turn =
      glm::mat3_cast(rotationOf({view.pitch, view.yaw + view.turnRate * ahead, 0}));
  drawn.axes = {turn[0] * view.scale.x, turn[1] * view.scale.y, turn[2] * view.scale.z};
  drawn.isTaken = isTaken(sim, agent);
  drawn.position = view.position + atHeight(view.velocity * ahead, 0) +
                   drawn.axes * atHeight(drawn.isTaken ? Vec2(0) : mix.shift, 0);
  auto& [first, second] = drawn.clips = {};
  for (const Layer& layer : mix.layers()) {
    const float share = layer.mask.empty() ? mix.shareOf(layer) : 0;
    for (const ClipTime& clip : layer.clips) {
      if (const ClipTime weighed{clip.clip, clip.time, clip.weight * share};
          weighed.weight > first.weight) {
        second = std::exchange(first, weighed);
      } else if (weighed.weight > second.weight) {
        second = weighed;
      }
    }
  }
  const float blend = second.weight > 0 ? second.weight / (first.weight + second.weight) : 0;
  second = blend > 0 ? second : first;
  first.weight = 1 - blend;
  second.weight = blend;
}

/// Gathers a few agents at a time. The work is split into short loops, which let the processor
/// overlap several agents.
class Drawer {
 public:
  Drawer(const Simulation& sim, const DrawRequest& request) : sim_(sim), request_(request) {}

  void add(AgentIndex agent, std::uint32_t rank, std::uint32_t lod) {
    DrawnAgent& drawn = drawn_[count_];
    drawn.id = sim_.agents.idOf(agent);
    drawn.rank = rank;
    drawn.archetype = sim_.identityOf(agent).archetype;
    drawn.look = sim_.identityOf(agent).look;
    drawn.lod = lod;
    if ((lod == 2 || (lod == 1 && hasOneGait(locomotionOf(sim_, agent)))) && isPlain(sim_, agent)) {
      rough_[roughCount_++] = {agent, &drawn};
    } else {
      drawExactly(sim_, agent, request_.ahead, drawn);
    }
    if (++count_ == capacity) {
      flush();
    }
  }

  void flush() {
    const auto rough = std::span(rough_).first(std::exchange(roughCount_, 0));
    for (const auto& [agent, drawn] : rough) {
      placeRoughly(sim_, agent, request_.ahead, *drawn);
    }
    for (const auto& [agent, drawn] : rough) {
      animateRoughly(sim_, agent, request_.ahead, *drawn);
    }
    request_.put(std::span(drawn_).first(std::exchange(count_, 0)));
  }

 private:
  static constexpr std::size_t capacity = 32;

  const Simulation& sim_;
  const DrawRequest& request_;
  std::array<DrawnAgent, capacity> drawn_;
  std::array<std::pair<AgentIndex, DrawnAgent*>, capacity> rough_;
  std::size_t count_ = 0;
  std::size_t roughCount_ = 0;
};

}  // namespace

std::size_t fillDrawList(const Simulation& sim, const DrawRequest& request, DrawList& list) {
  rankAgents(sim, request, list);
  // After the sort, each band's start has moved on to its end.
  std::array<std::size_t, DrawRequest::lodCount - 1> lodEnds{};
  for (std::size_t lod = 0, taken = 0; lod < lodEnds.size(); ++lod) {
    const std::size_t near = list.starts[bandOf(square(request.lodDistances[lod]))];
    lodEnds[lod] = taken += std::min(near - std::min(near, taken), request.lodBudgets[lod]);
  }
  const std::size_t most = std::min<std::size_t>(request.most, unseen);
  forEachBatch(sim.parallelFor, list.ranks.size(), [&](std::size_t first, std::size_t end) {
    Drawer drawer(sim, request);
    for (std::size_t row = first; row < end; ++row) {
      if (const std::uint32_t rank = list.ranks[row]; rank < most) {
        const auto lod = std::ranges::count_if(lodEnds, [&](std::size_t at) { return rank >= at; });
        drawer.add(static_cast<AgentIndex>(row), rank, static_cast<std::uint32_t>(lod));
      }
    }
    drawer.flush();
  });
  return list.starts.back();
}

}  // namespace throng
