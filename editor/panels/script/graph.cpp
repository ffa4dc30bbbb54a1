#include "editor/panels/script/graph.h"

#include <QLineF>
#include <QPainterPathStroker>
#include <ranges>

#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "simcore/base/text.h"

namespace throng::inline editor {
namespace {

std::string subjectOf(const Level& level, const Id& id) {
  for (const char* key : {"destination", "volume", "targets", "target", "agentList"}) {
    if (const Ids targets = targetsOf(level, id, key); !targets.empty()) {
      const std::size_t others = targets.size() - 1;
      return level.nameOf(targets.front()) +
             (others > 0 ? " and " + std::to_string(others) + " more" : "");
    }
  }
  if (const Value seconds = effectiveValue(level, id, "seconds"); seconds.isNumber()) {
    return formatNumber(seconds.number()) + " s";
  }
  const std::string event = effectiveValue(level, id, "event").text();
  return event.empty() ? toWords(level.object(id)->typeName) : inQuotes(event);
}

/// Nodes that one start leads to, each with its column, in breadth-first order.
using NodeChain = std::vector<std::pair<Id, int>>;

/// Returns the chains of the nodes in `loose`.
std::vector<NodeChain> findChains(const Level& level, const Graph& graph, std::set<Id> loose) {
  std::multimap<Id, Id> sequels;
  std::set<Id> targets;
  for (const WireInfo& wire : graph.wires) {
    sequels.emplace(wire.source, wire.target);
    targets.insert(wire.target);
  }
  Ids starts(loose.begin(), loose.end());
  std::ranges::sort(starts, {}, [&](const Id& id) {
    return std::tuple(targets.contains(id), !sequels.contains(id), level.nameOf(id), id);
  });
  std::vector<NodeChain> chains;
  for (const Id& start : starts) {
    if (loose.erase(start) == 0) {
      continue;
    }
    NodeChain& chain = chains.emplace_back(NodeChain{{start, 0}});
    for (std::size_t next = 0; next < chain.size(); ++next) {
      const auto [first, end] = sequels.equal_range(chain[next].first);
      for (const auto& [source, target] : std::ranges::subrange(first, end)) {
        if (loose.erase(target) > 0) {
          chain.emplace_back(target, chain[next].second + 1);
        }
      }
    }
  }
  return chains;
}

}  // namespace

QPointF NodeBox::socketOf(bool isOutput, std::string_view port) const {
  const auto row =
      static_cast<double>(std::ranges::find(ports(isOutput), port) - ports(isOutput).begin());
  return {isOutput ? area.right() : area.left(),
          area.top() + headHeight + (row + 1.5) * lineHeight};
}

Graph::Graph(const Level& level, const Graph& earlier, double width) {
  for (const Id& id : level.withRole(role::node)) {
    const ObjectType* type = level.object(id)->type;
    const auto rows = static_cast<double>(std::max(type->inputs.size(), type->outputs.size()));
    nodes[id] = {id,
                 type,
                 QString::fromStdString(level.nameOf(id)),
                 QString::fromStdString(subjectOf(level, id)),
                 {0, 0, NodeBox::width, NodeBox::headHeight + (rows + 1.3) * NodeBox::lineHeight}};
    std::ranges::copy(wiresOf(level, id), std::back_inserter(wires));
  }
  std::set<Id> loose;
  for (auto& [id, node] : nodes) {
    const Record& record = *level.object(id);
    if (record.own("graphX").isNumber() || record.own("graphY").isNumber()) {
      node.area.moveTo(record.own("graphX").number(), record.own("graphY").number());
      node.isPlaced = true;
    } else if (const auto old = earlier.nodes.find(id);
               old != earlier.nodes.end() && old->second.usualCorner) {
      node.area.moveTopLeft(*old->second.usualCorner);
    } else {
      loose.insert(id);
    }
  }
  layOut(level, loose, width);
  for (auto& [id, node] : nodes) {
    const auto old = earlier.nodes.find(id);
    node.usualCorner = !node.isPlaced               ? node.area.topLeft()
                       : old != earlier.nodes.end() ? old->second.usualCorner
                                                    : std::nullopt;
  }
}

void Graph::layOut(const Level& level, std::set<Id> loose, double width) {
  constexpr double columnPitch = NodeBox::width + 48;
  constexpr double gap = 16;
  std::vector<QRectF> taken;
  for (const auto& [id, node] : nodes) {
    if (!loose.contains(id)) {
      taken.push_back(node.area);
    }
  }
  for (const NodeChain& chain : findChains(level, *this, std::move(loose))) {
    std::map<int, double> bottoms;
    QRectF all;
    for (const auto& [id, column] : chain) {
      QRectF& area = nodes[id].area;
      area.moveTo(column * columnPitch, bottoms[column]);
      bottoms[column] = area.bottom() + gap;
      all |= area;
    }
    // The chain goes to whichever column has room nearest the top.
    std::optional<QPointF> best;
    for (int column = 0; column == 0 || column * columnPitch + all.width() <= width; ++column) {
      QPointF corner(column * columnPitch, 0);
      for (const QRectF& other : taken) {
        if (other.right() > corner.x() && other.left() < corner.x() + all.width()) {
          corner.ry() = std::max(corner.y(), other.bottom() + gap);
        }
      }
      best = best && best->y() <= corner.y() ? *best : corner;
    }
    for (const auto& [id, column] : chain) {
      nodes[id].area.translate(best.value_or(QPointF()));
    }
    taken.push_back(all.translated(best.value_or(QPointF())));
  }
}

void Graph::pin(Transaction& edit) const {
  for (const auto& [id, node] : nodes) {
    placeNode(edit, id, node.area.topLeft());
  }
}

QRectF Graph::bounds() const {
  QRectF all;
  for (const auto& [id, node] : nodes) {
    all |= node.area;
  }
  return all;
}

QPainterPath Graph::pathOf(const WireInfo& wire) const {
  return wireBetween(nodes.at(wire.source).socketOf(true, wire.output),
                     nodes.at(wire.target).socketOf(false, wire.input));
}

const NodeBox* Graph::nodeAt(QPointF point) const {
  for (const auto& [id, node] : nodes | std::views::reverse) {
    if (node.area.contains(point)) {
      return &node;
    }
  }
  return nullptr;
}

std::optional<PortPlace> Graph::portAt(QPointF point) const {
  for (const auto& [id, node] : nodes) {
    for (const bool isOutput : {false, true}) {
      for (const std::string_view port : node.ports(isOutput)) {
        const QPointF offset = point - node.socketOf(isOutput, port);
        const double inward = isOutput ? -offset.x() : offset.x();
        if (std::abs(offset.y()) <= NodeBox::lineHeight / 2 && inward > -12 && inward < 50) {
          return PortPlace{id, isOutput, std::string(port)};
        }
      }
    }
  }
  return std::nullopt;
}

std::optional<WireInfo> Graph::wireAt(QPointF point) const {
  QPainterPathStroker stroker;
  stroker.setWidth(12);
  const auto found = std::ranges::find_if(wires, [&](const WireInfo& wire) {
    return stroker.createStroke(pathOf(wire)).contains(point);
  });
  return found != wires.end() ? std::optional(*found) : std::nullopt;
}

void placeNode(Transaction& edit, const Id& id, QPointF corner) {
  edit.set(id, "graphX", qRound(corner.x()));
  edit.set(id, "graphY", qRound(corner.y()));
}

QPainterPath wireBetween(QPointF from, QPointF to) {
  // A backward wire curves downward, to clear the nodes that it joins.
  const bool goesBack = to.x() < from.x();
  const double reach = goesBack ? 130 : std::max(30.0, (to.x() - from.x()) / 2);
  const double sag = goesBack ? 80 : 0;
  QPainterPath path(from);
  path.cubicTo(from + QPointF(reach, sag), to + QPointF(-reach, sag), to);
  return path;
}

}  // namespace throng::inline editor
