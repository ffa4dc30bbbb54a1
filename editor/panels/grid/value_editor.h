#pragma once

#include <QHBoxLayout>
#include <QWidget>

#include "editor/session/session.h"

namespace throng::inline editor {

/// Changes one object's value. It is a function rather than a new value, so that with several
/// objects selected it can set one component of each and keep the rest.
using Mutation = std::function<void(Transaction&, Value&)>;

/// The stages of a drag on a value. Each change replaces the last, and all form one undo step.
enum class Scrub { Start, Keep, Drop };

/// Ties a value editor to the field that it edits.
struct Binding {
  Session& session;
  const Field& field;
  std::function<void(const Mutation&)> apply;
  std::function<void(Scrub)> scrub;
  std::function<Ports()> ports;  ///< Returns the choices for a wire's output or input.

  void assign(const Value& value) const {
    apply([&](Transaction& /*edit*/, Value& old) { old = value; });
  }

  /// Returns a binding for the member of this value that `part` selects.
  Binding inside(const Field& partField, const std::function<Value&(Value&)>& part) const;
};

/// The widget for one field in the property grid.
class ValueEditor : public QWidget {
 public:
  /// `values` has one value for each selected object.
  virtual void showValues(const Value::List& values) = 0;

 protected:
  explicit ValueEditor(Binding binding);

  /// Gives the editor a single-row layout, and returns it.
  QHBoxLayout* makeRow();

  Binding binding_;
};

ValueEditor* makeEditor(const Binding& binding);

/// Returns the value that all the objects share, or null if they differ.
Value commonValue(const Value::List& values);

/// Returns the result of `part` for each value.
Value::List partsOf(const Value::List& values, const std::function<Value(const Value&)>& part);

/// Shown in place of values that differ.
constexpr const char* mixedText = "Mixed";

}  // namespace throng::inline editor
