#pragma once

#include <QByteArray>

#include "model/import/worker/scene/source_scene.h"

namespace throng::inline model {

// Assimp ties an FBX file's weights and curves to its nodes by name, so it muddles nodes that share
// one. It also drops a node's class. A tag in each name carries both through.

/// Returns an FBX file, text or binary, with each node's name tagged. Its length does not change.
QByteArray withTaggedNames(QByteArray file);

/// Takes the tag off a node's name, and sets its kind if the tag gives one.
void readTag(SourceNode& node);

}  // namespace throng::inline model
