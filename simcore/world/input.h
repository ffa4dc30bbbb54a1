#pragma once

#include <variant>

#include "generated/input_types.h"

namespace throng {

struct Simulation;

/// Something that a game does to a world. Each header in `inputs/` adds a kind, which has:
/// - `savedName` and `fields`, by which recordings and saves hold it;
/// - `check`, which says why it cannot be given to a world of some pack;
/// - `apply`, which does it. That is a template, so that tools see an input without the systems.
///   One that changes the level has `edit` in its place.
using Input = InputTypes::Apply<std::variant>;

/// `earlier` are those that come before it in the same step.
Status checkInput(const Pack& pack, const Input& input, std::span<const Input> earlier = {});

// The input must have passed its check.
/// If the input changes the level, adds that to the edits, which start as the pack's own.
void noteEdit(const Pack& pack, const Input& input, std::optional<LevelEdits>& edits);
void applyInput(Simulation& sim, const Input& input);

}  // namespace throng
