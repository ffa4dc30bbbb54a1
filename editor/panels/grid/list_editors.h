#pragma once

#include "editor/panels/grid/value_editor.h"

namespace throng {

/// A row for each item, which can be moved up or removed, and a way to add one.
ValueEditor* makeListEditor(const Binding& binding);

/// A card with a row for each of an entry's members.
ValueEditor* makeEntryEditor(const Binding& binding);

}  // namespace throng
