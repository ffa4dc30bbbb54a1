#include "model/analysis/log.h"

namespace throng {
namespace {

float ofQueues(const Sample& sample, Log::Measure measure, Index destination) {
  float length = 0;
  float wait = 0;
  for (const Sample::Queue& queue : sample.queues) {
    if (destination == noIndex || queue.destination == destination) {
      length += static_cast<float>(queue.length);
      wait = std::max(wait, queue.longestWait);
    }
  }
  return measure == Log::Measure::QueueLength ? length : wait;
}

}  // namespace

Sample sampleOf(const World& world, const Watch& watch) {
  const WorldState& state = world.state();
  Sample sample{.population = static_cast<int>(state.agents.living.size()),
                .crossings = watch.crossings};
  for (Index index = 0; index < std::ssize(state.queues); ++index) {
    float longest = 0;
    for (const Slot slot : state.queues[index]) {
      longest = std::max(longest, watch.waitOf(world, slot));
    }
    if (!state.queues[index].empty()) {
      sample.queues.push_back({index, static_cast<int>(state.queues[index].size()), longest});
    }
  }
  return sample;
}

std::vector<float> Log::seriesOf(Measure measure, const Id& object) const {
  constexpr std::size_t window = 10;
  const Index destination = findById(pack->destinations, object);
  const Index tripwire = findById(tripwires, object);
  const auto crossedBy = [&](const Sample& sample) {
    int count = 0;
    for (Index index = 0; index < std::ssize(sample.crossings); ++index) {
      count += tripwire == noIndex || tripwire == index ? sample.crossings[index] : 0;
    }
    return static_cast<float>(count);
  };
  std::vector<float> series(samples.size());
  for (std::size_t second = 0; second < samples.size(); ++second) {
    const Sample& sample = samples[second];
    if (measure == Measure::Population) {
      series[second] = static_cast<float>(sample.population);
    } else if (measure == Measure::Flow) {
      series[second] =
          (crossedBy(sample) - crossedBy(samples[second - std::min(second, window)])) * 60 / window;
    } else {
      series[second] = ofQueues(sample, measure, destination);
    }
  }
  return series;
}

}  // namespace throng
