#pragma once

#include "tests/support/film.h"
#include "tests/support/test_files.h"

namespace throng::test {

/// Adds a preset overlay by its name, as the object `id`.
TestLevel withOverlay(TestLevel level, const Id& id, std::string_view preset);

/// The person carries a box, with the overlay "carry".
TestLevel withBox(TestLevel level);

/// Gives the person a "graph", whose locomotion "gait" has this mode.
TestLevel withMode(TestLevel level, const std::string& mode);

/// The game steers the person for ever, at the velocity that it gives for each time.
Run steered(TestLevel level, const std::function<Vec2(float seconds)>& velocityAt);

/// It turns left and then right, by a full turn in 12 s, at from 0.8 to 3.4 m/s.
Vec2 figureOfEight(float seconds);

/// The person stands at the origin, facing +Z, for ever. "stand" is the behaviour that holds them.
TestLevel standing();
/// With a player, who looks at the origin.
TestLevel watchedFrom(TestLevel level, Vec3 place);
/// `standing`, and then turning left by about 107°.
TestLevel turningOnTheSpot();

/// The march, over a hill 1.7 m high. Its sides are stairs of 17 cm, or else slopes of 20°.
TestLevel hill(bool isStepped, double speed = 1.34);

/// Makes the person the Rocketbox man, with the clips of "cmu", "arnaud" or "mannequin". False
/// when the sample data is not there.
bool useRocketbox(TestLevel& level, const std::string& motions);

/// Makes the person a skeleton whose thighs have a scale of 1.12, with the mannequin's clips.
void useLongLegs(TestLevel& level, const Scratch& scratch);

}  // namespace throng::test
