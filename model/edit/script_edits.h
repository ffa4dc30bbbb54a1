#pragma once

#include "model/document/transaction.h"

namespace throng::inline model {

/// A script wire, with empty port names resolved to their defaults.
struct WireInfo {
  Id source;
  std::string output;
  Id target;
  std::string input;

  auto operator<=>(const WireInfo&) const = default;
};

/// Returns a node's wires that have a valid target and ports.
std::vector<WireInfo> wiresOf(const Level& level, const Id& node);

/// Does nothing if the wire already exists.
void addWire(Transaction& edit, const WireInfo& wire);
void removeWire(Transaction& edit, const WireInfo& wire);

/// Returns "toggle" if the type has that input, and otherwise its first. Toggling both opens a
/// closed gate and enables a disabled destination.
std::string likeliestInput(const ObjectType& type);

}  // namespace throng::inline model
