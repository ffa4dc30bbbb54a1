#include <QDirIterator>
#include <cstdio>
#include <map>

#include "model/import/importer.h"
#include "tests/bench/reports.h"

namespace throng::bench {

void reportModels(const Options& /*options*/) {
  struct Tally {
    int imported = 0;
    int refused = 0;
  };
  const QDir root("/usr/share/assimp/models");
  const QStringList companions = {"",       "bin",      "bmp", "frag", "glsl", "jpeg",
                                  "jpg",    "material", "md",  "mtl",  "pdf",  "png",
                                  "shader", "skin",     "tga", "txt",  "vert"};
  std::printf("\nAssimp's test models, as level meshes or else as characters or motions\n");
  std::map<QString, Tally> folders;
  for (QDirIterator files(root.path(), QDir::Files, QDirIterator::Subdirectories);
       files.hasNext();) {
    const QFileInfo file = files.nextFileInfo();
    if (companions.contains(file.suffix().toLower())) {
      continue;
    }
    Importer importer(std::chrono::seconds(10));
    const auto shape = importer.import(file.filePath(), {});
    const bool isImported = shape || (shape.error().message.ends_with("no triangles") &&
                                      importer.importCharacter(file.filePath(), {}));
    Tally& tally = folders[root.relativeFilePath(file.path()).section('/', 0, 0)];
    ++(isImported ? tally.imported : tally.refused);
    if (!isImported) {
      std::printf("  %s\n", shape.error().message.c_str());
    }
  }
  for (const auto& [folder, tally] : folders) {
    std::printf("%-16s %3d imported, %3d refused\n", qPrintable(folder), tally.imported,
                tally.refused);
  }
}

}  // namespace throng::bench
