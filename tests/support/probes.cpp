#include "tests/support/probes.h"

#include <cmath>

namespace throng::test {
namespace {

Gauge fold(const Trait& trait, double start, double (*combine)(double, double)) {
  return [=](const Run& run) {
    double result = start;
    for (const AgentView& agent : run.agents) {
      result = combine(result, trait(agent));
    }
    return result;
  };
}

Probe foldOverTime(double seconds, const Gauge& gauge, double (*combine)(double, double)) {
  return [=](Run& run) {
    double result = NAN;
    run.until(seconds, [&] { result = combine(result, gauge(run)); });
    return result;
  };
}

}  // namespace

Trait along(int axis) {
  return [axis](const AgentView& agent) { return agent.position[axis]; };
}

Trait distanceTo(Vec3 point) {
  return [point](const AgentView& agent) { return glm::distance(agent.position, point); };
}

Gauge oldest(const Trait& trait) {
  return [trait](const Run& run) { return run.agents.empty() ? NAN : trait(run.agents.front()); };
}

Gauge greatest(const Trait& trait) {
  return fold(trait, NAN, std::fmax);
}

Gauge smallest(const Trait& trait) {
  return fold(trait, NAN, std::fmin);
}

Gauge total(const Trait& trait) {
  return fold(trait, 0, [](double sum, double value) { return sum + value; });
}

Gauge headcount() {
  return total(&AgentView::isAlive);
}

Probe at(double seconds, const Gauge& gauge) {
  return [=](Run& run) { return gauge(run.until(seconds)); };
}

Probe most(double seconds, const Gauge& gauge) {
  return foldOverTime(seconds, gauge, std::fmax);
}

Probe least(double seconds, const Gauge& gauge) {
  return foldOverTime(seconds, gauge, std::fmin);
}

Probe tally(EventKind kind, const Id& id, double seconds) {
  return [=](Run& run) { return run.until(seconds).count(kind, id); };
}

Probe timeOf(EventKind kind, const Id& id) {
  return [=](Run& run) { return run.until(60).first(kind, id); };
}

Probe timeBetween(EventKind from, EventKind to, const Id& id) {
  return [=](Run& run) { return run.until(60).first(to, id) - run.first(from, id); };
}

}  // namespace throng::test
