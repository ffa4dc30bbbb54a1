#pragma once

#include "tests/support/run.h"

namespace throng::test {

// Ways to boil a run down to one number.

using Trait = std::function<double(const AgentView&)>;
/// Of the run as it is now. Not a number when there is nobody to measure.
using Gauge = std::function<double(const Run&)>;
/// Steps the run as far as it needs.
using Probe = std::function<double(Run&)>;

Trait along(int axis);
Trait distanceTo(Vec3 point);

Gauge oldest(const Trait& trait);
Gauge greatest(const Trait& trait);
Gauge smallest(const Trait& trait);
Gauge total(const Trait& trait);
Gauge headcount();

Probe at(double seconds, const Gauge& gauge);
Probe most(double seconds, const Gauge& gauge);
Probe least(double seconds, const Gauge& gauge);

Probe tally(EventKind kind, const Id& id = {}, double seconds = 60);
/// Of the first within a minute, or infinity.
Probe timeOf(EventKind kind, const Id& id = {});
/// From the first event of one kind to the first of another.
Probe timeBetween(EventKind from, EventKind to, const Id& id = {});

}  // namespace throng::test
