#pragma once

#include <QHBoxLayout>
#include <QWidget>

#include "editor/session/session.h"

namespace throng {

/// Changes one object's value. An edit is a change and not a new value, so that with several
/// objects selected it can set one component of each and keep the rest.
using Mutation = std::function<void(Transaction&, Value&)>;

/// Between a start and its end, each change replaces the one before, and all are one step to undo.
enum class Scrub { Start, Keep, Drop };

/// What an editor edits.
struct Binding {
  Session& session;
  const Field& field;
  std::function<void(const Mutation&)> apply;
  std::function<void(Scrub)> scrub;
  std::function<Ports()> ports;  ///< What a script link's output or input can be.

  void assign(const Value& value) const {
    apply([&](Transaction& /*edit*/, Value& old) { old = value; });
  }

  /// The binding of something inside this value, which `part` finds.
  Binding inside(const Field& partField, const std::function<Value&(Value&)>& part) const;
};

/// The widget for one field in the property grid.
class ValueEditor : public QWidget {
 public:
  /// `values` has one value for each selected object.
  virtual void showValues(const Value::List& values) = 0;

 protected:
  explicit ValueEditor(Binding binding);

  /// Lays the editor out as a single row, to add its parts to.
  QHBoxLayout* makeRow();

  Binding binding_;
};

ValueEditor* makeEditor(const Binding& binding);

/// The value that all the objects have, or null when they differ.
Value commonValue(const Value::List& values);

/// The same part of each value.
Value::List partsOf(const Value::List& values, const std::function<Value(const Value&)>& part);

/// Shown in place of values that differ.
constexpr const char* mixedText = "Mixed";

}  // namespace throng
