#include "simcore/crowd/decision.h"

#include <array>

namespace throng {

std::string_view nameOf(Trigger trigger) {
  constexpr auto names = std::to_array<std::string_view>(
      {"",          "nextStop", "flight",       "panicRoute", "spawn", "reached",   "encounter",
       "seePlayer", "random",   "groupWaiting", "damage",     "panic", "contagion", "stimulus",
       "bump",      "atPost",   "casting",      "invited",    "sent",  "goingHome"});
  return names.at(static_cast<std::size_t>(trigger));
}

std::string_view nameOf(Refusal refusal) {
  constexpr auto names = std::to_array<std::string_view>({"",
                                                          "noWeight",
                                                          "disabled",
                                                          "unreachable",
                                                          "notAdmitted",
                                                          "avoidedInPanic",
                                                          "towardDanger",
                                                          "doneRecently",
                                                          "gaveUp",
                                                          "previousStop",
                                                          "noRoomForGroup",
                                                          "full",
                                                          "alreadyDone",
                                                          "farFromPlayers",
                                                          "busy",
                                                          "blocked",
                                                          "offHours",
                                                          "unstaffed",
                                                          "frightening",
                                                          "condition",
                                                          "resting",
                                                          "noPartner",
                                                          "noRoom"});
  return names.at(static_cast<std::size_t>(refusal));
}

}  // namespace throng
