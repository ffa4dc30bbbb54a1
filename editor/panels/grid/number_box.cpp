#include "editor/panels/grid/number_box.h"

#include <QMouseEvent>
#include <cmath>

#include <muParser.h>

#include "simcore/base/text.h"

namespace throng::inline editor {
namespace {

/// Returns the change in value for a drag of one pixel.
double stepOf(const Field& field) {
  if (field.kind == FieldKind::Integer) {
    return 0.2;
  }
  if (field.unit.starts_with("deg")) {
    return 1;
  }
  return field.maximum - field.minimum <= 2 ? 0.005 : field.maximum <= 20 ? 0.01 : 0.05;
}

std::optional<double> evaluateSum(const QString& text) {
  try {
    mu::Parser parser;
    parser.SetExpr(QString(text).replace(',', '.').toStdString());
    const double number = parser.Eval();
    return std::isfinite(number) ? std::optional(number) : std::nullopt;
  } catch (const mu::ParserError&) {
    return std::nullopt;
  }
}

/// A sum loses the error of binary fractions, so that 0.1+0.2 is 0.3.
double tidySum(double number) {
  return QString::number(number, 'g', 15).toDouble();
}

/// Reads a number or a sum. After +=, -=, *= or /= it changes each object's own number.
std::optional<NumberBox::Change> parseChange(const QString& typed) {
  const QString text = typed.trimmed();
  const char sign = text.indexOf('=') == 1 ? text.front().toLatin1() : '\0';
  const bool isRelative = std::string_view("+-*/").find(sign) != std::string_view::npos;
  const std::optional<double> number = evaluateSum(text.mid(isRelative ? 2 : 0));
  if (!number || (sign == '/' && *number == 0)) {
    return std::nullopt;
  }
  return [sign, by = *number](double old) {
    return tidySum(sign == '+'   ? old + by
                   : sign == '-' ? old - by
                   : sign == '*' ? old * by
                   : sign == '/' ? old / by
                                 : by);
  };
}

}  // namespace

NumberBox::NumberBox(const Binding& binding, const std::function<void(const Change&)>& change)
    : TextBox([&session = binding.session, change](const QString& text) {
        if (const std::optional<Change> typed = parseChange(text)) {
          change(*typed);
        } else {
          session.say(inQuotes(text.toStdString()) + " is not a number or a sum.");
        }
      }),
      binding_(binding),
      change_(change) {
  setCursor(Qt::SizeHorCursor);
}

void NumberBox::showValues(const Value::List& values) {
  const Value common = commonValue(values);
  showText(common.isNull() ? "" : QString::fromStdString(formatNumber(common.number())), mixedText);
}

void NumberBox::focusInEvent(QFocusEvent* event) {
  isFresh_ = event->reason() == Qt::MouseFocusReason;
  setCursor(isFresh_ ? Qt::SizeHorCursor : Qt::IBeamCursor);
  TextBox::focusInEvent(event);
}

void NumberBox::focusOutEvent(QFocusEvent* event) {
  endScrub(Scrub::Drop);
  setCursor(Qt::SizeHorCursor);
  TextBox::focusOutEvent(event);
}

void NumberBox::keyPressEvent(QKeyEvent* event) {
  if (!dragged_ || event->key() == Qt::Key_Escape) {
    TextBox::keyPressEvent(event);
  }
}

void NumberBox::mousePressEvent(QMouseEvent* event) {
  if (std::exchange(isFresh_, false) && event->button() == Qt::LeftButton) {
    lastX_ = event->position().x();
  } else {
    TextBox::mousePressEvent(event);
  }
}

void NumberBox::mouseMoveEvent(QMouseEvent* event) {
  constexpr double tremor = 4;
  if (!lastX_) {
    if (hasFocus()) {
      TextBox::mouseMoveEvent(event);
    }
    return;
  }
  const double pixels = event->position().x() - *lastX_;
  if (!dragged_ && std::abs(pixels) < tremor) {
    return;
  }
  if (!dragged_) {
    binding_.scrub(Scrub::Start);
  }
  lastX_ = event->position().x();
  dragged_ =
      dragged_.value_or(0) + pixels * (event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1);
  const Field& field = binding_.field;
  change_([&](double old) {
    const double places = field.kind == FieldKind::Integer ? 1 : 1000;
    return std::clamp(std::round((old + *dragged_ * stepOf(field)) * places) / places + 0.0,
                      field.minimum, field.maximum);
  });
}

void NumberBox::mouseReleaseEvent(QMouseEvent* event) {
  const bool wasDragged = dragged_.has_value();
  endScrub(Scrub::Keep);
  if (wasDragged) {
    clearFocus();
  } else if (hasFocus()) {
    setCursor(Qt::IBeamCursor);
    TextBox::mouseReleaseEvent(event);
  }
}

void NumberBox::endScrub(Scrub outcome) {
  lastX_.reset();
  if (std::exchange(dragged_, std::nullopt)) {
    binding_.scrub(outcome);
  }
}

}  // namespace throng::inline editor
