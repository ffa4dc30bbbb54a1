#include <rapidcheck.h>

#include "model/document/level_file.h"
#include "model/document/resolve.h"
#include "model/edit/clipboard.h"
#include "model/edit/connections.h"
#include "model/edit/objects.h"
#include "model/edit/setups.h"
#include "model/edit/transforms.h"
#include "tests/support/checks.h"
#include "tests/support/test_level.h"

namespace throng::test {
namespace {

TestLevel network() {
  return TestLevel(R"(
    "a": {"type": "Destination", "position": [0, 0, 0]},
    "b": {"type": "Destination", "position": [9, 0, 0]},
    "c": {"type": "InteractionDestination", "position": [0, 0, 9]},
    "far": {"type": "QueuePoint", "position": [3, 0, 0]},
    "middle": {"type": "QueuePoint", "position": [2, 0, 0]},
    "near": {"type": "QueuePoint", "position": [1, 0, 0]})");
}

struct Fixture : Document {
  Fixture() { replace(network().level); }

  template <class Change>
  void edit(Change change) {
    Transaction transaction(*this, "Edit");
    change(transaction);
    transaction.commit();
  }

  bool apply(Result<std::string> (*change)(Transaction&, const Ids&), const Ids& ids) {
    bool isDone = false;
    edit([&](Transaction& transaction) { isDone = static_cast<bool>(change(transaction, ids)); });
    return isDone;
  }

  Ids linksOf(const Id& id) const { return targetsOf(level(), id, "nextDestinations"); }
  std::string text() const { return formatLevel(level(), {}); }
};

void editAtRandom(Fixture& document) {
  const Ids placed = document.level().withRole(role::placed);
  const Ids some =
      placed.empty() ? placed : *rc::gen::container<Ids>(3, rc::gen::elementOf(placed));
  const int kind = some.empty() ? 0 : *rc::gen::inRange(0, 10);
  if (kind == 0) {
    document.edit([](Transaction& edit) {
      createObject(edit, *rc::gen::element("Destination", "QueuePoint", "Spawner"));
    });
  } else if (kind == 1) {
    document.edit([&](Transaction& edit) { removeObjects(edit, {some[0]}); });
  } else if (kind == 2) {
    document.edit([&](Transaction& edit) {
      edit.set(some[0], "name", std::to_string(*rc::gen::inRange(0, 3)));
    });
  } else if (kind == 3) {
    document.undo();
  } else if (kind == 6) {
    document.edit([&](Transaction& edit) {
      std::ignore = pasteObjects(edit, copyObjects(edit.level(), some));
    });
  } else if (kind == 7) {
    document.edit([&](Transaction& edit) {
      Transformer(edit, some, {}).turn(Vec3(1), *rc::gen::inRange(0, 3), 35);
    });
  } else if (kind == 8) {
    document.edit([](Transaction& edit) {
      (*rc::gen::elementOf(std::vector(setups().begin(), setups().end()))).add(edit, Vec3(2), 90);
    });
  } else if (kind == 9) {
    document.edit([&](Transaction& edit) { std::ignore = connectPair(edit, some[0], some[1]); });
  } else {
    document.apply(kind == 4 ? connectAll : disconnectAll, some);
  }
}

}  // namespace

class DocumentTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void anyEditsUndoToTheStartAndRedoToTheEnd() {
    QVERIFY(rc::check([] {
      Fixture document;
      const std::string start = document.text();
      for (int edits = *rc::gen::inRange(1, 40); edits > 0; --edits) {
        editAtRandom(document);
      }
      const std::string end = document.text();
      int undone = 0;
      for (; document.canUndo(); ++undone) {
        document.undo();
      }
      RC_ASSERT(document.text() == start);
      for (; undone > 0; --undone) {
        document.redo();
      }
      RC_ASSERT(document.text() == end);
    }));
  }

