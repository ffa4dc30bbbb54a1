#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

// Small widgets that the style sheet selects by their `role` property.

namespace throng::inline editor {

QLabel* makeLabel(const QString& text, const char* role);

/// Makes an icon-only button, for the end of a row.
QToolButton* makeSmallButton(const QString& iconName, const QString& tooltip);

void setTextColor(QWidget& widget, const QColor& color);

/// Makes a line edit with a magnifying glass and the object name "search".
QLineEdit* makeSearchBox(const QString& placeholder);

/// Returns a tooltip that wraps, with `title` in bold above the text.
QString richTooltip(const std::string& title, const std::string& text);

}  // namespace throng::inline editor
