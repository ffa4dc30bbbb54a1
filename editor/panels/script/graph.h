#pragma once

#include <QPainterPath>
#include <QRectF>
#include <set>

#include "model/edit/script_edits.h"

namespace throng::inline editor {

/// A script node as the panel shows it.
struct NodeBox {
  Id id;
  const ObjectType* type = nullptr;
  QString title;
  QString subject;  ///< What the node watches or acts on, in a few words.
  QRectF area;
  bool isPlaced = false;               ///< Whether the level says where it is.
  std::optional<QPointF> usualCorner;  ///< Where it has been laid out, when it was not.

  static constexpr double width = 176;
  static constexpr double headHeight = 24;
  static constexpr double lineHeight = 19;

  Ports ports(bool isOutput) const { return isOutput ? type->outputs : type->inputs; }
  QPointF socketOf(bool isOutput, std::string_view port) const;
};

struct PortPlace {
  Id node;
  bool isOutput = false;
  std::string port;
};

/// The layout of a level's script. A node with no saved position goes in a column chosen by its
/// distance from the start of its chain, and the chains fill rows.
struct Graph {
  Graph() = default;
  /// A node that `earlier` has stays where it was. Rows are as wide as `width`.
  Graph(const Level& level, const Graph& earlier, double width);

  /// Saves each node's current position, so that none moves when the wires change.
  void pin(Transaction& edit) const;

  QRectF bounds() const;
  QPainterPath pathOf(const WireInfo& wire) const;

  /// Returns the node at the point, or null.
  const NodeBox* nodeAt(QPointF point) const;
  std::optional<PortPlace> portAt(QPointF point) const;
  std::optional<WireInfo> wireAt(QPointF point) const;

  std::map<Id, NodeBox> nodes;
  std::vector<WireInfo> wires;

 private:
  void layOut(const Level& level, std::set<Id> loose, double width);
};

void placeNode(Transaction& edit, const Id& id, QPointF corner);

/// Returns the curve of a wire from an output to an input.
QPainterPath wireBetween(QPointF from, QPointF to);

}  // namespace throng::inline editor
