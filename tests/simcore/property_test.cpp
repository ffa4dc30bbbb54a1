#include <set>

#include "simcore/types/runtime_types.h"
#include "tests/property_cases/property_cases.h"
#include "tests/support/checks.h"

namespace throng::test {
namespace {

using Property = std::pair<std::string, std::string>;  ///< A type and a key.

const std::vector<PropertyCase>& allPropertyCases() {
  static const PropertyCases table = [] {
    PropertyCases cases;
    for (const auto add :
         {addDestinationCases, addSpawningCases, addMovementCases, addBehaviorCases,
          addAnimationCases, addVarietyCases, addGraphCases, addCloseUpCases, addPlayerCases,
          addScriptCases, addPlaceCases, addGroundCases, addReactionCases, addSceneCases,
          addClockCases, addLevelCases}) {
      add(cases);
    }
    return cases;
  }();
  return table.rows;
}

Property propertyOf(const PropertyCase& propertyCase) {
  return {propertyCase.scene.level.record(propertyCase.object)->typeName, propertyCase.key};
}

/// Every object has a name and every placed one a rotation, though a bare point faces nowhere.
/// A vehicle's mesh is only drawn.
bool isSimulated(const Property& property) {
  const auto& [type, key] = property;
  return key != "name" && property != Property("Vehicle", "mesh") &&
         (key != "rotation" || (type != "Marker" && type != "QueuePoint" && type != "RaisePanic" &&
                                type != "RaiseStimulus"));
}

/// The same scene with another type of destination in a plain one's place, and the same values.
TestLevel withTypeOf(TestLevel scene, const Id& id, const char* type) {
  Value::Map values = scene.level.object(id)->values;
  for (const Field& field : scene.level.object(id)->type->fields->children) {
    values.emplace(field.key, field.defaultValue);
  }
  scene.level.put(id, std::make_shared<Record>(type, values));
  return scene;
}

std::vector<PropertyCase> casesOfEveryType() {
  std::vector<PropertyCase> cases;
  for (const PropertyCase& propertyCase : allPropertyCases()) {
    cases.push_back(propertyCase);
    if (propertyOf(propertyCase).first == "Destination") {
      for (const char* type : {"InteractionDestination", "Area"}) {
        if (const Property own(type, propertyCase.key);
            std::ranges::count(allPropertyCases(), own, propertyOf) > 0) {
          continue;
        }
        cases.emplace_back(propertyCase).scene =
            withTypeOf(propertyCase.scene, propertyCase.object, type);
      }
    }
  }
  return cases;
}

double measure(const PropertyCase& propertyCase, const TestLevel& scene) {
  Run run(scene);
  return propertyCase.probe(run);
}

}  // namespace

class PropertyTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void everyPropertyHasARow() {
    std::set<Property> covered;
    std::ranges::transform(cases_, std::inserter(covered, covered.end()), propertyOf);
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
    for (int row = 0; row < std::ssize(cases_); ++row) {
      const auto [type, key] = propertyOf(cases_[row]);
      QTest::addRow("%s.%s %d", type.c_str(), key.c_str(), row) << row;
    }
  }

  void changingAPropertyHasItsEffect() {
    QFETCH(int, row);
    const PropertyCase& propertyCase = cases_[row];
    QVERIFY2(propertyCase.before.high < propertyCase.after.low ||
                 propertyCase.after.high < propertyCase.before.low,
             "The row could pass with no effect.");
    VERIFY_BETWEEN(measure(propertyCase, propertyCase.scene), propertyCase.before.low,
                   propertyCase.before.high);
    const TestLevel changed =
        TestLevel(propertyCase.scene)
            .set(propertyCase.object, '"' + propertyCase.key + "\": " + propertyCase.value);
    VERIFY_BETWEEN(measure(propertyCase, changed), propertyCase.after.low, propertyCase.after.high);
  }

 private:
  std::vector<PropertyCase> cases_ = casesOfEveryType();
};

THRONG_SUITE(PropertyTest);

}  // namespace throng::test

#include "property_test.moc"
