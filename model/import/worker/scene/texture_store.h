#pragma once

#include <functional>
#include <map>

#include "model/geometry/import_notes.h"
#include "model/geometry/texture.h"
#include "simcore/base/result.h"

namespace throng::inline model {

/// Decodes the colour textures of one model, each once, and notes those that cannot be used.
class TextureStore {
 public:
  /// Returns the bytes of an image file, or an error if there is no such file.
  using Load = std::function<Result<QByteArray>()>;

  /// An image, and how a material uses it.
  struct Request {
    std::string name;  ///< As the model writes it. It tells one image from another.
    Sampling sampling;
    /// Whether the format leaves it open what alpha means. An image that would be nothing but holes
    /// is then opaque.
    bool isAlphaGuessed = false;

    auto operator<=>(const Request&) const = default;
  };

  explicit TextureStore(ImportNotes& notes) : notes_(notes) {}

  /// Returns null if `load` fails, or if what it gives is not an image.
  TexturePtr textureOf(const Request& request, const Load& load);

 private:
  TexturePtr decode(const Request& request, const Load& load);
  void warn(const std::string& name, const std::string& text);

  ImportNotes& notes_;
  std::map<Request, TexturePtr> known_;
  qsizetype bytes_ = 0;
};

}  // namespace throng::inline model
