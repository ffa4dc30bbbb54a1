#include "tests/support/random_edits.h"

#include "model/io/json.h"

namespace throng::test {
namespace {

/// Picks the parts of one edit.
class RandomEdit {
 public:
  RandomEdit(TestLevel& scene, Random& random) : scene_(scene), random_(random) {}

  std::string make() {
    const Id place = any(role::destination);
    switch (random_.bits() % 34) {
      case 0:
      case 1:
        return scene_.level.withRole(role::destination).size() > 2 ? remove(place) : "nothing";
      case 2:
        return remove(any(role::queuePoint));
      case 3:
        return remove(any(role::link));
      case 4:
        return remove(any(role::behavior));
      case 5:
        return remove(any(role::node));
      case 6:
        return remove(any(role::volume));
      case 7:
        return remove(pick({"child", "guard"}));
      case 8:
        return set(place, R"("position": )" + point(0));
      case 9:
        return set(place, R"("capacity": )" + pick({"0", "1", "3"}));
      case 10:
        return set(place, R"("slots": )" +
                              pick({"[]", R"([{"position": [0, 0, 1]}])",
                                    R"([{"position": [1, 0, 0]}, {"position": [0, 0, 1]}])"}));
      case 11:
        return set(place, R"("restrictedAgentClasses": ["citizen.child"])");
      case 12:
        return set(any(role::switchable), R"("isEnabled": )" + pick({"true", "false"}));
      case 13:
        return set(any(role::link), R"("end": )" + point(0));
      case 14:
        return set(any(role::queuePoint), R"("position": )" + point(0));
      case 15:
        return set("", pick({R"("tickRate": 20)", R"("tickRate": 60)", R"("preRoll": 3)"}));
      case 16:
        return set("person", pick({R"("avoidOtherRadius": 0.3)", R"("walkAnimNames": ["run"])",
                                   R"("useNavMeshPathing": false)"}));
      case 17:
        return add(R"("type": "Block", "size": [9, 3, 7], "position": )" + point(1.5F));
      case 18:
        return set("floor", R"("size": [52, 0.2, 32])");
      case 19:
        return add(R"("type": "Destination", "position": )" + point(0));
      case 20:
        return add(
            pick({R"("type": "Archetype")", R"("type": "WaitForGroup")", R"("type": "OnStart")",
                  R"("type": "Locomotion", "mode": "stateMachine")"}));
      case 21:
        return remove(any(role::path));
      case 22:
        return remove(pick({"sentry", "vendor", "cart"}));
      case 23:
        return set(any(role::path), R"("points": )" + line());
      case 24:
        return set(any(role::route),
                   R"("mode": )" + pick({R"("loop")", R"("pingPong")", R"("once")"}));
      case 25:
        return set(any(role::person), pick({R"("route": "")", R"("position": )" + point(0)}));
      case 26:
        return set("green", pick({R"("population": 2)", R"("population": 14)", R"("points": [])"}));
      case 27:
        return remove(any(role::stimulus));
      case 28:
        return set("trio", pick({R"("roles": [])", R"("roles": [{}, {"position": [1, 0, 0]}])"}));
      case 29:
        return set("quarrel", pick({R"("steps": [])", R"("duration": 1)"}));
      case 30:
        return set(any(role::stimulus),
                   pick({R"("bands": [])", R"("duration": 2)", R"("avoidFor": 20)"}));
      case 31:
        return set("chat", pick({R"("people": [2, 2])", R"("people": [4, 4])"}));
      case 32:
        return remove(pick({"haggle", "chat", "busk", "flee"}));
      default:
        return set(place, R"("name": "Renamed")");
    }
  }

 private:
  std::string pick(const std::vector<std::string>& options) {
    return options.empty() ? "none" : options[random_.bits() % options.size()];
  }
  Id any(std::string_view role) { return pick(scene_.level.withRole(role)); }

  std::string point(float height) {
    return toJson(Value(Vec3{random_.between(-24, 24), height, random_.between(-14, 14)}));
  }

  std::string line() {
    const std::string first = point(0);
    return "[" + first + pick({"", ", " + point(0)}) + "]";
  }

  std::string set(const Id& id, const std::string& properties) {
    if (scene_.level.record(id)) {
      scene_.set(id, properties);
    }
    return "set " + id + " " + properties;
  }

  /// The id comes before all the others, so that it shifts their indices.
  std::string add(const std::string& properties) {
    scene_.add("\"added " + std::to_string(random_.bits() % 1000) + "\": {" + properties + "}");
    return "add " + properties;
  }

  std::string remove(const Id& id) {
    scene_.remove(id);
    return "remove " + id;
  }

  TestLevel& scene_;
  Random& random_;
};

}  // namespace

std::string editAtRandom(TestLevel& scene, Random& random) {
  return RandomEdit(scene, random).make();
}

}  // namespace throng::test
