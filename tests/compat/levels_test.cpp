#include <QDir>

#include "model/document/level_file.h"
#include "model/document/level_types.h"
#include "tests/support/checks.h"
#include "tests/support/run.h"
#include "tests/support/test_files.h"

namespace throng::test {
namespace {

QStringList storedLevels() {
  QStringList paths;
  for (const QFileInfo& folder :
       QDir(sourcePath("tests/compat")).entryInfoList({"v*"}, QDir::Dirs)) {
    paths << folder.filePath() + "/level.throng";
  }
  return paths;
}

}  // namespace

class LevelsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void everyTypeIsInAStoredLevel() {
    std::set<const ObjectType*> used;
    for (const QString& path : storedLevels()) {
      const Level level = loadLevel(path)->level;
      for (const auto& object : level.objects) {
        used.insert(object.second->type);
      }
    }
    for (const ObjectType& type : levelTypes()) {
      QVERIFY2(used.contains(&type), std::string(type.name).c_str());
    }
  }

  void storedLevelsOpenWholeAndRun() {
    for (const QString& path : storedLevels()) {
      TestLevel scene;
      scene.level = loadLevel(path)->level;
      for (const Problem& problem : scene.compile().problems) {
        QVERIFY2(problem.severity != Severity::Error && !problem.code.starts_with("unknown") &&
                     !problem.code.starts_with("missing"),
                 problem.message.c_str());
      }
      Run run(scene);
      run.until(120);
      for (const char* destination : {"counter", "bench", "lookout", "exit"}) {
        QVERIFY2(run.count(EventKind::Reached, destination) > 0, destination);
      }
    }
  }
};

THRONG_SUITE(LevelsTest);

}  // namespace throng::test

#include "levels_test.moc"
