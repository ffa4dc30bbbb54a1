#include "exporters/json_values.h"

namespace throng::inline exporters {

Value jsonOf(float number) {
  return std::round(double{number} * 1e5) / 1e5 + 0.0;
}

Value jsonOf(Vec3 vector) {
  return Value::List{jsonOf(vector.x), jsonOf(vector.y), jsonOf(vector.z)};
}

Value jsonOf(glm::quat rotation) {
  return Value::List{jsonOf(rotation.x), jsonOf(rotation.y), jsonOf(rotation.z),
                     jsonOf(rotation.w)};
}

Bytes jsonFileOf(const char* format, const Axes& axes, Value::Map members) {
  members["format"] = format;
  members["version"] = 1;
  members["axes"] = std::string(axes.name);
  members["unitsPerMetre"] = jsonOf(axes.unit);
  const std::string text = toIndentedJson(std::move(members));
  return {text.begin(), text.end()};
}

}  // namespace throng::inline exporters
