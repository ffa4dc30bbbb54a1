#include "model/document/resolve.h"
#include "model/validate/spelling.h"
#include "model/validate/validators.h"
#include "simcore/anim/condition.h"
#include "simcore/anim/humanoid_map.h"
#include "simcore/base/text.h"
#include "simcore/types/objects/archetype.h"

namespace throng::inline model {
namespace {

void reportParameter(ValidationContext& context, const AnimGraph& graph, const std::string& name) {
  std::vector<std::string> known(AnimGraph::builtInParameters.begin(),
                                 AnimGraph::builtInParameters.end());
  std::ranges::transform(graph.parameters, std::back_inserter(known), &GraphParameter::name);
  context.warn("missing-parameter", graph.id,
               ": there is no parameter called " + inQuotes(name) + suggestSpelling(name, known));
}

void checkCondition(ValidationContext& context, const AnimGraph& graph, const std::string& text) {
  const auto fault = Condition(text, graph).fault();
  if (fault && fault->isUnknownName && fault->text.find(' ') == std::string::npos) {
    reportParameter(context, graph, fault->text);
  } else if (fault) {
    context.warn("bad-condition", graph.id,
                 ": " + inQuotes(text) +
                     " never holds, because it is not like \"speed > 1 and not isPanicked\"");
  }
}

void checkStates(ValidationContext& context, const AnimGraph& graph) {
  std::vector<std::string> names;
  for (const AnimState& state : graph.states) {
    if (std::ranges::count(names, state.name) > 0) {
      context.warn("duplicate-state", graph.id, "has two states called " + inQuotes(state.name));
    }
    names.push_back(state.name);
    for (const StateClip& row : state.clips) {
      checkCondition(context, graph, row.when);
    }
  }
  for (const AnimTransition& transition : graph.transitions) {
    for (const std::string& name :
         {transition.from.empty() ? transition.to : transition.from, transition.to}) {
      if (std::ranges::count(names, name) == 0) {
        context.warn("missing-state", graph.id,
                     ": there is no state called " + inQuotes(name) + suggestSpelling(name, names));
        break;
      }
    }
    checkCondition(context, graph, transition.when);
  }
  const Level& level = context.level;
  const auto playsStates = [&](const Id& id) {
    return effectiveValue(level, id, "mode") == Value("stateMachine");
  };
  if (!names.empty() && std::ranges::none_of(level.withRole(role::locomotion), playsStates)) {
    context.warn("never-used", graph.id, "has states, but no locomotion has the mode stateMachine");
  }
}

}  // namespace

void checkGraphs(ValidationContext& context) {
  for (const Id& id : context.level.withRole(role::graph)) {
    const auto graph = resolve<AnimGraph>(context.level, id);
    if (std::max(graph.layers.size(), graph.parameters.size()) > AnimGraph::capacity) {
      context.error(
          "out-of-range", id,
          "has more than " + std::to_string(AnimGraph::capacity) + " layers or parameters");
    }
    for (const GraphParameter& own : graph.parameters) {
      if (std::ranges::count(AnimGraph::builtInParameters, own.name) > 0) {
        context.warn("never-used", id,
                     ": the parameter " + inQuotes(own.name) + " hides a built-in one");
      }
    }
    for (const GraphLayer& layer : graph.layers) {
      if (!layer.parameter.empty() && graph.findParameter(layer.parameter) == noIndex) {
        reportParameter(context, graph, layer.parameter);
      }
    }
    for (const GraphOverlay& overlay : graph.overlays) {
      checkCondition(context, graph, overlay.when);
    }
    checkStates(context, graph);
  }
}

void checkCloseUps(ValidationContext& context) {
  const Level& level = context.level;
  for (const Id& id : level.withRole(role::overlay)) {
    const auto overlay = resolve<PoseOverlay>(level, id);
    if (overlay.pose.empty() || overlay.curves.empty()) {
      context.warn("empty-overlay", id, "does nothing until it has a pose and some curves");
    }
  }
  for (const Id& id : level.withRole(role::archetype)) {
    for (const Id& graph : targetsOf(level, id, "animGraph")) {
      const Ids base = targetsOf(level, graph, "locomotion");
      const Rig& rig =
          context.characterSet.assetOf(effectiveValue(level, id, "character").text()).rig;
      if (!base.empty() && effectiveValue(level, base.front(), "mode") == Value("motionMatching") &&
          !HumanoidMap(rig.bones).isHumanoid) {
        context.warn("not-humanoid", id,
                     "plays the speed blend, because motion matching needs a humanoid");
      }
    }
  }
}

}  // namespace throng::inline model
