#pragma once

#include <QIcon>

#include "editor/style/theme.h"

namespace throng::inline editor {

/// Returns one of the line icons in resources/icons, drawn crisply at any size.
QIcon icon(const QString& name, const QColor& color = theme::text);

}  // namespace throng::inline editor
