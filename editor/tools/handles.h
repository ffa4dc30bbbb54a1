#pragma once

#include "editor/viewport/tool.h"
#include "model/edit/transforms.h"

namespace throng::inline editor {

/// Where a drag began.
struct DragStart {
  QPointF pixel;
  Ray ray;
};

/// Something on the selection that can be dragged.
struct Handle {
  std::string name;  ///< The label of the undo step.
  Overlay look;      ///< Its lines are also used for hit testing.
  /// Applies the whole change since the drag began. Returns text to show beside the cursor.
  std::function<QString(Transformer&, const DragStart&, const Pointer&)> drag;
};

using Handles = std::vector<Handle>;

enum class Gizmo { Move, Rotate, Scale };
/// Whether a gizmo follows the level's axes, or those of the first object.
enum class GizmoAxes { World, Local };

/// `ids` must not be empty, and must all be placed objects.
Handles gizmoHandles(Gizmo gizmo, GizmoAxes space, const Level& level, const Ids& ids,
                     const Camera& camera);

/// Returns the handles for an object's radius, the faces of its box, or a link's end.
Handles sizeHandles(const Level& level, const Id& id, const Camera& camera);

/// Returns a handle for each corner of an object's outline, and one in the middle of each side that
/// adds a corner. A corner that is dropped on the next is removed.
Handles outlineHandles(const Level& level, const Id& id, const Camera& camera);

/// Returns the same for a lane or a route, with one for a lane's width and one for each possible
/// stop.
Handles pathHandles(const Level& level, const Id& id, const Camera& camera);
/// Returns a handle that drags an object by the point `grabbed`. A marker follows the floor, and
/// anything else keeps its height.
Handle bodyHandle(const Level& level, const Id& id, Vec3 grabbed);

/// Returns the handle nearest to a pixel, preferring squares to lines, or null if none is near.
const Handle* handleAt(const Handles& handles, const Camera& camera, QPointF pixel);

QString inMetres(float metres);

}  // namespace throng::inline editor
