#include "model/analysis/sentences.h"

#include "simcore/base/text.h"
#include "simcore/world/explanation.h"

namespace throng::inline model {

Sentences describeAgent(const World& world, const RunStats& stats, const AgentView& agent) {
  return explainAgent(world, agent, stats.waitOf(world, agent.handle));
}

Sentences describeDestination(const World& world, const RunStats& stats, Index destination) {
  const DestinationStats visits =
      stats.visits.empty() ? DestinationStats() : stats.visits[destination];
  const int capacity = world.pack().destinations[destination].capacity;
  const DestinationView view = world.viewDestination(destination);
  const std::vector<AgentPlace>& queue = view.queue;
  const double minutes = (world.seconds() + world.pack().settings.preRoll) / 60;
  Sentences sentences = {
      std::to_string(view.holders) +
          (capacity > 0 ? " of " + std::to_string(capacity) + " places taken"
                        : " here or on the way") +
          (queue.empty() ? "." : ", and " + std::to_string(queue.size()) + " in the queue."),
      std::to_string(visits.served) + " have reached it" +
          (minutes > 0 ? ", " + tenths(visits.served / minutes) + " a minute." : ".")};
  sentences.push_back(visits.waits == 0
                          ? "Nobody has queued for it."
                          : "Waits: " + whole(visits.totalWait / static_cast<float>(visits.waits)) +
                                " s on average, " + whole(visits.longestWait) + " s at most.");
  return sentences;
}

std::string formatClock(double seconds) {
  const auto count = static_cast<long>(std::max(seconds, 0.0) + 1e-6);
  return std::to_string(count / 60) + (count % 60 < 10 ? ":0" : ":") + std::to_string(count % 60);
}

std::string formatHour(double hour) {
  const auto minutes = static_cast<long>(std::max(hour, 0.0) * 60 + 1e-3) % (24L * 60);
  return (minutes < 600 ? "0" : "") + formatClock(static_cast<double>(minutes));
}

}  // namespace throng::inline model
