#pragma once

#include "simcore/pack/pack.h"

namespace throng {

/// Seconds that a place stands empty while the next person steps up to it.
constexpr float changeoverTime = 2;

/// The mean seconds that someone spends at a destination.
float serviceTime(const Pack& pack, const Rig& rig, const Destination& destination);

}  // namespace throng
