#pragma once

#include "editor/panels/grid/value_editor.h"

namespace throng {

ValueEditor* makeNumberEditor(const Binding& binding);

/// For a vector or an interval.
ValueEditor* makeNumbersEditor(const Binding& binding);

}  // namespace throng
