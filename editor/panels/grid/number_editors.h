#pragma once

#include "editor/panels/grid/value_editor.h"

namespace throng::inline editor {

ValueEditor* makeNumberEditor(const Binding& binding);

/// Makes an editor for a vector or an interval.
ValueEditor* makeNumbersEditor(const Binding& binding);

}  // namespace throng::inline editor
