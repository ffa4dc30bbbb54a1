#include "simcore/world/input.h"

#include "simcore/crowd/animation/animation.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/script/script.h"
#include "simcore/crowd/spawning/spawning.h"
#include "simcore/crowd/stimuli/stimuli.h"

namespace throng {

Status checkInput(const Pack& pack, const Input& input) {
  return std::visit([&](const auto& kind) { return kind.check(pack); }, input);
}

void applyInput(Simulation& sim, const Input& input) {
  std::visit([&](const auto& kind) { kind.apply(sim); }, input);
}

}  // namespace throng
