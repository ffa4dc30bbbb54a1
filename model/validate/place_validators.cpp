#include "model/document/resolve.h"
#include "model/geometry/way.h"
#include "model/validate/validators.h"
#include "simcore/base/text.h"
#include "simcore/state/seating.h"

namespace throng {
namespace {

void checkStartFill(Inspection& inspection, const Destination& destination) {
  if (destination.slots.empty() && destination.capacity == 0) {
    inspection.warn("nothing-to-fill", destination.id,
                    "is to start filled, but has no slots and no capacity",
                    settingFix("Start it empty", destination.id, "startFilled", {}));
  } else if (destination.startAgentList.id.empty()) {
    const Ids lists = inspection.level.withRole(role::agentList);
    inspection.warn("nobody-to-spawn", destination.id,
                    "is to start filled, but has no start agent list",
                    lists.empty() ? Fix()
                                  : settingFix("Use " + inspection.quote(lists.front()),
                                               destination.id, "startAgentList", lists.front()));
  }
}

void checkSeats(Inspection& inspection, const Destination& destination) {
  constexpr float farthest = 10;
  constexpr float closest = 0.3F;
  std::vector<SeatPlace> seats;
  layOutSeats(*inspection.navMesh, destination, inspection.navMesh->snap(destination.position),
              seats);
  for (Index index = 0; index < std::ssize(seats); ++index) {
    const Vec3 position = seats[index].position;
    const std::string name = ": slots[" + std::to_string(index) + "] ";
    if (glm::distance(position, seats[index].approach.position) > farthest) {
      inspection.warn("slot-out-of-reach", destination.id,
                      name + "is more than 10 m from where people can walk to");
      return;
    }
    for (const Index other : seats[index].neighbors) {
      if (glm::distance(position, seats[other].position) < closest) {
        inspection.warn("slots-overlap", destination.id,
                        name + "is within 0.3 m of slots[" + std::to_string(other) + "]");
        return;
      }
    }
  }
}

}  // namespace

void checkLinks(Inspection& inspection) {
  if (inspection.navMesh == nullptr) {
    return;
  }
  for (const Link& link : passagesOf(inspection.level)) {
    if (link.length() < 0.1F) {
      inspection.warn("link-too-short", link.id, "ends where it starts");
    } else if (transitsOf(*inspection.navMesh, std::span(&link, 1)).empty()) {
      const bool startsWell = inspection.navMesh->snap(link.position).isValid();
      inspection.warn("off-navmesh", link.id,
                      std::string(startsWell ? "ends" : "starts") +
                          " more than 2 m from the navmesh, so nobody can take it");
    }
  }
}

void checkSlots(Inspection& inspection) {
  const Level& level = inspection.level;
  for (const Id& id : level.withRole(role::destination)) {
    if (effectiveValue(level, id, "startFilled").number() > 0) {
      checkStartFill(inspection, resolveDestination(level, id));
    }
    if (inspection.navMesh != nullptr && !level.object(id)->own("slots").list().empty()) {
      checkSeats(inspection, resolveDestination(level, id));
    }
  }
}

Problems findOverloads(const Level& level, const Forecast& forecast) {
  Problems problems;
  for (const auto& [id, load] : forecast) {
    if (load.isRelied && load.share() > 1) {
      const Destination destination = resolveDestination(level, id);
      const bool isMeantToFill = 60 * load.turnover < static_cast<float>(destination.capacity);
      if (isMeantToFill) {
        continue;
      }
      const double enough = std::min(std::ceil(destination.capacity * load.share() * 1.1), 1e6);
      const bool canGrow = destination.slots.empty() && !destination.mustReachExactly;
      problems.push_back({Severity::Warning, "overloaded", id,
                          level.object(id)->typeName + " " + inQuotes(level.nameOf(id)) +
                              " cannot keep up: it " + describeLoad(load) + ".",
                          canGrow ? settingFix("Raise its capacity to " + formatNumber(enough), id,
                                               "capacity", enough)
                                  : Fix()});
    }
  }
  return problems;
}

}  // namespace throng
