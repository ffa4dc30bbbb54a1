#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "simcore/base/geometry.h"

namespace throng {

/// A property's value as files and grids see it. It can hold whatever JSON can.
class Value {
 public:
  using List = std::vector<Value>;
  using Map = std::map<std::string, Value, std::less<>>;

  // These are out of line, which keeps the variant's code out of every file that moves a value.
  Value();
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  Value(bool flag);
  Value(int number);
  Value(double number);
  Value(const char* text);
  Value(std::string text);
  Value(List items);
  Value(Map members);
  explicit Value(Vec3 vector);

  bool isNull() const { return std::holds_alternative<std::monostate>(content_); }
  bool isFlag() const { return std::holds_alternative<bool>(content_); }
  bool isNumber() const { return std::holds_alternative<double>(content_); }
  bool isText() const { return std::holds_alternative<std::string>(content_); }
  bool isList() const { return std::holds_alternative<List>(content_); }
  bool isMap() const { return std::holds_alternative<Map>(content_); }

  // A value of another kind reads as false, zero or empty.
  bool flag() const;
  double number() const;
  const std::string& text() const;
  const List& list() const;
  const Map& map() const;
  Vec3 vector() const;

  /// Returns the map's member with this key, or null.
  const Value* find(std::string_view key) const;

  // These give access for editing. A value of another kind first becomes an empty list or map.
  List& editList();
  Map& editMap();

  bool operator==(const Value& other) const;

 private:
  std::variant<std::monostate, bool, double, std::string, List, Map> content_;
};

}  // namespace throng