  void aGestureIsOneStepAndAnAbandonedOneIsNone() {
    Fixture document;
    const LevelPtr before = document.snapshot();
    for (const bool isKept : {false, true}) {
      QCOMPARE(document.canUndo(), false);
      QCOMPARE(positionOf(document.level(), "a"), Vec3(0));
      Transaction drag(document, "Move");
      for (const float x : {1.0F, 2.0F}) {
        drag.set("a", "position", Value(Vec3(x, 0, 0)));
        drag.show();
        QCOMPARE(positionOf(document.level(), "a").x, x);
      }
      if (isKept) {
        drag.commit();
      }
    }
    QCOMPARE(positionOf(*before, "a"), Vec3(0));
    document.undo();
    QCOMPARE(positionOf(document.level(), "a"), Vec3(0));
    QVERIFY(!document.canUndo());
  }

  void anEditThatEndsWhereItBeganLeavesNoStep() {
    Fixture document;
    document.edit([](Transaction& edit) {
      edit.set("a", "radius", 5);
      edit.show();
      edit.unset("a", "radius");
    });
    QVERIFY(!document.canUndo());
    QVERIFY(!document.isModified());
  }

  void knowsWhenItDiffersFromWhatWasSaved() {
    Fixture document;
    document.apply(connectAll, {"a", "b"});
    document.markSaved();
    document.undo();
    QVERIFY(document.isModified());
    document.redo();
    QVERIFY(!document.isModified());
    document.undo();
    document.apply(connectAll, {"a", "c"});
    QVERIFY(document.isModified());
  }

  void linksAndUnlinksDestinations() {
    Fixture document;
    QVERIFY(!document.apply(connectAll, {"a"}));
    QVERIFY(document.apply(connectInOrder, {"c", "a"}));
    QCOMPARE(document.linksOf("a"), Ids());
    QVERIFY(document.apply(connectAll, {"a", "b", "c"}));
    QCOMPARE(document.linksOf("c"), Ids({"a", "b"}));
    QVERIFY(document.apply(disconnectAll, {"a", "b"}));
    QCOMPARE(document.linksOf("a"), Ids({"c"}));
    QCOMPARE(document.linksOf("c"), Ids({"a", "b"}));
    QVERIFY(document.apply(disconnectAll, {"c"}));
    QCOMPARE(document.text(), Fixture().text());
  }

  void chainsAQueueFromNearestToFarthest() {
    Fixture document;
    QVERIFY(!document.apply(connectAll, {"a", "b", "near"}));
    QVERIFY(document.apply(connectAll, {"middle", "far", "a", "near"}));
    QCOMPARE(queueOf(document.level(), "a"), Ids({"near", "middle", "far"}));
    QVERIFY(document.apply(connectAll, {"middle", "far", "b", "near"}));
    QCOMPARE(queueOf(document.level(), "b"), Ids({"far", "middle", "near"}));
    QCOMPARE(queueOf(document.level(), "a"), Ids());
    QVERIFY(document.apply(disconnectAll, {"middle", "far", "b", "near"}));
    QCOMPARE(document.text(), Fixture().text());
  }

  void removingClearsReferencesAndClosesAQueueUp() {
    Fixture document;
    document.apply(connectAll, {"a", "b", "c"});
    document.apply(connectAll, {"a", "near", "middle", "far"});
    document.edit([](Transaction& edit) { removeObjects(edit, {"b", "near", "middle"}); });
    QCOMPARE(effectiveValue(document.level(), "a", "nextDestinations"), json(R"(["c"])"));
    QCOMPARE(queueOf(document.level(), "a"), Ids({"far"}));
  }

  void aCopyNeverJoinsItsOriginalsQueue() {
    Fixture document;
    document.apply(connectAll, {"a", "b"});
    document.apply(connectAll, {"a", "near", "middle", "far"});
    Ids copies;
    document.edit([&](Transaction& edit) {
      copies = *pasteObjects(edit, copyObjects(edit.level(), {"a", "near"}));
    });
    QCOMPARE(queueOf(document.level(), copies[0]), Ids({copies[1]}));
    QCOMPARE(document.linksOf(copies[0]), Ids({"b"}));
    document.edit([](Transaction& edit) { QVERIFY(!pasteObjects(edit, "Dear all")); });
  }
};

THRONG_SUITE(DocumentTest);

}  // namespace throng::test

#include "document_test.moc"
