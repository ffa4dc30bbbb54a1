#include "editor/viewport/run_overlays.h"

#include <QRectF>

#include "editor/style/theme.h"
#include "model/edit/objects.h"

namespace throng::inline editor {
namespace {

void drawHeat(Overlay& overlay, const Frame& frame, RunOverlays::Heat heat) {
  const auto looks = static_cast<float>(std::max(frame.looks, 1));
  for (const HeatCell& cell : frame.heat) {
    const auto people = static_cast<float>(cell.people);
    const float value =
        heat == RunOverlays::Heat::Speed
            ? cell.speed / people
            : (heat == RunOverlays::Heat::Density ? people : static_cast<float>(cell.waiting)) /
                  looks;
    const float share = std::min(value / fullScaleOf(heat), 1.0F);
    const Rgba color = heat == RunOverlays::Heat::Speed
                           ? toRgba(rampColor(1 - share), 0.6F)
                           : toRgba(rampColor(std::sqrt(share)), std::min(0.3F + 2 * share, 0.75F));
    for (const Vec2 corner :
         {Vec2(-1, -1), Vec2(-1, 1), Vec2(1, 1), Vec2(-1, -1), Vec2(1, 1), Vec2(1, -1)}) {
      if (value > 0 || heat == RunOverlays::Heat::Speed) {
        overlay.triangles.push_back({cell.centre + atHeight(corner * 0.5F, 0.01F), color});
      }
    }
  }
}

void drawTrails(Overlay& overlay, const Frame& frame, RunOverlays::Coloring coloring) {
  constexpr std::size_t mostTrails = 3000;
  for (std::size_t index = 0; index < std::min(frame.trails.size(), mostTrails); ++index) {
    const AgentView& agent = frame.agents[index];
    const QColor color = colorOf(agent, coloring == RunOverlays::Coloring::Clothes
                                            ? RunOverlays::Coloring::Destination
                                            : coloring);
    Vec3 from = agent.position;
    float opacity = 0.9F;
    for (const Vec3 point : frame.trails[index]) {
      overlay.addLine(std::exchange(from, point), point, {toRgba(color, opacity *= 0.85F), 2});
    }
  }
}

void drawTraffic(Overlay& overlay, const Frame& frame, PathCache& ways) {
  constexpr std::size_t mostConnections = 200;
  std::vector<std::pair<std::pair<Index, Index>, int>> links(frame.traffic.begin(),
                                                             frame.traffic.end());
  std::ranges::stable_sort(links, std::greater(), [](const auto& link) { return link.second; });
  for (const auto& [link, count] : links | std::views::take(mostConnections)) {
    const float share = static_cast<float>(count) / static_cast<float>(links.front().second);
    const auto& way = ways.between(frame.pack->destinations[link.first].position,
                                   frame.pack->destinations[link.second].position);
    overlay.labels.push_back(
        {overlay.addArrow(way.corners, {toRgba(rampColor(share), 0.85F), 1.5F + 6 * share}),
         QString::number(count)});
  }
}

void addLabels(Overlay& overlay, const Frame& frame, const Camera& camera) {
  constexpr std::size_t mostLabels = 50;
  std::vector<QRectF> taken;
  for (const AgentView& agent : frame.agents) {
    const Vec3 head = agent.position + Vec3(0, 1.7F * agent.scale.y, 0);
    const auto pixel = camera.project(head);
    if (!pixel || !QRectF(QPointF(), camera.size).contains(*pixel) ||
        camera.isCutAway(agent.position) || taken.size() == mostLabels) {
      continue;
    }
    const std::string text = agent.behavior != noIndex
                                 ? titleOf(*frame.pack->behaviors[agent.behavior])
                             : agent.state() == "walking" && agent.destination != noIndex
                                 ? "To " + titleOf(frame.pack->destinations[agent.destination])
                                 : toWords(agent.state());
    const double width = 6.5 * static_cast<double>(text.size()) + 12;
    if (const QRectF area(pixel->x() - width / 2, pixel->y(), width, 19);
        std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(area); })) {
      taken.push_back(area);
      overlay.labels.push_back({head, QString::fromStdString(text)});
    }
  }
}

}  // namespace

QColor distinctColor(Index index) {
  constexpr float goldenTurn = 0.381966F;
  return index == noIndex
             ? theme::muted
             : QColor::fromHsvF(std::fmod(0.58F + goldenTurn * static_cast<float>(index), 1.0F),
                                0.72F, 0.95F);
}

QColor colorOf(const AgentView& agent, RunOverlays::Coloring coloring) {
  if (coloring == RunOverlays::Coloring::Speed) {
    return rampColor(1 - std::min(agent.speed / fullScaleOf(RunOverlays::Heat::Speed), 1.0F));
  }
  if (coloring != RunOverlays::Coloring::State) {
    return distinctColor(coloring == RunOverlays::Coloring::Archetype ? agent.archetype
                                                                      : agent.destination);
  }
  static const std::map<std::string_view, QColor> colors = {
      {"walking", theme::accent},       {"queueing", {0xb4, 0x8c, 0xf7}},
      {"using", theme::success},        {"acting", {0xf2, 0xe0, 0x5c}},
      {"boarding", {0xd9, 0x5c, 0xc4}}, {"riding", {0x6f, 0xd3, 0xe0}},
      {"waiting", {0xff, 0x8c, 0x2e}},  {"panicking", {0xf0, 0x35, 0x35}}};
  const auto found = colors.find(agent.state());
  return found != colors.end() ? found->second : theme::muted;
}

QColor rampColor(float share) {
  return QColor::fromHsvF(0.62F * (1 - std::clamp(share, 0.0F, 1.0F)), 0.8F, 0.98F);
}

float fullScaleOf(RunOverlays::Heat heat) {
  return heat == RunOverlays::Heat::Speed ? 1.5F : heat == RunOverlays::Heat::Density ? 2 : 1;
}

Overlay drawLenses(const Frame& frame, const RunOverlays& runOverlays,
                   const FrameRequest& frameRequest, const Camera& camera, PathCache& ways) {
  Overlay overlay;
  if (runOverlays.heat != RunOverlays::Heat::None) {
    drawHeat(overlay, frame, runOverlays.heat);
  }
  drawTrails(overlay, frame, runOverlays.coloring);
  drawTraffic(overlay, frame, ways);
  if (runOverlays.labels) {
    addLabels(overlay, frame, camera);
  }
  for (const std::uint32_t number : frameRequest.others) {
    if (const AgentView* agent = frame.find(number)) {
      overlay.addRing(agent->position, 0.35F, {toRgba(theme::selection), 2});
    }
  }
  if (const AgentView* agent = frame.find(frameRequest.subject.number)) {
    const Pen pen{toRgba(theme::selection), 3};
    overlay.addRing(agent->position, 0.45F, pen);
    if (!frame.route.empty()) {
      overlay.addArrow(frame.route, pen);
      overlay.addRing(frame.route.back(), 0.15F, pen);
    }
  }
  return overlay;
}

}  // namespace throng::inline editor
