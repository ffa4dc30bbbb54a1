#pragma once

#include "editor/viewport/renderer.h"

namespace throng::inline editor {

/// Takes small pictures of prefabs, and keeps them on disk.
class ThumbnailMaker {
 public:
  static constexpr QSize size{72, 50};

  /// `objects` are the prefab's, with the members of any copies among them. The picture is at twice
  /// the size.
  QImage pictureOf(const Level& objects, const Imports& imports);
  /// Frees the renderer until it is next needed.
  void rest() { renderer_.reset(); }

 private:
  std::unique_ptr<Renderer> renderer_;
};

}  // namespace throng::inline editor
