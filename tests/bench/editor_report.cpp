#include <QElapsedTimer>
#include <QEventLoop>
#include <QRandomGenerator>
#include <QThread>
#include <ctime>
#include <numeric>

#include "model/edit/objects.h"
#include "model/edit/prefab_edits.h"
#include "model/edit/transforms.h"
#include "tests/bench/reports.h"
#include "tests/support/editor_driver.h"
#include "tests/support/walk_scenes.h"

namespace throng::bench {
namespace {

using test::EditorDriver;

/// Takes a frame's shapes, and draws nothing.
class BlindRenderer final : public Renderer {
  void setGeometry(std::span<const GeometryInstance> /*geometryInstances*/) override {}
  void setInstances(const InstanceBatches& /*troupe*/) override {}
  void setOverlay(Layer /*layer*/, const Overlay& /*overlay*/) override {}
  void setHour(std::optional<float> /*hour*/) override {}
  QImage render(const Camera& /*camera*/, double /*pixelRatio*/, bool /*isDraft*/) override {
    return {};
  }
};

template <class Work>
double timeOf(Work work) {
  QElapsedTimer timer;
  timer.start();
  work();
  return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void printTimes(const char* name, const std::vector<double>& times) {
  std::printf("%-52s mean %6.1f ms, worst %6.1f ms\n", name,
              std::reduce(times.begin(), times.end()) / static_cast<double>(times.size()),
              std::ranges::max(times));
}

void wait(std::chrono::milliseconds time) {
  QEventLoop loop;
  QTimer::singleShot(time, &loop, &QEventLoop::quit);
  loop.exec();
}

void catchUp(EditorDriver& editor) {
  BlindRenderer renderer;
  QCoreApplication::processEvents();
  editor.window.viewport().scene().updateRenderer(renderer);
}

/// All that the UI thread does for an action, short of filling pixels.
double uiCostOf(EditorDriver& editor, const std::function<void()>& action) {
  editor.settle();
  return timeOf([&] {
    action();
    catchUp(editor);
  });
}

/// The longest that the UI thread is kept busy while a build and the preview catch up.
double longestStall(EditorDriver& editor) {
  double longest = 0;
  while (editor.window.isBusy()) {
    QThread::msleep(1);
    longest = std::max(longest, timeOf([&] { catchUp(editor); }));
  }
  return longest;
}

void reportEditing(const Options& options) {
  EditorDriver editor(test::shoppingScene(1000, 5000));
  Session& session = editor.session;
  editor.window.setUpdatesEnabled(false);
  session.reveal({"shop 0"});
  wait(std::chrono::seconds(1));
  uiCostOf(editor, [] {});
  std::map<std::string, std::vector<double>> times;
  for (int round = 1; round <= 2 * options.seeds; ++round) {
    const Id shop = "shop " + std::to_string(round * 37 % 5000);
    session.select({});
    session.reveal({shop});
    times["Select"].push_back(uiCostOf(editor, [&] { session.select({shop}); }));
    for (const auto& change : Value::Map{{"radius", 3}, {"name", "Renamed"}}) {
      times["Edit"].push_back(uiCostOf(editor, [&] {
        session.edit("Edit",
                     [&](Transaction& edit) { edit.set(shop, change.first, change.second); });
      }));
      times["Take an edit's build"].push_back(longestStall(editor));
      times["Undo"].push_back(uiCostOf(editor, [&] { session.document().undo(); }));
    }
  }
  for (const auto& [name, own] : times) {
    printTimes((name + ", among 5,000 destinations").c_str(), own);
  }
}

/// Makes a prefab of four counters, each with a destination and a queue of three, and lays copies
/// in rows. Returns the copies.
Ids layStalls(Session& session, int count) {
  Ids copies;
  session.edit("Lay stalls", [&](Transaction& edit) {
    Ids parts;
    for (const float x : {0.0F, 2.0F, 4.0F, 6.0F}) {
      Id head;
      for (const float z : {3.0F, 2.0F, 1.0F}) {
        head = parts.emplace_back(edit.add(
            "QueuePoint", {{"position", positionValue({x, 0, z})}, {"nextQueuePosition", head}}));
      }
      parts.push_back(edit.add("Destination", {{"name", "Till"},
                                               {"position", positionValue({x, 0, 0})},
                                               {"capacity", 1},
                                               {"queueHead", head}}));
      parts.push_back(
          edit.add("Block", {{"name", "Counter"}, {"position", positionValue({x, 0.5F, -1.5F})}}));
    }
    copies.push_back(*makePrefab(edit, parts, "Stall", Vec3(0)));
    const QString path = pathOfPrefab(edit.level(), copies.front());
    for (int index = 1; index < count; ++index) {
      const auto [row, column] = std::div(index, 30);
      copies.push_back(placePrefab(edit, path, Vec3(10 * column, 0, 8 * row)));
    }
  });
  return copies;
}

void reportPrefabs(const Options& options) {
  EditorDriver editor(test::TestLevel::plaza(
      R"("ground": {"type": "Block", "position": [150, -0.5, 135], "size": [320, 1, 290]})"));
  Session& session = editor.session;
  editor.window.setUpdatesEnabled(false);
  const Ids copies = layStalls(session, 1000);
  session.reveal({copies.front()});
  wait(std::chrono::seconds(1));
  uiCostOf(editor, [] {});
  std::map<std::string, std::vector<double>> times;
  for (int round = 1; round <= options.seeds; ++round) {
    const Id& copy = copies[round * 37 % copies.size()];
    session.reveal({copy});
    session.select({});
    times["Select a copy"].push_back(uiCostOf(editor, [&] { session.select({copy}); }));
    times["Move a copy"].push_back(uiCostOf(editor, [&] {
      session.edit("Move", [&](Transaction& edit) {
        Transformer(edit, {copy}, session.geometryInstances()).move({0.25F, 0, 0});
      });
    }));
    session.document().setOpenCopy(copy);
    session.select({copy + "/till"});
    times["Edit the prefab"].push_back(uiCostOf(editor, [&] {
      session.edit("Edit", [&](Transaction& edit) {
        edit.set(copy + "/till", "radius", 0.5 + 0.01 * round);
      });
    }));
    times["Move a part of the prefab"].push_back(uiCostOf(editor, [&] {
      session.edit("Move", [&](Transaction& edit) {
        Transformer(edit, {copy + "/counter"}, session.geometryInstances()).move({0, 0, -0.01F});
      });
    }));
    session.document().setOpenCopy({});
  }
  for (const auto& [name, own] : times) {
    printTimes((name + ", among 1,000 of 20 objects").c_str(), own);
  }
}

void reportCrate(const Options& options) {
  EditorDriver editor(
      test::cityScene(1000).add(R"("crate": {"type": "Block", "size": [2, 2, 2]})"));
  editor.window.setUpdatesEnabled(false);
  std::vector<double> times;
  for (int round = 1; round <= options.seeds; ++round) {
    // Somewhere new each time, so that no tile is in the cache.
    const Vec3 spot(QRandomGenerator::global()->bounded(500.0), 1, 40 * (round % 14));
    editor.settle();
    times.push_back(timeOf([&] {
      QEventLoop loop;
      QObject::connect(&editor.session.builds(), &BuildService::built, &loop, &QEventLoop::quit);
      editor.session.edit(
          "Move", [&](Transaction& edit) { edit.set("crate", "position", positionValue(spot)); });
      loop.exec();
    }));
  }
  printTimes("From moving a crate to a new pack, 530 m across", times);
}

}  // namespace

void reportEditor(const Options& options) {
  std::printf("\nThe editor\n");
  reportEditing(options);
  reportPrefabs(options);
  reportCrate(options);
}

void reportFrameRate(const Options& /*options*/) {
  using namespace std::chrono_literals;
  EditorDriver editor;
  Viewport& viewport = editor.window.viewport();
  editor.window.files().openSample("market");
  editor.window.resize(editor.window.size() + QSize(1280, 720) - viewport.size());
  editor.session.preview().seek(60);
  wait(3s);
  int frames = 0;
  const auto counting = QObject::connect(&viewport, &RenderView::frameDrawn, [&] { ++frames; });
  wait(10s);
  std::printf("The market, with %zu people in a view of %d by %d: %.1f frames a second\n",
              editor.session.preview().frame().agents.size(), viewport.width(), viewport.height(),
              frames / 10.0);
  QObject::disconnect(counting);
  editor.session.preview().setPlaying(false);
  wait(2s);
  const std::clock_t before = std::clock();
  wait(5s);
  std::printf("Paused for 5 s: %.1f ms of CPU\n",
              1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
}

}  // namespace throng::bench
