#include <QPainter>

#include "editor/style/theme.h"
#include "editor/viewport/run_overlays.h"
#include "model/edit/objects.h"

namespace throng::inline editor {
namespace {

/// The legend's rows: each is a label and its colour, if any.
using Keys = std::vector<std::pair<QString, QColor>>;

void addStatistics(Keys& keys, const Frame& frame) {
  std::map<std::string_view, int> states;
  for (const AgentView& agent : frame.agents) {
    ++states[agent.state()];
  }
  for (const auto& [state, count] : states) {
    keys.emplace_back(QString("%L1 ").arg(count) + QString::fromUtf8(state), QColor());
  }
  if (!frame.players.empty()) {
    keys.emplace_back(
        QString("%L1 seen").arg(std::ranges::count(frame.agents, true, &AgentView::isSeen)),
        QColor());
  }
  keys.emplace_back(QString("%L1 ms a step").arg(frame.stepMilliseconds, 0, 'f', 2), QColor());
}

void addRamp(Keys& keys, RunOverlays::Heat heat) {
  for (const float share : {1.0F, 0.5F, 0.25F}) {
    const bool isOfSpeed = heat == RunOverlays::Heat::Speed;
    const QString value =
        QString::number(fullScaleOf(heat) * (isOfSpeed ? share : share * share), 'g', 2);
    keys.emplace_back(value + (isOfSpeed                            ? " m/s"
                               : heat == RunOverlays::Heat::Density ? " people/m²"
                                                                    : " waiting/m²"),
                      rampColor(isOfSpeed ? 1 - share : share));
  }
}

void addColors(Keys& keys, const Frame& frame, RunOverlays::Coloring coloring) {
  constexpr std::size_t mostColors = 12;
  std::map<std::string, QColor> colors;
  std::map<std::string, int> counts;
  for (const AgentView& agent : frame.agents) {
    const std::string name = coloring == RunOverlays::Coloring::State ? toWords(agent.state())
                             : coloring == RunOverlays::Coloring::Archetype
                                 ? titleOf(frame.pack->archetypes[agent.archetype])
                             : agent.destination != noIndex
                                 ? titleOf(frame.pack->destinations[agent.destination])
                                 : "None";
    colors.emplace(name, colorOf(agent, coloring));
    ++counts[name];
  }
  std::vector<std::pair<std::string, int>> busiest(counts.begin(), counts.end());
  std::ranges::stable_sort(busiest, std::greater(), [](const auto& entry) { return entry.second; });
  busiest.resize(std::min(busiest.size(), mostColors));
  std::ranges::sort(busiest);
  for (const auto& [name, count] : busiest) {
    keys.emplace_back(QString::fromStdString(name), colors[name]);
  }
  if (colors.size() > busiest.size()) {
    keys.emplace_back(QString("and %L1 more").arg(colors.size() - busiest.size()), QColor());
  }
}

}  // namespace

void paintLegend(QPainter& painter, const Frame& frame, const RunOverlays& runOverlays,
                 bool showsUsers) {
  constexpr int rowHeight = 16;
  Keys keys;
  if (runOverlays.statistics && frame.pack) {
    addStatistics(keys, frame);
  }
  if (runOverlays.coloring == RunOverlays::Coloring::Speed &&
      runOverlays.heat != RunOverlays::Heat::Speed) {
    addRamp(keys, RunOverlays::Heat::Speed);
  } else if (runOverlays.coloring != RunOverlays::Coloring::Clothes &&
             runOverlays.coloring != RunOverlays::Coloring::Speed) {
    addColors(keys, frame, runOverlays.coloring);
  }
  if (runOverlays.heat != RunOverlays::Heat::None) {
    keys.emplace_back("Heat map", QColor());
    addRamp(keys, runOverlays.heat);
  }
  if (showsUsers && frame.pack) {
    keys.emplace_back("Who uses a place", QColor());
    for (Index index = 0; index < std::ssize(frame.pack->archetypes); ++index) {
      keys.emplace_back(QString::fromStdString(titleOf(frame.pack->archetypes[index])),
                        distinctColor(index));
    }
  }
  if (keys.empty()) {
    return;
  }
  const QSize size(140, rowHeight * static_cast<int>(keys.size()) + 10);
  painter.fillRect(QRect({8, 8}, size), QColor(20, 22, 26, 200));
  painter.setPen(theme::text);
  QRect row(16, 13, size.width() - 12, rowHeight);
  for (const auto& [text, color] : keys) {
    const QRect words = row.adjusted(color.isValid() ? 15 : 0, 0, 0, 0);
    painter.fillRect(QRect(row.left(), row.top() + 3, 10, 10),
                     color.isValid() ? color : Qt::transparent);
    painter.drawText(words, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, words.width()));
    row.translate(0, rowHeight);
  }
}

}  // namespace throng::inline editor
