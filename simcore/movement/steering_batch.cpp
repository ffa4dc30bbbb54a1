#include "simcore/movement/steering_batch.h"

namespace throng {

void SteeringBatch::add(const Body& body, std::size_t gridEntry, AgentIndex bodyIndex,
                        const NavGraph& graph) {
  const Vec2 here = flat(body.point.position);
  const std::size_t lane = size++;
  position.set(lane, here);
  velocity.set(lane, body.velocity);
  heading.set(lane, body.heading);
  direction.set(lane, body.intent.direction);
  throughDoor.set(lane, body.intent.throughDoor);
  height[lane] = body.point.position.y;
  radius[lane] = body.radius;
  oncoming[lane] = body.oncoming;
  crowding[lane] = body.crowding;
  speed[lane] = body.intent.speed;
  priority[lane] = body.intent.priority;
  urgency[lane] = body.intent.urgency;
  seconds[lane] = body.tuning.seconds;
  topSpeed[lane] = body.tuning.topSpeed;
  hurry[lane] = body.tuning.hurry;
  firmness[lane] = body.tuning.firmness;
  careForOthers[lane] = body.tuning.careForOthers;
  careForPlayers[lane] = body.tuning.careForPlayers;
  agent[lane] = bodyIndex;
  group[lane] = static_cast<std::int32_t>(body.group);
  isSettling[lane] = body.intent.isSettling ? 1 : 0;
  entry[lane] = static_cast<std::int32_t>(gridEntry);
  if (body.movementMode != MovementMode::NavMesh) {
    return;
  }
  for (std::size_t rank = 0; rank < mostWalls && body.nearWalls[rank] != noIndex; ++rank) {
    const NavEdge& edge = graph.edges[body.nearWalls[rank]];
    walls[rank].start.set(lane, edge.start - here);
    walls[rank].end.set(lane, edge.end - here);
    wallCount = std::max(wallCount, rank + 1);
  }
}

void SteeringBatch::writeBack(std::span<Body> bodies) {
  for (std::size_t lane = 0; lane < size; ++lane) {
    Body& body = bodies[agent[lane]];
    body.velocity = velocity.at(lane);
    body.heading = heading.at(lane);
    body.oncoming = oncoming[lane];
    body.crowding = crowding[lane];
  }
  std::fill_n(walls.begin(), wallCount, Wall{});
  wallCount = 0;
  size = 0;
}

}  // namespace throng
