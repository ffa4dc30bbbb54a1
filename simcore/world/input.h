#pragma once

#include <variant>

#include "generated/input_types.h"

namespace throng {

struct Simulation;

/// Something that a game does to a world. Each header in `inputs/` adds a kind, which has:
/// - `savedName` and `fields`, by which recordings and saves hold it;
/// - `check`, which says why it cannot be given to a world of some pack;
/// - `apply`, which does it. That is a template, so that tools see an input without the systems.
using Input = InputTypes::Apply<std::variant>;

Status checkInput(const Pack& pack, const Input& input);
/// The input must have passed its check.
void applyInput(Simulation& sim, const Input& input);

}  // namespace throng
