#pragma once

#include "simcore/types/behavior.h"

namespace throng {

struct Parameter {
  std::string name;
  std::string value;

  static void describe(auto& fields) {
    fields.add("name", &Parameter::name, "What the game asks for.").isIdentity();
    fields.add("value", &Parameter::value, "Handed to the game as text.");
  }
};

struct CustomBehavior final : Behavior {
  static constexpr std::string_view typeName = "CustomBehavior";
  static constexpr std::string_view summary =
      "A behaviour that the game's code runs. The preview shows a labelled wait.";
  static constexpr std::array roles = {role::behavior};

  std::string className;
  std::vector<Parameter> parameters;

  /// The preview has no game, so a short wait stands in for the game's code.
  float naturalLength(const BehaviorContext& agent) const override {
    return agent.isRunByGame(*this) ? forever : 3;
  }
  void start(BehaviorContext& agent) const override {
    agent.askGame(*this, BehaviorStage::Started);
  }
  Directive update(BehaviorContext& agent) const override {
    return agent.askGame(*this, BehaviorStage::Running);
  }
  void stop(BehaviorContext& agent) const override { agent.askGame(*this, BehaviorStage::Ended); }

  static void describe(auto& fields) {
    Behavior::describe(fields);
    fields.group("Game");
    fields.add("className", &CustomBehavior::className,
               "The name that the game registers it under.");
    fields.add("parameters", &CustomBehavior::parameters, "Handed to the game's code.");
  }
};

}  // namespace throng
