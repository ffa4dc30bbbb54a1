#include "model/edit/animation_presets.h"

#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "model/io/json.h"
#include "simcore/anim/state_machine.h"
#include "simcore/base/text.h"
#include "simcore/types/behaviors/locomotion.h"
#include "simcore/types/behaviors/play_animation.h"
#include "simcore/types/objects/archetype.h"

namespace throng::inline model {
namespace {

constexpr auto presets = std::to_array<OverlayPreset>({
    {"Carrying a box", "Both hands grip a box. A quarter of the archetype get one.",
     R"({"pose": "holdBox", "curves": [
       {"region": "spine", "additive": 0.7},
       {"region": "leftArm", "additive": 0.08}, {"region": "rightArm", "additive": 0.08},
       {"region": "leftHand", "handIk": true, "grip": [0.185, 0, 0.01]},
       {"region": "rightHand", "handIk": true, "grip": [-0.185, 0, 0.01]}]})",
     "box", "carry"},
    {"On the phone", "A phone at the right ear. A quarter of the archetype get one.",
     R"({"pose": "holdPhone", "blendTime": 0.7, "gripSocket": "head", "curves": [
       {"region": "head", "additive": 0.5}, {"region": "rightArm"},
       {"region": "rightHand", "handIk": true, "grip": [-0.125, 0.02, 0.05]}]})",
     "phone", "rightHand"},
    {"Under an umbrella", "An open umbrella. A quarter of the archetype get one.",
     R"({"pose": "holdUmbrella", "curves": [
       {"region": "rightArm", "additive": 0.08, "space": "mesh"},
       {"region": "rightHand", "space": "mesh"}]})",
     "openUmbrella", "rightHand"},
    {"Tired walk", "A body style, with a bowed back and slack arms.",
     R"({"kind": "bodyStyle", "pose": "tired", "blendTime": 1, "curves": [
       {"region": "spine", "additive": 1}, {"region": "head", "additive": 1},
       {"region": "leftArm", "additive": 0.45}, {"region": "rightArm", "additive": 0.45}]})"},
    {"Masculine walk", "A body style, with squared shoulders and arms held out from the body.",
     R"({"kind": "bodyStyle", "pose": "masculine", "blendTime": 1, "curves": [
       {"region": "spine", "additive": 1}, {"region": "head", "additive": 1},
       {"region": "leftArm", "additive": 1}, {"region": "rightArm", "additive": 1}]})"},
    {"Feminine walk", "A body style, with an upright back and elbows held in.",
     R"({"kind": "bodyStyle", "pose": "feminine", "blendTime": 1, "curves": [
       {"region": "spine", "additive": 0.7}, {"region": "head", "additive": 1},
       {"region": "leftArm", "additive": 0.75}, {"region": "rightArm", "additive": 0.75}]})"},
    {"Aiming", "Both arms follow the aim. The archetype aims at a player whom it sees.",
     R"({"pose": "stand", "aimSweep": "aimSweep", "curves": [
       {"region": "spine"}, {"region": "leftArm"}, {"region": "rightArm"},
       {"region": "leftHand"}, {"region": "rightHand"}]})"},
});

void append(Transaction& edit, const Id& id, const char* key, Value item) {
  Value::List items = effectiveValue(edit.level(), id, key).list();
  items.push_back(std::move(item));
  edit.set(id, key, std::move(items));
}

Value valueOf(const AnimState& state) {
  Value::List rows;
  for (const StateClip& row : state.clips) {
    rows.emplace_back(Value::Map{{"clip", row.clip}, {"when", row.when}});
  }
  return Value::Map{{"name", state.name},
                    {"clips", rows},
                    {"looping", state.looping},
                    {"blendTime", widen(state.blendTime)}};
}

}  // namespace

Value::Map OverlayPreset::values() const {
  Value::Map own = parseJson({properties})->map();
  own["name"] = name;
  return own;
}

std::span<const OverlayPreset> overlayPresets() {
  return presets;
}

Id addOverlay(Transaction& edit, const OverlayPreset& preset, const Id& archetype) {
  Id overlay = createObject(edit, PoseOverlay::typeName, preset.values());
  if (archetype.empty()) {
    return overlay;
  }
  if (preset.prop != nullptr) {
    const Value::List choices = {Value::Map{{"staticMesh", preset.prop}, {"overlay", overlay}},
                                 Value::Map{{"chance", 3}}};
    append(edit, archetype, "attachments",
           Value::Map{{"socketName", preset.socket}, {"list", choices}});
  } else if (resolve<PoseOverlay>(edit.level(), overlay).kind == PoseOverlay::Kind::BodyStyle) {
    append(edit, archetype, "overlays", overlay);
  } else {
    const Id behavior = createObject(edit, PlayAnimation::typeName,
                                     {{"name", "Take aim"},
                                      {"animationList", Value::List()},
                                      {"duration", 4},
                                      {"lookAtPlayer", true},
                                      {"aimAtTarget", true},
                                      {"overlay", overlay}});
    append(edit, archetype, "seePlayerBehaviors", Value::Map{{"behavior", behavior}});
  }
  return overlay;
}

Id addStateMachine(Transaction& edit, const Id& archetype) {
  Value::List states;
  Value::List transitions;
  std::ranges::transform(StateMachine::builtIn().states, std::back_inserter(states), valueOf);
  std::ranges::transform(
      StateMachine::builtIn().transitions, std::back_inserter(transitions),
      [](const AnimTransition& own) {
        return Value::Map{{"from", own.from}, {"to", own.to}, {"when", own.when}};
      });
  const Id locomotion =
      createObject(edit, Locomotion::typeName, {{"name", "By states"}, {"mode", "stateMachine"}});
  Id graph = createObject(edit, AnimGraph::typeName,
                          {{"name", "State machine"},
                           {"locomotion", locomotion},
                           {"states", states},
                           {"transitions", transitions}});
  if (!archetype.empty() && targetsOf(edit.level(), archetype, "animGraph").empty()) {
    edit.set(archetype, "animGraph", graph);
  }
  return graph;
}

}  // namespace throng::inline model
