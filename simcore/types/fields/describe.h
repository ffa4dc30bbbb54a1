#pragma once

#include <algorithm>
#include <type_traits>

#include "simcore/base/text.h"
#include "simcore/types/fields/members.h"
#include "simcore/types/fields/object_type.h"

// Turns a struct's `describe` function into a table of fields:
//
//   static void describe(auto& fields) {
//     fields.group("Arrival");
//     fields.add("radius", &Destination::radius, "How near is near enough.").unit("m").range(0, 9);
//   }
//
// The member's type gives the field's kind, and its initialiser gives the default.

namespace throng {

template <class T>
const Field& fieldsOf();

template <class T>
constexpr bool isVector = false;
template <class T>
constexpr bool isVector<std::vector<T>> = true;

/// Returns a field with the kind and default of a member whose initial value is `initial`.
template <class M>
Field fieldFor(const M& initial) {
  if constexpr (std::is_same_v<M, bool>) {
    return {.kind = FieldKind::Flag, .defaultValue = initial};
  } else if constexpr (std::is_same_v<M, int>) {
    return {.kind = FieldKind::Integer, .defaultValue = initial};
  } else if constexpr (std::is_same_v<M, float>) {
    return {.kind = FieldKind::Number, .defaultValue = widen(initial)};
  } else if constexpr (std::is_same_v<M, Vec3>) {
    return {.kind = FieldKind::Vector, .defaultValue = Value(initial)};
  } else if constexpr (std::is_same_v<M, Vec2>) {
    return {.kind = FieldKind::Corner,
            .defaultValue = Value::List{widen(initial.x), widen(initial.y)}};
  } else if constexpr (std::is_same_v<M, Interval>) {
    return {.kind = FieldKind::Interval,
            .defaultValue = Value::List{widen(initial.low), widen(initial.high)}};
  } else if constexpr (std::is_same_v<M, std::string>) {
    return {.kind = FieldKind::Text, .defaultValue = initial};
  } else if constexpr (std::is_same_v<M, Reference>) {
    return {.kind = FieldKind::Reference, .defaultValue = initial.id};
  } else if constexpr (std::is_enum_v<M>) {
    return {.kind = FieldKind::Choice, .defaultValue = static_cast<int>(initial)};
  } else if constexpr (isVector<M>) {
    Value::List items;
    for (const auto& item : initial) {
      items.push_back(fieldFor(item).defaultValue);
    }
    return {.kind = FieldKind::List,
            .defaultValue = items,
            .children = {fieldFor(typename M::value_type{})}};
  } else {
    return fieldsOf<M>();
  }
}

template <class M>
void storeValue(M& member, const Field& field, const Value& value, const IndexFinder& findIndex) {
  if constexpr (std::is_same_v<M, bool>) {
    member = value.flag();
  } else if constexpr (std::is_arithmetic_v<M>) {
    member = static_cast<M>(value.number());
  } else if constexpr (std::is_same_v<M, Vec3>) {
    member = value.vector();
  } else if constexpr (std::is_same_v<M, Vec2>) {
    member = Vec2(value.list().front().number(), value.list().back().number());
  } else if constexpr (std::is_same_v<M, Interval>) {
    member.low = static_cast<float>(value.list().front().number());
    member.high = static_cast<float>(value.list().back().number());
  } else if constexpr (std::is_same_v<M, std::string>) {
    member = value.text();
  } else if constexpr (std::is_same_v<M, Reference>) {
    member = {value.text(), findIndex ? findIndex(field.target, value.text()) : noIndex};
  } else if constexpr (std::is_enum_v<M>) {
    member = static_cast<M>(std::ranges::find(field.choices, value.text()) - field.choices.begin());
  } else if constexpr (isVector<M>) {
    member.clear();
    for (const Value& item : value.list()) {
      storeValue(member.emplace_back(), field.item(), item, findIndex);
    }
  } else {
    storeMembers(&member, field, value.map(), findIndex);
  }
}

/// The options that can be chained after `add`. For a list, the first five apply to its items.
class FieldOptions {
 public:
  explicit FieldOptions(Field& field)
      : whole_(field), field_(field.kind == FieldKind::List ? field.children.front() : field) {}

  FieldOptions& unit(const char* unit);
  FieldOptions& range(double minimum, double maximum);
  FieldOptions& refersTo(std::string_view role);
  /// Sets the names of an enum's values, in their order.
  FieldOptions& choices(std::vector<std::string> names);
  /// Narrows the kind: a vector to a point, or text to a colour, a file, a port or a clip.
  FieldOptions& holds(FieldKind kind);

  FieldOptions& listKind(ListKind kind);
  FieldOptions& hasFallback();
  FieldOptions& isIdentity();
  FieldOptions& isRare();

 private:
  Field& whole_;
  Field& field_;
};

/// The part of `FieldCollector` that is the same for every struct, and so is compiled once.
class FieldTable {
 public:
  void group(const char* name) { group_ = name; }

 protected:
  FieldTable();
  ~FieldTable();

  template <class M>
  FieldOptions addMember(const char* key, const void* object, const M& member,
                         const char* tooltip) {
    Field field = fieldFor(member);
    field.offset = reinterpret_cast<const char*>(&member) - static_cast<const char*>(object);
    field.store = [](void* target, const Field& self, const Value& value,
                     const IndexFinder& findIndex) {
      storeValue(*static_cast<M*>(target), self, value, findIndex);
    };
    return append(field, key, tooltip);
  }

  Field finish();

 private:
  FieldOptions append(Field& field, const char* key, const char* tooltip);

  Field entry_;
  const char* group_ = "";
};

/// The type of the `fields` argument of `T::describe`.
template <class T>
class FieldCollector : public FieldTable {
 public:
  template <class M, class Owner>
  FieldOptions add(const char* key, M Owner::*member, const char* tooltip) {
    return addMember(key, &initial_, initial_.*member, tooltip);
  }

  static Field collect() {
    FieldCollector collector;
    T::describe(collector);
    return collector.finish();
  }

 private:
  T initial_{};
};

template <class T>
const Field& fieldsOf() {
  static const Field entry = FieldCollector<T>::collect();
  return entry;
}

template <class T>
ObjectType describeType() {
  ObjectType type{T::typeName, T::summary, {T::roles.begin(), T::roles.end()}, &fieldsOf<T>()};
  if constexpr (HasInputs<T>) {
    type.inputs = T::inputs;
  }
  if constexpr (HasOutputs<T>) {
    type.outputs = T::outputs;
  }
  return type;
}

}  // namespace throng
