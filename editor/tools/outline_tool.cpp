#include "editor/tools/outline_tool.h"

#include "model/edit/outlines.h"
#include "simcore/types/objects/area.h"

namespace throng::inline editor {

QString OutlineTool::hint() const {
  return !isDrawing()
             ? "Drag across for a rectangle, draw round the ground, or click each corner. Esc "
               "stops."
             : "Click the next corner. Enter, or a click on the first or the last, finishes. "
               "Backspace takes one back.";
}

Overlay OutlineTool::overlay(const Camera& camera) const {
  Overlay overlay = FloorTool::overlay(camera);
  const std::vector<Vec3> corners = lineSoFar(camera).corners;
  Outline outline;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    overlay.addLine(corners[index], corners[(index + 1) % corners.size()], pen());
    overlay.addSquare(corners[index], 6, pen().color);
    outline.push_back(flat(corners[index]));
  }
  if (spot_ && corners.size() > 2) {
    overlay.labels.push_back({*spot_, QString("%1 m²").arg(std::lround(areaOf(outline)))});
  }
  return overlay;
}

StrokeTool::Line OutlineTool::lineOfDrag(std::span<const Vec3> stroke, const Camera& camera) const {
  const Vec3 first = stroke.front();
  const Vec3 last = stroke.back();
  if (simplified(stroke, 0.2F * glm::distance(first, last)).size() == 2) {
    return {{first, {last.x, first.y, first.z}, last, {first.x, last.y, last.z}}};
  }
  return StrokeTool::lineOfDrag(stroke, camera);
}

void OutlineTool::finish(const Line& line) {
  const std::vector<Vec3>& corners = line.corners;
  Outline outline(corners.size());
  std::ranges::transform(corners, outline.begin(), flat);
  if (areaOf(outline) < 0.25F) {
    session_.say("That outline goes round no ground.");
    return;
  }
  const bool isArea = typeName_ == Area::typeName;
  Id added;
  session_.edit(isArea ? "Draw area" : "Close ground", [&](Transaction& edit) {
    added = isArea ? createArea(edit, corners) : createClosedGround(edit, corners);
  });
  showAdded(added);
}

}  // namespace throng::inline editor
