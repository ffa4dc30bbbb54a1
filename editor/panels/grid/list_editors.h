#pragma once

#include "editor/panels/grid/value_editor.h"

namespace throng::inline editor {

/// Makes an editor with a row for each item, and controls to add, move up and remove items.
ValueEditor* makeListEditor(const Binding& binding);

/// Makes a card with a row for each of an entry's members.
ValueEditor* makeEntryEditor(const Binding& binding);

}  // namespace throng::inline editor
