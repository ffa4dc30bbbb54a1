#pragma once

#include "tests/support/run.h"
#include "tests/support/test_files.h"

namespace throng::test {

/// Makes the person "hero": a doll with the meshes "body", "cap" and "crown", of the materials
/// "cloth" and "metal". The scratch folder also gets "red.png" and "blue.png".
TestLevel withDoll(TestLevel level, const Scratch& scratch);

/// So many people stand for ever in an area of this size round the origin.
TestLevel bystanders(int people, double size);

/// The person stands at the origin, and a player runs into them at 5 m/s, after about a second.
TestLevel runInto();

/// Returns how many pairs of people look the same, and are within `metres` of each other.
int twinsWithin(const Run& run, float metres);

}  // namespace throng::test
