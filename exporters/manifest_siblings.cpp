#include "exporters/manifest_siblings.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "model/io/files.h"

namespace throng::inline exporters {
namespace {

QStringList filesNamedIn(const QString& manifest) {
  const auto content = readFile(manifest);
  const QJsonDocument document = QJsonDocument::fromJson(content ? *content : QByteArray());
  QStringList names;
  if (document["format"] != boneTexturesFormat) {
    return names;
  }
  for (const QJsonValue character : document["characters"].toArray()) {
    names << character["mesh"].toString() << character["dds"].toString()
          << character["texture"].toString() << character["texture"].toString() + ".import";
    for (const QJsonValue prop : character["props"].toArray()) {
      names << prop["mesh"].toString();
    }
  }
  return names;
}

}  // namespace

void addGodotSettings(ExportedFiles& files, const QString& image) {
  // Mode 3 is uncompressed. Godot would otherwise change it once a 3D material uses the image.
  const QByteArrayList settings = {"compress/mode=3", "detect_3d/compress_to=0",
                                   "mipmaps/generate=false", "process/fix_alpha_border=false"};
  const auto old = readFile(image + ".import");
  if (!old ||
      !std::ranges::all_of(settings, [&](const QByteArray& line) { return old->contains(line); })) {
    const QByteArray text =
        "[remap]\n\nimporter=\"texture\"\ntype=\"CompressedTexture2D\"\n\n[params]\n\n" +
        settings.join('\n') + "\n";
    files.push_back({image + ".import", Bytes(text.begin(), text.end())});
  }
}

Status checkSiblings(const QString& manifest, const ExportedFiles& siblings) {
  if (const QFileInfo info(manifest); info.exists() && !info.isFile() && !info.isDir()) {
    return fileError(manifest, "bone textures are several files, so they need a place in a folder");
  }
  const QStringList ours = filesNamedIn(manifest);
  for (const auto& sibling : siblings) {
    const QString& path = sibling.path;
    const QFileInfo info(path);
    if ((!info.exists() && !info.isSymLink()) || ours.contains(info.fileName())) {
      continue;
    }
    if (const auto old = readFile(path); !old || !old->contains(boneTexturesMaker)) {
      return fileError(path,
                       "this file is in the way, and no earlier export wrote it; "
                       "move it, or export under another name");
    }
  }
  return {};
}

}  // namespace throng::inline exporters
