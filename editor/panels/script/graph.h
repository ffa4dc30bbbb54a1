#pragma once

#include <QPainterPath>
#include <QRectF>

#include "model/edit/script_edits.h"

namespace throng {

/// A script node as the panel shows it.
struct NodeBox {
  Id id;
  const ObjectType* type = nullptr;
  QString title;
  QString subject;  ///< What it watches or acts on, in a few words.
  QRectF area;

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

/// A level's script, laid out. A node that has no place of its own stands in a column by how far it
/// is from where the script starts.
struct Graph {
  Graph() = default;
  explicit Graph(const Level& level);

  /// Gives each node the place that it has now, so that none moves when the links change.
  void pin(Transaction& edit) const;

  QRectF bounds() const;
  QPainterPath pathOf(const Connection& connection) const;

  /// Null for none.
  const NodeBox* nodeAt(QPointF point) const;
  std::optional<PortPlace> portAt(QPointF point) const;
  std::optional<Connection> connectionAt(QPointF point) const;

  std::map<Id, NodeBox> nodes;
  std::vector<Connection> connections;
};

void placeNode(Transaction& edit, const Id& id, QPointF corner);

/// From an output to an input.
QPainterPath wireBetween(QPointF from, QPointF to);

}  // namespace throng
