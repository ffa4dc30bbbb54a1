#include "model/edit/queue_edits.h"

#include "model/document/resolve.h"
#include "model/edit/naming.h"
#include "model/edit/objects.h"
#include "simcore/types/objects/queue_point.h"

namespace throng::inline model {

std::vector<Vec3> spaceEvenly(std::span<const Vec3> stroke, Vec3 front, float gap) {
  constexpr float fineness = 0.002F;
  constexpr std::size_t mostSpots = 500;
  std::vector<Vec3> spots;
  for (std::size_t end = 1; end < stroke.size(); ++end) {
    const float length = glm::distance(stroke[end - 1], stroke[end]);
    const auto steps = static_cast<int>(std::min(length / fineness, 1e5F)) + 1;
    for (int step = 0; step <= steps && spots.size() < mostSpots; ++step) {
      const Vec3 point = glm::mix(stroke[end - 1], stroke[end],
                                  static_cast<float>(step) / static_cast<float>(steps));
      if (glm::distance(flat(point), flat(front)) >= gap) {
        spots.push_back(front = point);
        gap = queueSpacing;
      }
    }
  }
  return spots;
}

Ids withQueues(const Level& level, Ids ids) {
  std::set<Id> seen(ids.begin(), ids.end());
  for (const Id& id : Ids(ids)) {
    std::ranges::copy_if(queueOf(level, id), std::back_inserter(ids),
                         [&](const Id& point) { return seen.insert(point).second; });
  }
  return ids;
}

Ids extendQueue(Transaction& edit, const Id& destination, std::span<const Vec3> spots) {
  Namer namer(edit.level());
  Ids queue = queueOf(edit.level(), destination);
  Ids added;
  for (const Vec3 spot : spots) {
    added.push_back(edit.add(QueuePoint::typeName,
                             {{"name", namer.numbered(edit.level().nameOf(destination) + " queue")},
                              {"position", positionValue(spot)}}));
    edit.set(queue.empty() ? destination : queue.back(),
             queue.empty() ? "queueHead" : "nextQueuePosition", added.back());
    queue.push_back(added.back());
  }
  if (!added.empty() && capacityOf(edit.level(), destination) == 0) {
    edit.set(destination, "capacity", 1);
  }
  return added;
}

}  // namespace throng::inline model
