#pragma once

#include "model/document/analysis_types.h"
#include "model/document/editor_types.h"
#include "model/document/geometry_types.h"
#include "simcore/base/type_list.h"

namespace throng::inline model {

/// The types of object that a level can hold and a pack cannot.
using EditorOnlyTypes = TypeList<Block, Mesh, Library, Prefab, FlowLine, Check>;

}  // namespace throng::inline model
