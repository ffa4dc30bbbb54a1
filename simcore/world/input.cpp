#include "simcore/world/input.h"

#include "simcore/crowd/animation/animation.h"
#include "simcore/crowd/behaviors/behaviors.h"
#include "simcore/crowd/lifecycle/lifecycle.h"
#include "simcore/crowd/obstacles/obstacles.h"
#include "simcore/crowd/orders/orders.h"
#include "simcore/crowd/players/players.h"
#include "simcore/crowd/script/script.h"
#include "simcore/crowd/spawning/spawning.h"
#include "simcore/crowd/stimuli/stimuli.h"

namespace throng {

Status checkInput(const Pack& pack, const Input& input, std::span<const Input> earlier) {
  if (const auto* removal = std::get_if<input::RemovePrefab>(&input)) {
    const auto placesIt = [&](const Input& other) {
      const auto* placing = std::get_if<input::PlacePrefab>(&other);
      return placing != nullptr && placing->id == removal->id;
    };
    if (std::ranges::any_of(earlier, placesIt)) {
      return {};
    }
  }
  return std::visit([&](const auto& kind) { return kind.check(pack); }, input);
}

void noteEdit(const Pack& pack, const Input& input, std::optional<LevelEdits>& edits) {
  std::visit(
      [&](const auto& kind) {
        if constexpr (requires { kind.edit(pack, *edits); }) {
          kind.edit(pack, edits ? *edits : edits.emplace(pack.edits));
        }
      },
      input);
}

void applyInput(Simulation& sim, const Input& input) {
  std::visit(
      [&](const auto& kind) {
        if constexpr (!requires(LevelEdits& edits) { kind.edit(sim.pack, edits); }) {
          kind.apply(sim);
        }
      },
      input);
}

}  // namespace throng
