#pragma once

#include "model/document/transaction.h"

namespace throng {

/// A script link, with its empty ports filled in.
struct Connection {
  Id source;
  std::string output;
  Id target;
  std::string input;

  auto operator<=>(const Connection&) const = default;
};

/// Those of a node's links that lead somewhere.
std::vector<Connection> connectionsOf(const Level& level, const Id& node);

/// Does nothing if it is there already.
void addConnection(Transaction& edit, const Connection& connection);
void removeConnection(Transaction& edit, const Connection& connection);

/// Toggling opens a closed gate and enables a disabled destination alike.
std::string likeliestInput(const ObjectType& type);

}  // namespace throng
