#include "model/document/resolve.h"
#include "model/edit/usual_choices.h"
#include "model/geometry/preview_path.h"
#include "model/validate/validators.h"
#include "simcore/base/text.h"
#include "simcore/nav/seat_places.h"

namespace throng::inline model {
namespace {

void checkStartFill(ValidationContext& context, const Destination& destination) {
  if (destination.slots.empty() && destination.capacity == 0) {
    context.warn("nothing-to-fill", destination.id,
                 "is to start filled, but has no slots and no capacity",
                 settingFix("Start it empty", destination.id, "startFilled", {}));
  } else if (destination.startAgentList.id.empty()) {
    const Id list = crowdListOf(context.level);
    context.warn(
        "nobody-to-spawn", destination.id, "is to start filled, but has no start agent list",
        list.empty()
            ? Fix()
            : settingFix("Use " + context.quote(list), destination.id, "startAgentList", list));
  }
}

void checkSeats(ValidationContext& context, const Destination& destination) {
  constexpr float farthest = 10;
  constexpr float closest = 0.3F;
  std::vector<SeatPlace> seats;
  layOutSeats(*context.navMesh, destination, context.navMesh->snapMarker(destination.position),
              seats);
  for (Index index = 0; index < std::ssize(seats); ++index) {
    const Vec3 position = seats[index].position;
    const std::string name = ": slots[" + std::to_string(index) + "] ";
    if (glm::distance(position, seats[index].approach.position) > farthest) {
      context.warn("slot-out-of-reach", destination.id,
                   name + "is more than 10 m from where people can walk to");
      return;
    }
    if (seats[index].isWalledOff && destination.startFilled == 0) {
      context.warn("slot-out-of-reach", destination.id,
                   name + "is behind a wall, so nobody can take it");
      return;
    }
    for (const Index other : seats[index].neighbors) {
      if (glm::distance(position, seats[other].position) < closest) {
        context.warn("slots-overlap", destination.id,
                     name + "is within 0.3 m of slots[" + std::to_string(other) + "]");
        return;
      }
    }
  }
}

Problem overloadOf(const Level& level, const Destination& destination,
                   const DestinationLoad& load) {
  const Id& id = destination.id;
  Problem problem{Severity::Warning, "overloaded", id,
                  level.object(id)->typeName + " " + inQuotes(level.nameOf(id)) +
                      " cannot keep up: it " + describeLoad(load) + "."};
  const double near = std::ceil(destination.radius + 2);
  const bool isWalkToBlame =
      load.turnoverWithoutWalk > std::min(load.arrivals, 1.3F * load.turnover);
  if (isWalkToBlame && (destination.reserveDistance == 0 || destination.reserveDistance > near)) {
    problem.message += " People hold its room for " + formatNumber(std::round(load.walk)) +
                       " s while they walk to it.";
    problem.fix = settingFix("Reserve room only from " + formatNumber(near) + " m away", id,
                             "reserveDistance", near);
  } else if (destination.slots.empty() && !destination.mustReachExactly) {
    const double enough = std::min(std::ceil(destination.capacity * load.share() * 1.1), 1e6);
    problem.fix =
        settingFix("Raise its capacity to " + formatNumber(enough), id, "capacity", enough);
  }
  return problem;
}

}  // namespace

void checkLinks(ValidationContext& context) {
  if (context.navMesh == nullptr) {
    return;
  }
  for (const Link& link : linksOf(context.level)) {
    if (link.length() < 0.1F) {
      context.warn("link-too-short", link.id, "ends where it starts");
    } else if (linkLanesOf(*context.navMesh, std::span(&link, 1)).empty()) {
      const bool startsWell = context.navMesh->snapMarker(link.position).isValid();
      context.warn("off-navmesh", link.id,
                   std::string(startsWell ? "ends" : "starts") +
                       " more than 2 m from the navmesh, or behind a wall, so nobody can take it");
    }
  }
}

void checkSlots(ValidationContext& context) {
  const Level& level = context.level;
  for (const Id& id : level.withRole(role::destination)) {
    if (effectiveValue(level, id, "startFilled").number() > 0) {
      checkStartFill(context, resolveDestination(level, id));
    }
    if (context.navMesh != nullptr && !level.object(id)->own("slots").list().empty()) {
      checkSeats(context, resolveDestination(level, id));
    }
  }
}

Problems findOverloads(const Level& level, const Forecast& forecast) {
  Problems problems;
  for (const auto& [id, load] : forecast) {
    if (!load.isRelied || load.share() <= 1) {
      continue;
    }
    const Destination destination = resolveDestination(level, id);
    const bool isMeantToFill = 60 * load.turnover < static_cast<float>(destination.capacity);
    if (!isMeantToFill) {
      problems.push_back(overloadOf(level, destination, load));
    }
  }
  return problems;
}

}  // namespace throng::inline model
