#pragma once

#include "editor/panels/grid/value_editor.h"

namespace throng::inline editor {

ValueEditor* makeFlagEditor(const Binding& binding);
ValueEditor* makeTextEditor(const Binding& binding);
ValueEditor* makeColorEditor(const Binding& binding);
ValueEditor* makeFileEditor(const Binding& binding);

/// Asks for a model file, starting at `start`. Returns an empty string on cancel.
QString askForModel(QWidget* parent, const QString& start);
/// The same for any number of images.
QStringList askForImages(QWidget* parent, const QString& start);

}  // namespace throng::inline editor
