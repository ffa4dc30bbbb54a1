#pragma once

#include "editor/viewport/tool.h"
#include "model/edit/transforms.h"

namespace throng {

/// Where a drag began.
struct Grab {
  QPointF pixel;
  Ray ray;
};

/// Something on the selection that can be dragged.
struct Handle {
  std::string name;  ///< Of the step to undo.
  Overlay look;      ///< Its lines are also what the cursor must be near.
  /// Makes the whole change, from the grab to the pointer. Gives words to show beside the cursor.
  std::function<QString(Transformer&, const Grab&, const Pointer&)> drag;
};

using Handles = std::vector<Handle>;

enum class Gizmo { Move, Rotate, Scale };

/// `ids` must all be placed, and there must be some.
Handles gizmoHandles(Gizmo gizmo, const Level& level, const Ids& ids, const Camera& camera);

/// For an object's radius, the faces of its box, or a link's end.
Handles sizeHandles(const Level& level, const Id& id, const Camera& camera);

/// Drags a point of an object. A marker follows the floor, and anything else keeps its height.
Handle bodyHandle(const Level& level, const Id& id, Vec3 grabbed);

/// The one nearest to a pixel, squares before lines. Null when none is near.
const Handle* handleAt(const Handles& handles, const Camera& camera, QPointF pixel);

QString inMetres(float metres);

}  // namespace throng
