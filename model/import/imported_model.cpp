#include "model/import/imported_model.h"

#include <QBuffer>
#include <QDir>

#include "model/io/files.h"
#include "model/io/limits.h"

namespace throng::inline model {
namespace {

/// Writes a model to a device, or reads one back. One list of members serves for both.
class ModelArchive {
 public:
  explicit ModelArchive(QIODevice& device) : device_(device), isReading_(device.isReadable()) {}

  void operator()(auto&... members) { (transfer(members), ...); }

 private:
  void transferBytes(void* bytes, std::size_t size) {
    if (isReading_) {
      device_.read(static_cast<char*>(bytes), static_cast<qint64>(size));
    } else {
      device_.write(static_cast<const char*>(bytes), static_cast<qint64>(size));
    }
  }

  template <class T>
    requires std::is_trivially_copyable_v<T>
  void transfer(T& value) {
    transferBytes(&value, sizeof value);
  }

  template <class List>
    requires std::ranges::contiguous_range<List> && (!std::is_trivially_copyable_v<List>)
  void transfer(List& list) {
    auto count = list.size();
    transfer(count);
    if (isReading_) {
      list.resize(count);
    }
    using Item = std::ranges::range_value_t<List>;
    if constexpr (std::is_trivially_copyable_v<Item>) {
      // Through a const list, so that writing a shared QByteArray does not copy it.
      transferBytes(const_cast<Item*>(std::as_const(list).data()), count * sizeof(Item));
    } else {
      for (Item& item : list) {
        transfer(item);
      }
    }
  }

  /// A texture is stored where it is first used, and by its number after that.
  void transfer(TexturePtr& texture) {
    auto number = std::ranges::find(textures_, texture) - textures_.begin();
    transfer(number);
    if (number == std::ssize(textures_)) {
      Texture own = isReading_ ? Texture() : *texture;
      bool isOwnPreview = own.preview == own.file;
      (*this)(own.file, own.sampling, isOwnPreview);
      if (isOwnPreview) {
        own.preview = own.file;
      } else {
        transfer(own.preview);
      }
      textures_.push_back(isReading_ ? std::make_shared<Texture>(std::move(own)) : texture);
    }
    texture = textures_.at(number);
  }

  void transfer(Surface& own) {
    (*this)(own.color, own.isDoubleSided, own.vertices, own.indices, own.names, own.texture,
            own.uvs, own.colors, own.isDrawn, own.isSolid);
  }
  void transfer(EmptyNode& own) { (*this)(own.name, own.transform); }
  void transfer(ImportNotes::Warning& own) { (*this)(own.code, own.text); }
  void transfer(ImportNotes& own) { (*this)(own.missingTextures, own.warnings); }
  void transfer(ShapeSource& own) { (*this)(own.surfaces, own.isZUp, own.emptyNodes, own.notes); }
  void transfer(Bone& own) { (*this)(own.name, own.parent, own.position, own.axes); }
  void transfer(Submesh& own) {
    (*this)(own.vertices, own.indices, own.texture, own.isDoubleSided, own.material, own.mesh);
  }
  void transfer(SampledMotion& own) { (*this)(own.name, own.duration, own.keys); }
  void transfer(ImportedCharacter& own) {
    (*this)(own.bones, own.submeshes, own.recordings, own.notes, own.hasSkeleton, own.isCapture);
  }
  void transfer(ImportedModel::Companion& own) { (*this)(own.path, own.fingerprint); }

  QIODevice& device_;
  bool isReading_;
  std::vector<TexturePtr> textures_ = {nullptr};
};

}  // namespace

QByteArray ImportedModel::encode() {
  QByteArray payload;
  QBuffer buffer(&payload);
  buffer.open(QIODevice::WriteOnly);
  ModelArchive{buffer}(shape, imported, companions);
  return withChecksum(payload);
}

std::optional<ImportedModel> ImportedModel::decode(const QByteArray& bytes) {
  auto payload = withoutChecksum(bytes);
  if (!payload) {
    return std::nullopt;
  }
  QBuffer buffer(&*payload);
  buffer.open(QIODevice::ReadOnly);
  ImportedModel model;
  ModelArchive{buffer}(model.shape, model.imported, model.companions);
  return model;
}

QStringList imagesIn(const QString& folder) {
  return QDir(folder).entryList(
      {"*.png", "*.jpg", "*.jpeg", "*.webp", "*.tga", "*.bmp", "*.tif", "*.tiff"}, QDir::Files,
      QDir::Name);
}

std::uint64_t fingerprintOf(const QString& path) {
  const auto content = QFileInfo(path).isDir() ? imagesIn(path).join('/').toUtf8()
                                               : readFile(path, limit::fileMebibytes);
  return content ? hashBytes(viewOf(*content)) : 0;
}

}  // namespace throng::inline model
