#include "model/analysis/run_log.h"

namespace throng::inline model {
namespace {

float ofQueues(const Sample& sample, RunLog::Measure measure, Index destination) {
  float length = 0;
  float wait = 0;
  for (const Sample::Queue& queue : sample.queues) {
    if (destination == noIndex || queue.destination == destination) {
      length += static_cast<float>(queue.length);
      wait = std::max(wait, queue.longestWait);
    }
  }
  return measure == RunLog::Measure::QueueLength ? length : wait;
}

}  // namespace

Sample sampleOf(const World& world, const RunStats& stats) {
  Sample sample{.population = world.livingCount(), .crossings = stats.crossings};
  for (Index index = 0; index < std::ssize(world.pack().destinations); ++index) {
    const std::vector<AgentPlace> queue = world.viewDestination(index).queue;
    float longest = 0;
    for (const AgentPlace& agent : queue) {
      longest = std::max(longest, stats.waitOf(world, agent.handle));
    }
    if (!queue.empty()) {
      sample.queues.push_back({index, static_cast<int>(queue.size()), longest});
    }
  }
  return sample;
}

std::vector<float> RunLog::seriesOf(Measure measure, const Id& object) const {
  constexpr std::size_t window = 10;
  const Index destination = findById(pack->destinations, object);
  const Index countingLine = findById(countingLines, object);
  const auto crossedBy = [&](const Sample& sample) {
    int count = 0;
    for (Index index = 0; index < std::ssize(sample.crossings); ++index) {
      count += countingLine == noIndex || countingLine == index ? sample.crossings[index] : 0;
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

bool actsOnLevel(const ScriptNode& node) {
  constexpr std::array types = {RaiseStimulus::typeName,    RaisePanic::typeName,
                                SendCrowd::typeName,        SetEnabled::typeName,
                                SetVariable::typeName,      Spawner::typeName,
                                PopulationManager::typeName};
  return std::ranges::count(types, node.type->name) > 0;
}

}  // namespace throng::inline model
