#include "tests/bench/detour_crowd/detour_walkers.h"

#include <DetourCrowd.h>
#include <DetourNavMeshQuery.h>
#include <glm/gtc/type_ptr.hpp>

#include "simcore/crowd/destinations/destinations.h"
#include "simcore/crowd/motion/motion.h"
#include "tests/bench/navmesh/detour_tiles.h"

namespace throng::bench {
namespace {

/// The level's navmesh, in the system's Detour, which is the one that DetourCrowd links.
std::shared_ptr<const dtNavMesh> detourMeshOf(const Compilation& level) {
  const DetourTiles tiles = detourTilesOf(level);
  dtNavMeshParams params{};
  std::memcpy(&params, tiles.params.data(), std::min(sizeof params, tiles.params.size()));
  const auto mesh = std::make_shared<dtNavMesh>();
  bool isWhole = dtStatusSucceed(mesh->init(&params));
  for (const Bytes& tile : tiles.tiles) {
    auto* copy = static_cast<unsigned char*>(dtAlloc(tile.size(), DT_ALLOC_PERM));
    std::ranges::copy(tile, copy);
    isWhole &= dtStatusSucceed(
        mesh->addTile(copy, static_cast<int>(tile.size()), DT_TILE_FREE_DATA, 0, nullptr));
  }
  if (!isWhole) {
    qFatal("The system's Detour does not take the runtime's tiles");
  }
  return mesh;
}

class DetourWalkers : public test::Walkers {
 public:
  DetourWalkers(const Compilation& level, std::uint64_t seed)
      : pack_(level.pack), mesh_(detourMeshOf(level)), random_(seed) {
    World world(pack_, {seed});
    while (world.tick() < 10) {
      world.step();
    }
    const Simulation& sim = world.internals();
    // It only reads the mesh.
    crowd_.init(world.livingCount(), 0.2F, const_cast<dtNavMesh*>(mesh_.get()));
    dtObstacleAvoidanceParams medium = *crowd_.getObstacleAvoidanceParams(0);
    medium.velBias = 0.5F;
    medium.adaptiveDivs = 5;
    medium.adaptiveRings = 2;
    medium.adaptiveDepth = 2;
    crowd_.setObstacleAvoidanceParams(0, &medium);
    for (const AgentIndex agent : sim.agents.living()) {
      add(throng::positionOf(sim, agent), 1.34F * sim.identityOf(agent).briskness);
      send(static_cast<int>(trips_.size()) - 1, goalOf(sim, agent).destination,
           targetOf(sim, agent).spot.position);
    }
  }

  void step() override {
    crowd_.update(1.0F / 30, nullptr);
    for (int index = 0; index < std::ssize(trips_); ++index) {
      const Trip& trip = trips_[index];
      if (trip.destination != noIndex &&
          lengthSquared(flat(positionOf(index) - trip.spot)) < square(trip.reach)) {
        arrive(index);
      }
    }
  }

  void list(std::vector<test::Walker>& walkers) const override {
    walkers.clear();
    for (int index = 0; index < std::ssize(trips_); ++index) {
      if (trips_[index].destination != noIndex) {
        walkers.push_back({static_cast<std::uint32_t>(index), positionOf(index)});
      }
    }
  }

 private:
  struct Trip {
    const dtCrowdAgent* agent;
    Index destination = noIndex;
    Vec3 spot{0};
    float reach = 0;
  };

  Vec3 positionOf(int index) const { return glm::make_vec3(trips_[index].agent->npos); }

  void add(Vec3 position, float pace) {
    constexpr float radius = 0.2F;
    const dtCrowdAgentParams parameters{
        .radius = radius,
        .height = 1.8F,
        .maxAcceleration = 8,
        .maxSpeed = pace,
        .collisionQueryRange = radius * 12,
        .pathOptimizationRange = radius * 30,
        .separationWeight = 2,
        .updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO |
                       DT_CROWD_OBSTACLE_AVOIDANCE};
    trips_.push_back({crowd_.getAgent(crowd_.addAgent(&position.x, &parameters))});
  }

  void send(int index, Index destination, Vec3 spot) {
    Trip& trip = trips_[index];
    dtPolyRef polygon = 0;
    const Vec3 reach(8, 2, 8);
    crowd_.getNavMeshQuery()->findNearestPoly(&spot.x, &reach.x, crowd_.getFilter(0), &polygon,
                                              &trip.spot.x);
    crowd_.requestMoveTarget(index, polygon, &trip.spot.x);
    trip.destination = destination;
    trip.reach = std::max(0.8F, pack_->destinations.at(destination).radius / 2);
  }

  void arrive(int index) {
    const std::vector<Reference>& ways =
        pack_->destinations[trips_[index].destination].nextDestinations;
    if (ways.empty()) {
      crowd_.removeAgent(index);
      trips_[index].destination = noIndex;
      return;
    }
    const Index next = ways[random_.bits() % ways.size()].index;
    const Destination& destination = pack_->destinations[next];
    send(index, next, destination.position + atHeight(random_.inDisc(destination.radius), 0));
  }

  PackPtr pack_;
  std::shared_ptr<const dtNavMesh> mesh_;
  Random random_;
  dtCrowd crowd_;
  std::vector<Trip> trips_;
};

}  // namespace

std::unique_ptr<test::Walkers> startDetourCrowd(const Compilation& level, std::uint64_t seed) {
  return std::make_unique<DetourWalkers>(level, seed);
}

}  // namespace throng::bench
