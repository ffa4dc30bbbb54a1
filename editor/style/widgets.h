#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

// Small widgets that the style sheet knows by their `role`.

namespace throng {

QLabel* makeLabel(const QString& text, const char* role);

/// Just an icon, for the end of a row.
QToolButton* makeSmallButton(const QString& iconName, const QString& tooltip);

void setTextColor(QWidget& widget, const QColor& color);

/// With a magnifying glass, and the object name "search".
QLineEdit* makeSearchBox(const QString& placeholder);

/// A tooltip that wraps, with `title` in bold above the text.
QString richTooltip(const std::string& title, const std::string& text);

}  // namespace throng
