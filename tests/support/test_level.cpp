#include "tests/support/test_level.h"

#include "model/document/samples.h"
#include "model/io/json.h"
#include "simcore/types/fields/rewrite.h"

namespace throng::test {

Value json(const std::string& text) {
  const auto value = parseJson({text});
  if (!value) {
    qFatal("%s in %s", value.error().message.c_str(), text.c_str());
  }
  return *value;
}

TestLevel::TestLevel(const std::string& objects) {
  add(objects);
}

TestLevel TestLevel::plaza(const std::string& objects) {
  return TestLevel(R"(
    "floor": {"type": "Block", "position": [0, -0.1, 0], "size": [60, 0.2, 40]},
    "person": {"type": "Archetype"},
    "people": {"type": "AgentList", "entries": [{"archetype": "person"}]})")
      .add(objects);
}

TestLevel TestLevel::sample(const std::string& name) {
  TestLevel sample;
  sample.level = *loadSample(name);
  return sample;
}

TestLevel& TestLevel::add(const std::string& objects) {
  Value parsed = json("{" + objects + "}");
  for (auto& [id, object] : parsed.editMap()) {
    const std::string type = object.editMap()["type"].text();
    object.editMap().erase("type");
    level.put(id, std::make_shared<Record>(type, object.map()));
  }
  return *this;
}

TestLevel& TestLevel::set(const Id& id, const std::string& properties) {
  if (!level.record(id)) {
    qFatal("The level has no %s", id.c_str());
  }
  auto record = std::make_shared<Record>(*level.record(id));
  const Value parsed = json("{" + properties + "}");
  for (const auto& [key, value] : parsed.map()) {
    record->values[key] = value;
  }
  level.put(id, record);
  return *this;
}

TestLevel& TestLevel::remove(const Id& id) {
  level.put(id, nullptr);
  const Level before = level;
  for (const auto& [other, saved] : before.objects) {
    auto record = std::make_shared<Record>(*saved);
    rewriteMembers(*record->type->fields, record->values, [&](const Field& field, Value& value) {
      return field.kind != FieldKind::Reference || value.text() != id;
    });
    level.put(other, record);
  }
  return *this;
}

TestLevel& TestLevel::addBlock(Vec3 low, Vec3 high) {
  const Value::Map values = {{"position", Value((low + high) / 2.0F)}, {"size", Value(high - low)}};
  level.put("box " + std::to_string(level.objects.size()),
            std::make_shared<Record>("Block", values));
  return *this;
}

TestLevel& TestLevel::addQueue(const Id& destination, int points, Vec3 first, Vec3 step) {
  for (int index = 0; index < points; ++index) {
    const Id id = destination + std::to_string(index + 1);
    const Value position(first + step * static_cast<float>(index));
    level.put(id, std::make_shared<Record>("QueuePoint", Value::Map{{"position", position}}));
    const Id ahead = index == 0 ? destination : destination + std::to_string(index);
    set(ahead, (index == 0 ? R"("queueHead": )" : R"("nextQueuePosition": )") + toJson(id));
  }
  return *this;
}

Compilation TestLevel::compile() const {
  // Most scenes share their geometry with the one before, and so skip the bake.
  static Compiler compiler;
  return compiler.compile(std::make_shared<Level>(level), {.parallelFor = threadPool()});
}

PackPtr TestLevel::pack() const {
  const Compilation compilation = compile();
  for (const Problem& problem : compilation.problems) {
    if (problem.severity == Severity::Error || problem.code.starts_with("unknown")) {
      qFatal("%s", problem.message.c_str());
    }
  }
  return compilation.pack;
}

}  // namespace throng::test
