#pragma once

#include "model/import/worker/scene/model_files.h"
#include "model/import/worker/scene/texture_store.h"

namespace throng::inline model {

/// What the reader of any format works with.
struct ImportContext {
  ImportAs as;
  ModelFiles files;
  ImportNotes notes;
  TextureStore textures{notes};
};

}  // namespace throng::inline model
