#include "model/document/level_file.h"
#include "model/document/resolve.h"
#include "tests/support/checks.h"
#include "tests/support/editor_driver.h"
#include "tests/support/program.h"
#include "tests/support/test_files.h"

namespace throng::test {
namespace {

constexpr auto floors = std::to_array<Vec3>({{-17, 0, 0}, {-10, 0, 2}, {0, 1.5F, 0}, {15, 3, 0}});

void placeAndLinkDestinations(EditorDriver& editor) {
  editor.press("2");
  for (const Vec3 spot : floors) {
    editor.click(spot);
  }
  editor.press("Esc");
  editor.press("Esc");
  for (const Vec3 spot : floors) {
    editor.click(spot, Qt::ShiftModifier);
  }
  editor.press("Ctrl+Shift+L");
}

void giveTheTopFloorAQueue(EditorDriver& editor) {
  editor.clickInOutliner("Destination 4");
  editor.type("capacity", "1");
  editor.type("dwellTime", "5");
  editor.press("4");
  for (const float x : {12.0F, 11.0F, 10.0F}) {
    editor.click({x, 3, 2});
  }
}

bool someoneQueuesUpstairs(const Frame& frame) {
  return std::ranges::any_of(frame.agents, [](const AgentView& agent) {
    return agent.activity == Activity::Queueing && std::abs(agent.position.y - 3) < 0.05F;
  });
}

int pixelsThatDiffer(const QImage& a, const QImage& b) {
  int count = 0;
  for (int y = 0; y < a.height(); ++y) {
    for (int x = 0; x < a.width(); ++x) {
      count += a.pixel(x, y) != b.pixel(x, y) ? 1 : 0;
    }
  }
  return count;
}

}  // namespace

class WholeLoopTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void fromAnImportedMeshToAnExportedPack() {
    const Scratch scratch;
    EditorDriver editor;
    const auto text = [&] { return formatLevel(editor.session.level(), scratch.path("")); };
    const std::string empty = text();

    editor.answer("Ctrl+I", {scratch.write("art/stairs.obj", twoFlightsObj()), "Import"});
    placeAndLinkDestinations(editor);
    VERIFY_NEAR(editor.valueOf("Destination 3", "position").vector().y, 1.5, 0.001);
    QCOMPARE(editor.valueOf("Destination 1", "nextDestinations").list().size(), 3U);
    giveTheTopFloorAQueue(editor);
    QCOMPARE(queueOf(editor.session.level(), editor.idOf("Destination 4")),
             Ids({editor.idOf("Destination 4 queue 1"), editor.idOf("Destination 4 queue 2"),
                  editor.idOf("Destination 4 queue 3")}));
    editor.press("5");
    editor.click(floors[0]);
    editor.press("Esc");
    editor.settle();
    QCOMPARE(editor.session.builds().latest()->problems.size(), 1U);
    QCOMPARE(editor.session.builds().latest()->problems[0].code, "overloaded");

    const QImage deserted = editor.window.viewport().grab().toImage();
    const Frame& frame = editor.session.preview().frame();
    editor.press("Space");
    QTRY_VERIFY_WITH_TIMEOUT(someoneQueuesUpstairs(frame), 300000);
    editor.press("Space");
    editor.settle();
    VERIFY_BETWEEN(pixelsThatDiffer(deserted, editor.window.viewport().grab().toImage()), 1000,
                   100000);
    const std::string hash = toHex(frame.hash.value());
    const QString seconds = QString::number(frame.seconds, 'f', 4);

    const std::string finished = text();
    for (int step = 0; step < 20; ++step) {
      editor.press("Ctrl+Z");
    }
    QCOMPARE(text(), empty);
    for (int step = 0; step < 20; ++step) {
      editor.press("Ctrl+Shift+Z");
    }
    QCOMPARE(text(), finished);

    editor.answer("Ctrl+S", {scratch.path("level")});
    VERIFY_CONTAINS(contentOf(scratch.path("level.throng")).toStdString(),
                    R"("file": "art/stairs.obj")");
    editor.press("Ctrl+N");
    QCOMPARE(text(), empty);
    editor.answer("Ctrl+O", {scratch.path("level.throng")});
    QCOMPARE(text(), finished);
    editor.exportWith([](QWidget&) {});

    for (const char* file : {"level.throng", "level.throngpack"}) {
      const Outcome outcome =
          runThrong({"run", scratch.path(file), "--seconds", seconds, "--json"});
      QCOMPARE(outcome.json().find("hash")->text(), hash);
    }
  }
};

THRONG_WINDOW_SUITE(WholeLoopTest);

}  // namespace throng::test

#include "whole_loop_test.moc"
