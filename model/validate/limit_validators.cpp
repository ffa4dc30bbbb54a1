#include <cmath>

#include "model/document/resolve.h"
#include "model/io/limits.h"
#include "model/validate/validators.h"
#include "simcore/base/text.h"
#include "simcore/types/limits.h"

namespace throng::inline model {

Problems checkSizeLimits(const Level& level, const Imports& imports) {
  std::size_t triangles = 0;
  for (const Id& id : level.withRole(role::geometry)) {
    const auto import = imports.find(level.pathOf(effectiveValue(level, id, "file").text()));
    triangles += import != imports.end() && import->second ? (*import->second)->triangleCount() : 0;
  }
  Problems problems;
  const auto hold = [&](std::size_t count, std::size_t most, const char* things) {
    if (count > most) {
      problems.push_back({Severity::Error, "too-large", settingsId,
                          "The level has " + std::to_string(count) + " " + things +
                              ", and the limit is " + std::to_string(most) + "."});
    }
  };
  hold(level.objects.size(), limit::objects, "objects");
  hold(triangles, limit::triangles, "triangles");
  return problems;
}

void checkCrop(ValidationContext& context) {
  if (const std::optional<Bounds>& crop = context.crop) {
    const auto span = [&](int axis) {
      return formatNumber(std::round(crop->low[axis])) + " to " +
             formatNumber(std::round(crop->high[axis]));
    };
    context.problems.push_back(
        {Severity::Warning, "cropped", settingsId,
         "The level is too large to bake whole, so the navmesh covers only x = " + span(0) +
             " and z = " + span(2) +
             ". Check the scale of its meshes, or choose the part with a bounds volume."});
  }
}

void checkHeadcount(ValidationContext& context) {
  const Level& level = context.level;
  const auto numberOf = [&](const Id& id, const char* key) {
    return effectiveValue(level, id, key).number();
  };
  double people = 0;
  for (const Id& id : level.withRole(role::manager)) {
    people = std::max(people, numberOf(id, "maxAgents"));  // Only one manager runs at a time.
  }
  for (const Id& id : level.withRole(role::spawner)) {
    people += numberOf(id, "spawnNum");
  }
  for (const Id& id : level.withRole(role::destination)) {
    people += std::round(numberOf(id, "startFilled") * capacityOf(level, id));
  }
  if (people > mostAgents) {
    context.problems.push_back({Severity::Warning, "too-many-agents", settingsId,
                                "The level asks for up to " + formatNumber(people) +
                                    " people, and no more than " + std::to_string(mostAgents) +
                                    " will be there at once."});
  }
}

}  // namespace throng::inline model
