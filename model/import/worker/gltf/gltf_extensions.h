#pragma once

#include "model/import/worker/gltf/gltf_document.h"

namespace throng::inline model {

/// Refuses a file that needs a later version of glTF, or an extension that is not understood. One
/// that is used and not needed is noted, unless it is known to change nothing that Throng reads.
void checkExtensions(const GltfDocument& document);

}  // namespace throng::inline model
