#include "simcore/types/fields/value.h"

#include "simcore/base/text.h"

namespace throng {
namespace {

template <class T, class Variant>
const T& getOrEmpty(const Variant& content) {
  static const T empty{};
  const T* held = std::get_if<T>(&content);
  return held != nullptr ? *held : empty;
}

}  // namespace

Value::Value() = default;
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value::Value(bool flag) : content_(flag) {}
Value::Value(int number) : content_(static_cast<double>(number)) {}
Value::Value(double number) : content_(number) {}
Value::Value(const char* text) : content_(std::string(text)) {}
Value::Value(std::string text) : content_(std::move(text)) {}
Value::Value(List items) : content_(std::move(items)) {}
Value::Value(Map members) : content_(std::move(members)) {}
Value::Value(Vec3 vector) : content_(List{widen(vector.x), widen(vector.y), widen(vector.z)}) {}

bool Value::flag() const {
  return getOrEmpty<bool>(content_);
}

double Value::number() const {
  return getOrEmpty<double>(content_);
}

const std::string& Value::text() const {
  return getOrEmpty<std::string>(content_);
}

const Value::List& Value::list() const {
  return getOrEmpty<List>(content_);
}

const Value::Map& Value::map() const {
  return getOrEmpty<Map>(content_);
}

Vec3 Value::vector() const {
  const List& items = list();
  return items.size() == 3 ? Vec3(items[0].number(), items[1].number(), items[2].number())
                           : Vec3(0);
}

const Value* Value::find(std::string_view key) const {
  const auto member = map().find(key);
  return member != map().end() ? &member->second : nullptr;
}

Value::List& Value::editList() {
  return isList() ? std::get<List>(content_) : content_.emplace<List>();
}

Value::Map& Value::editMap() {
  return isMap() ? std::get<Map>(content_) : content_.emplace<Map>();
}

bool Value::operator==(const Value& other) const {
  return content_ == other.content_;
}

}  // namespace throng
