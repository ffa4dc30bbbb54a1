#include <QDir>
#include <atomic>
#include <csignal>
#include <filesystem>
#include <thread>

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "model/document/autosave.h"
#include "model/document/level_file.h"
#include "model/document/samples.h"
#include "simcore/base/random.h"
#include "tests/support/checks.h"
#include "tests/support/test_files.h"

namespace throng::test {
namespace {

Level draft(int number) {
  static const Level market = *loadSample("market");
  Level level = market;
  level.unknownKeys["draft"] = number;
  return level;
}

/// -1 for a level that is no whole draft.
int numberOf(const Level& level) {
  const auto found = level.unknownKeys.find("draft");
  const int number =
      found != level.unknownKeys.end() ? static_cast<int>(found->second.number()) : -1;
  return formatLevel(level, level.folder) == formatLevel(draft(number), level.folder) ? number : -1;
}

/// The child's status is 0 when the work gives true.
pid_t startChild(const std::function<bool()>& work) {
  const pid_t child = fork();
  if (child < 0) {
    qFatal("No process can be started");
  }
  if (child == 0) {
    _exit(work() ? 0 : 1);
  }
  return child;
}

int statusOf(pid_t child) {
  int status = -1;
  waitpid(child, &status, 0);
  return status;
}

bool isRefusedFor(const char* cause, const QString& path) {
  const Status saved = saveLevel(draft(2), path);
  const std::string message = saved ? "saved" : saved.error().message;
  qInfo("%s", message.c_str());
  return message.starts_with(path.toStdString()) && message.find(cause) != std::string::npos;
}

}  // namespace

class SavingTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aWriteThatRunsOutOfRoomLeavesTheOldFile() {
    const Scratch scratch;
    const QString path = scratch.path("level.throng");
    QVERIFY(saveLevel(draft(1), path));
    const auto size = static_cast<rlim_t>(QFileInfo(path).size());
    for (const rlim_t room : {size / 2, size - 1}) {
      QCOMPARE(statusOf(startChild([&] {
                 const rlimit limit{room, room};
                 return signal(SIGXFSZ, SIG_IGN) != SIG_ERR &&
                        setrlimit(RLIMIT_FSIZE, &limit) == 0 &&
                        isRefusedFor("File too large", path);
               })),
               0);
      QCOMPARE(numberOf(loadLevel(path)->level), 1);
      QCOMPARE(QDir(scratch.path("")).entryList(QDir::Files | QDir::Hidden),
               QStringList("level.throng"));
    }
  }

  void aReadOnlyFolderLeavesTheOldFile() {
    const Scratch scratch;
    const QString path = scratch.path("level.throng");
    QVERIFY(saveLevel(draft(1), path));
    std::filesystem::permissions(path.toStdString(), std::filesystem::perms{0666});
    std::filesystem::permissions(scratch.path("").toStdString(), std::filesystem::perms{0555});
    const int status = statusOf(startChild([&] {
      constexpr uid_t nobody = 65534;  // Root may write anywhere.
      return (geteuid() != 0 || setuid(nobody) == 0) && isRefusedFor("ermission", path);
    }));
    std::filesystem::permissions(scratch.path("").toStdString(), std::filesystem::perms::owner_all);
    QCOMPARE(status, 0);
    QCOMPARE(numberOf(loadLevel(path)->level), 1);
  }

  void aHundredKillsLoseNoSaveAndNoAutosave() {
    const Scratch scratch;
    const QString path = scratch.path("level.throng");
    const QString autosave = scratch.path("autosave.throng");
    void* shared = mmap(nullptr, sizeof(std::atomic<int>), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    std::atomic<int>& saved = *std::construct_at(static_cast<std::atomic<int>*>(shared), 0);
    const auto saveNext = [&] {
      const Level level = draft(saved + 1);
      return writeAutosave({level, path}, autosave) && saveLevel(level, path) && ++saved > 0;
    };
    QVERIFY(saveNext());
    Random random(1);
    for (int round = 0; round < 100; ++round) {
      const int before = saved;
      const pid_t child = startChild([&] {
        while (saveNext()) {
        }
        return false;
      });
      const bool hasSaved = QTest::qWaitFor([&] { return saved > before; }, 60000);
      std::this_thread::sleep_for(std::chrono::microseconds(random.bits() % 20000));
      kill(child, SIGKILL);
      QCOMPARE(statusOf(child), SIGKILL);
      QVERIFY(hasSaved);
      const auto level = loadLevel(path);
      const auto recovered = loadAutosave(autosave);
      QVERIFY(level && recovered);
      VERIFY_BETWEEN(numberOf(level->level), saved, saved + 1);
      VERIFY_BETWEEN(numberOf(recovered->level), saved, saved + 1);
    }
    munmap(shared, sizeof saved);
  }
};

THRONG_SUITE(SavingTest);

}  // namespace throng::test

#include "saving_test.moc"
