#include <set>

#include "simcore/types/runtime_types.h"
#include "tests/knobs/knobs.h"
#include "tests/support/checks.h"

namespace throng::test {
namespace {

using Property = std::pair<std::string, std::string>;  ///< A type and a key.

const std::vector<Knob>& allKnobs() {
  static const Knobs table = [] {
    Knobs knobs;
    for (const auto add : {addDestinationKnobs, addSpawningKnobs, addMovementKnobs,
                           addBehaviorKnobs, addAnimationKnobs, addGraphKnobs, addCloseUpKnobs,
                           addPlayerKnobs, addScriptKnobs, addPlaceKnobs, addLevelKnobs}) {
      add(knobs);
    }
    return knobs;
  }();
  return table.rows;
}

Property propertyOf(const Knob& knob) {
  return {knob.scene.level.record(knob.object)->typeName, knob.key};
}

/// Every object has a name and every placed one a rotation, though a bare point faces nowhere.
bool isSimulated(const Property& property) {
  const auto& [type, key] = property;
  return key != "name" &&
         (key != "rotation" || (type != "Marker" && type != "QueuePoint" && type != "RaisePanic"));
}

/// The same scene with an interaction destination in a destination's place, and the same values.
TestLevel asInteraction(TestLevel scene, const Id& id) {
  Value::Map values = scene.level.object(id)->values;
  for (const Field& field : scene.level.object(id)->type->fields->children) {
    values.emplace(field.key, field.defaultValue);
  }
  scene.level.put(id, std::make_shared<Record>("InteractionDestination", values));
  return scene;
}

std::vector<Knob> knobsOfEveryType() {
  std::vector<Knob> knobs;
  for (const Knob& knob : allKnobs()) {
    knobs.push_back(knob);
    if (propertyOf(knob).first == "Destination") {
      knobs.emplace_back(knob).scene = asInteraction(knob.scene, knob.object);
    }
  }
  return knobs;
}

double measure(const Knob& knob, const TestLevel& scene) {
  Run run(scene);
  return knob.probe(run);
}

}  // namespace

class KnobTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void everyPropertyHasARow() {
    std::set<Property> covered;
    std::ranges::transform(knobs_, std::inserter(covered, covered.end()), propertyOf);
    std::vector<ObjectType> types = runtimeTypes();
    types.push_back(settingsType());
    QStringList missing;
    for (const ObjectType& type : types) {
      for (const Field& field : type.fields->children) {
        if (const Property property(type.name, field.key);
            isSimulated(property) && !covered.contains(property)) {
          missing << QString::fromStdString(property.first + "." + property.second);
        }
      }
    }
    QCOMPARE(missing.join(" "), "");
  }

  void changingAPropertyHasItsEffect_data() {
    QTest::addColumn<int>("row");
    for (int row = 0; row < std::ssize(knobs_); ++row) {
      const auto [type, key] = propertyOf(knobs_[row]);
      QTest::addRow("%s.%s %d", type.c_str(), key.c_str(), row) << row;
    }
  }

  void changingAPropertyHasItsEffect() {
    QFETCH(int, row);
    const Knob& knob = knobs_[row];
    QVERIFY2(knob.before.high < knob.after.low || knob.after.high < knob.before.low,
             "The row could pass with no effect.");
    VERIFY_BETWEEN(measure(knob, knob.scene), knob.before.low, knob.before.high);
    const TestLevel changed =
        TestLevel(knob.scene).set(knob.object, '"' + knob.key + "\": " + knob.value);
    VERIFY_BETWEEN(measure(knob, changed), knob.after.low, knob.after.high);
  }

 private:
  std::vector<Knob> knobs_ = knobsOfEveryType();
};

THRONG_SUITE(KnobTest);

}  // namespace throng::test

#include "knob_test.moc"
