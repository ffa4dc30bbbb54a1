#include "tests/support/motion_meter.h"

namespace throng::test {
namespace {

constexpr int tickRate = 30;
constexpr int ticksPerSample = 6;

struct Track {
  Vec3 sampled{0};
  Vec2 velocity{0};
  float turn = 0;  ///< Degrees, or 0 when it was too slow to tell.
  bool startsBeyond = false;
  bool hasCrossed = false;
};

int countClose(std::vector<Walker>& walkers) {
  constexpr float close = 0.32F;
  std::ranges::sort(walkers, {}, [](const Walker& walker) { return walker.position.x; });
  std::vector<bool> isClose(walkers.size());
  for (std::size_t a = 0; a < walkers.size(); ++a) {
    for (std::size_t b = a + 1;
         b < walkers.size() && walkers[b].position.x - walkers[a].position.x < close; ++b) {
      const Vec3 offset = walkers[a].position - walkers[b].position;
      if (lengthSquared(flat(offset)) < square(close) && std::abs(offset.y) < 1) {
        isClose[a] = true;
        isClose[b] = true;
      }
    }
  }
  return static_cast<int>(std::ranges::count(isClose, true));
}

void sample(Motion& motion, Track& track, Vec3 position) {
  const Vec2 velocity = flat(position - track.sampled) * (float{tickRate} / ticksPerSample);
  const float slower = std::min(glm::length(velocity), glm::length(track.velocity));
  const float turn = wrapDegrees(yawOfDirection(velocity) - yawOfDirection(track.velocity));
  motion.reversals += slower > 0.1F && std::abs(turn) > 90 ? 1 : 0;
  const float clearTurn = slower > 0.3F && std::abs(turn) > 5 ? turn : 0;
  motion.flips += clearTurn * track.turn < 0 ? 1 : 0;
  motion.metres += glm::length(flat(position - track.sampled));
  track.sampled = position;
  track.velocity = velocity;
  track.turn = clearTurn;
}

void sampleAll(Motion& motion, std::unordered_map<std::uint32_t, Track>& tracks,
               std::span<const Walker> walkers, const NavMesh& navMesh) {
  int inMiddle = 0;
  double speeds = 0;
  for (const Walker& walker : walkers) {
    Track& track = tracks.at(walker.number);
    sample(motion, track, walker.position);
    const NavPoint nearest = navMesh.snap(walker.position);
    motion.stepsOffNavMesh +=
        nearest.isValid() && glm::distance(flat(nearest.position), flat(walker.position)) < 0.01F
            ? 0
            : ticksPerSample;
    if (std::abs(walker.position.x) < 3) {
      ++inMiddle;
      speeds += glm::length(track.velocity);
    }
  }
  motion.speeds[inMiddle].first += speeds;
  motion.speeds[inMiddle].second += inMiddle;
}

}  // namespace

void ThrongWalkers::list(std::vector<Walker>& walkers) const {
  walkers.clear();
  for (const AgentPlace& agent : world.livingAgents()) {
    walkers.push_back({agent.number, agent.position});
  }
}

double Motion::flow() const {
  const std::size_t margin = crossings.size() / 10;
  const std::size_t counted = crossings.size() - 2 * margin;
  return counted < 2 ? 0
                     : static_cast<double>(counted - 1) /
                           (crossings[margin + counted - 1] - crossings[margin]);
}

double Motion::longestStall() const {
  double longest = isAnyoneShort ? seconds - (crossings.empty() ? 0 : crossings.back()) : 0;
  for (std::size_t index = 1; index < crossings.size(); ++index) {
    longest = std::max(longest, crossings[index] - crossings[index - 1]);
  }
  return longest;
}

double Motion::speedAt(double density, double width) const {
  double sum = 0;
  double terms = 0;
  for (const auto& [people, speed] : speeds) {
    if (std::abs(people / (6 * width) - density) <= 0.1) {
      sum += speed.first;
      terms += speed.second;
    }
  }
  return sum / terms;
}

void Motion::add(const Motion& other) {
  steps += other.steps;
  closeSteps += other.closeSteps;
  stepsOffNavMesh += other.stepsOffNavMesh;
  reversals += other.reversals;
  flips += other.flips;
  metres += other.metres;
  seconds = std::max(seconds, other.seconds);
  for (const auto& [people, speed] : other.speeds) {
    speeds[people].first += speed.first;
    speeds[people].second += speed.second;
  }
}

Motion measureMotion(Walkers& walkers, const NavMesh& navMesh, double seconds, Vec2 lineNormal) {
  Motion motion;
  std::unordered_map<std::uint32_t, Track> tracks;
  std::vector<Walker> present;
  for (int tick = 1; tick <= seconds * tickRate && (tick == 1 || !present.empty()); ++tick) {
    walkers.step();
    walkers.list(present);
    motion.seconds = static_cast<double>(tick) / tickRate;
    motion.steps += static_cast<double>(present.size());
    motion.closeSteps += countClose(present);
    for (const Walker& walker : present) {
      const bool isBeyond = glm::dot(flat(walker.position), lineNormal) > 0;
      Track& track = tracks
                         .try_emplace(walker.number,
                                      Track{.sampled = walker.position, .startsBeyond = isBeyond})
                         .first->second;
      if (isBeyond != track.startsBeyond && !std::exchange(track.hasCrossed, true)) {
        motion.crossings.push_back(motion.seconds);
      }
    }
    if (tick % ticksPerSample == 0) {
      sampleAll(motion, tracks, present, navMesh);
    }
  }
  motion.isAnyoneShort = motion.crossings.size() < tracks.size();
  return motion;
}

}  // namespace throng::test
