#pragma once

#include "simcore/types/node.h"

namespace throng {

struct RaiseStimulus : Placed, NodeWithOutputs {
  static constexpr std::string_view typeName = "RaiseStimulus";
  static constexpr std::string_view summary =
      "A script node that raises a stimulus at a place, or on someone whom it then follows.";
  static constexpr std::array roles = {role::placed, role::node, role::receiver};
  static constexpr auto inputs = ports("start", "stop");
  static constexpr auto outputs = ports("done");

  Reference stimulus;
  bool atPlayer = false;
  bool atAgent = false;
  Reference person;

  static void describe(auto& fields) {
    Placed::describe(fields);
    using R = RaiseStimulus;
    fields.group("Stimulus");
    fields.add("stimulus", &R::stimulus, "What is raised.").refersTo(role::stimulus);
    fields.add("atPlayer", &R::atPlayer, "It is raised on the nearest player, if there is one.");
    fields.add("atAgent", &R::atAgent,
               "It is raised on the agent that the event concerns, if any.");
    fields.add("person", &R::person, "It is raised on this person, while that person lives.")
        .refersTo(role::person);
    NodeWithOutputs::describe(fields);
  }
};

}  // namespace throng
