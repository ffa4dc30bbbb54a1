#pragma once

#include <span>

#include "model/document/transaction.h"

namespace throng::inline model {

/// An overlay that uses the mannequin's clips, and so suits any humanoid.
struct OverlayPreset {
  const char* name;
  const char* summary;
  const char* properties;  ///< As JSON.
  const char* prop = nullptr;
  const char* socket = nullptr;

  Value::Map values() const;
};

std::span<const OverlayPreset> overlayPresets();

/// Adds the overlay, and gives it to the archetype, if there is one. A prop goes to a quarter of
/// its agents, a body style to them all, and any other pose to a new behaviour for seeing a player.
Id addOverlay(Transaction& edit, const OverlayPreset& preset, const Id& archetype);

/// Adds a graph with the built-in states written out, and assigns it to the archetype, if one is
/// given and it has no graph.
Id addStateMachine(Transaction& edit, const Id& archetype);

}  // namespace throng::inline model
