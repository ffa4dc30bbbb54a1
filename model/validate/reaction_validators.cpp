#include <set>

#include "model/document/references.h"
#include "model/document/resolve.h"
#include "model/document/transaction.h"
#include "model/validate/fixes.h"
#include "model/validate/spelling.h"
#include "model/validate/validators.h"
#include "simcore/anim/condition.h"
#include "simcore/base/text.h"
#include "simcore/types/behaviors/custom_scene.h"
#include "simcore/types/behaviors/sale.h"
#include "simcore/types/behaviors/sequence.h"
#include "simcore/types/objects/anim_graph.h"
#include "simcore/types/objects/random_choice.h"
#include "simcore/types/objects/set_variable.h"
#include "simcore/types/objects/stimulus.h"
#include "simcore/types/settings.h"

namespace throng::inline model {
namespace {

std::vector<std::string> variablesOf(const Level& level) {
  std::vector<std::string> names;
  for (const LevelVariable& variable : resolve<Settings>(level, settingsId).variables) {
    names.push_back(variable.name);
  }
  return names;
}

/// Returns the names that a condition can use beside the level's variables.
std::vector<std::string> parametersOf(const Level& level) {
  std::vector<std::string> names = {"hour", "health"};
  names.insert(names.end(), AnimGraph::builtInParameters.begin(),
               AnimGraph::builtInParameters.end());
  for (const Id& id : level.withRole(role::graph)) {
    for (const GraphParameter& parameter : resolve<AnimGraph>(level, id).parameters) {
      names.push_back(parameter.name);
    }
  }
  return names;
}

Fix declaringFix(const std::string& name) {
  return {"Add the variable " + inQuotes(name), [name](Transaction& edit) {
            Value variables = effectiveValue(edit.level(), settingsId, "variables");
            variables.editList().emplace_back(Value::Map{{"name", name}});
            edit.set(settingsId, "variables", variables);
          }};
}

void checkEntryCondition(ValidationContext& context, const Id& id, const std::string& text,
                         const std::vector<std::string>& known) {
  const auto fault = Condition::findFault(text, [&](std::string_view name) {
    return std::ranges::count(known, name) > 0 ? std::optional(0.0F) : std::nullopt;
  });
  if (fault && fault->isUnknownName && fault->text.find(' ') == std::string::npos) {
    context.error("missing-variable", id,
                  ": there is no variable or parameter called " + inQuotes(fault->text) +
                      suggestSpelling(fault->text, known),
                  declaringFix(fault->text));
  } else if (fault) {
    context.error("bad-condition", id,
                  ": " + inQuotes(text) + " is not like \"hour > 18 and not curfew\"");
  }
}

void checkVariableNames(ValidationContext& context, const std::vector<std::string>& variables,
                        const std::vector<std::string>& parameters) {
  std::set<std::string> seen(parameters.begin(), parameters.end());
  for (const std::string& name : variables) {
    if (name.empty() || name.find_first_of(" \t\n<>=!") != std::string::npos) {
      context.warn("bad-variable", settingsId,
                   ": no condition can read a variable called " + inQuotes(name));
    } else if (!seen.insert(name).second) {
      context.warn("bad-variable", settingsId,
                   ": " + inQuotes(name) + " is the name of another variable or parameter too");
    }
  }
}

/// Whether a sequence is among its own steps, at any depth.
bool holdsItself(const Level& level, const Id& sequence) {
  std::set<Id> seen;
  for (Ids open = {sequence}; !open.empty();) {
    const Ids steps = targetsOf(level, open.back(), "steps");
    open.pop_back();
    std::ranges::copy_if(steps, std::back_inserter(open),
                         [&](const Id& step) { return seen.insert(step).second; });
  }
  return seen.contains(sequence);
}

/// Counts a sequence's steps with those of the sequences that it holds, up to one too many.
std::size_t countSteps(const Level& level, const Id& sequence) {
  std::size_t count = 0;
  for (Ids open = targetsOf(level, sequence, "steps");
       !open.empty() && count <= Sequence::mostSteps; ++count) {
    const Ids steps = targetsOf(level, open.back(), "steps");
    open.pop_back();
    open.insert(open.end(), steps.begin(), steps.end());
  }
  return count;
}

}  // namespace

void checkConditions(ValidationContext& context) {
  const Level& level = context.level;
  const std::vector<std::string> variables = variablesOf(level);
  std::vector<std::string> known = parametersOf(level);
  checkVariableNames(context, variables, known);
  known.insert(known.end(), variables.begin(), variables.end());
  for (const auto& object : level.objects) {
    const Record& record = *object.second;
    // A graph's conditions have names of their own.
    if (record.type == nullptr || record.hasRole(role::graph)) {
      continue;
    }
    visitMembers(*record.type->fields, record.values,
                 [&](const Field* field, const Value& value, const std::string& /*path*/) {
                   if (field != nullptr && (field->key == "when" || field->key == "until")) {
                     checkEntryCondition(context, object.first, value.text(), known);
                   }
                 });
  }
  for (const Id& id : level.ofType(SetVariable::typeName)) {
    if (const std::string name = effectiveValue(level, id, "variable").text();
        !name.empty() && std::ranges::count(variables, name) == 0) {
      context.error(
          "missing-variable", id,
          ": there is no variable called " + inQuotes(name) + suggestSpelling(name, variables),
          declaringFix(name));
    }
  }
  for (const Id& id : level.ofType(RandomChoice::typeName)) {
    if (resolve<RandomChoice>(level, id).weights.size() > RandomChoice::outputs.size()) {
      context.error("too-many", id, "has more weights than its four outputs");
    }
  }
}

void checkSequences(ValidationContext& context) {
  const Level& level = context.level;
  for (const Id& id : level.ofType(Sequence::typeName)) {
    if (holdsItself(level, id)) {
      context.error("sequence-loop", id, "holds itself, and so would never end");
    } else if (targetsOf(level, id, "steps").empty()) {
      context.warn("does-nothing", id, "has no steps");
    } else if (countSteps(level, id) > Sequence::mostSteps) {
      context.error("too-many", id,
                    "has more than " + std::to_string(Sequence::mostSteps) + " steps in all");
    }
  }
}

void checkScenes(ValidationContext& context) {
  const Level& level = context.level;
  for (const Id& id : level.ofType(CustomScene::typeName)) {
    if (const std::size_t roles = resolve<CustomScene>(level, id).cast.size(); roles < 2) {
      context.warn("does-nothing", id, "never starts, because it has fewer than two roles");
    } else if (roles > CustomScene::mostRoles) {
      context.error("too-many", id, "has more than eight roles");
    }
  }
  for (const Id& id : level.withRole(role::destination)) {
    const Destination place = resolveDestination(level, id);
    for (const BehaviorEntry& entry :
         place.staff.id.empty() ? place.reachedBehaviors : BehaviorList()) {
      if (const RecordPtr sale = level.object(entry.behavior.id);
          sale && sale->typeName == Sale::typeName) {
        context.warn(
            "no-staff", id,
            "has no staff, so " + context.quote(entry.behavior.id) + " never starts there");
      }
    }
  }
}

void checkStimuli(ValidationContext& context) {
  const Level& level = context.level;
  const auto isArchetype = [&](const Id& user) { return level.hasRole(user, role::archetype); };
  for (const Id& id : level.withRole(role::stimulus)) {
    const auto stimulus = resolve<Stimulus>(level, id);
    const auto isEmpty = [](const StimulusBand& band) { return band.behaviors.empty(); };
    if (std::ranges::all_of(stimulus.bands, isEmpty) && stimulus.avoidFor == 0 &&
        std::ranges::none_of(usersOf(level, id), isArchetype)) {
      context.warn("does-nothing", id, "has no band with a behaviour, so nobody reacts to it");
    }
  }
}

}  // namespace throng::inline model
