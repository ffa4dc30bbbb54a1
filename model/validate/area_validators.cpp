#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "model/validate/validators.h"
#include "simcore/base/text.h"
#include "simcore/nav/area_ground.h"
#include "simcore/types/objects/agent_list.h"
#include "simcore/types/objects/area.h"

namespace throng::inline model {
namespace {

void checkGround(ValidationContext& context, const Area& area) {
  constexpr float mostPeopleASquareMetre = 1.5F;
  const float squareMetres =
      AreaGround(*context.navMesh, context.navMesh->graph(), area).squareMetres();
  if (squareMetres == 0) {
    context.warn("off-navmesh", area.id,
                 "has no ground to walk on within its outline and its height");
  } else if (static_cast<float>(area.population) > mostPeopleASquareMetre * squareMetres) {
    const double fitting = std::ceil(squareMetres / 2);
    context.warn("overfull-area", area.id,
                 "has " + formatNumber(std::round(squareMetres)) +
                     " m² of ground, which is too little for " + std::to_string(area.population) +
                     " people to stroll on",
                 settingFix("Lower its population to " + formatNumber(fitting), area.id,
                            "population", fitting));
  }
}

}  // namespace

void checkAreas(ValidationContext& context) {
  const Level& level = context.level;
  for (const auto& [id, record] : level.objects) {
    const std::size_t corners = record->own("points").list().size();
    const bool hasOutline = record->typeName == Area::typeName || record->hasRole(role::volume);
    if (hasOutline && corners > 0 && corners < 3) {
      context.warn("bad-outline", id, "has fewer than three points, so they are not used",
                   settingFix("Remove them", id, "points", {}));
    }
    if (record->typeName != Area::typeName) {
      continue;
    }
    const auto area = resolve<Area>(level, id);
    if (area.population > 0 && level.withRole(role::agentList).empty()) {
      context.warn("nobody-to-spawn", id, "has a population, but the level has no agent list",
                   {"Add one", [](Transaction& edit) { createObject(edit, AgentList::typeName); }});
    }
    if (context.navMesh != nullptr) {
      checkGround(context, area);
    }
  }
}

}  // namespace throng::inline model
