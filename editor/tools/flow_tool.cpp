#include "editor/tools/flow_tool.h"

#include "model/document/analysis_types.h"
#include "model/edit/objects.h"
#include "simcore/base/angles.h"

namespace throng::inline editor {

FlowTool::FlowTool(Session& session) : FloorTool(session, FlowLine::typeName) {}

QString FlowTool::hint() const {
  return "Drag a line across a door or a street. The Plots tab shows the flow across it. Esc "
         "stops.";
}

void FlowTool::release(const Pointer& /*pointer*/) {
  const auto start = std::exchange(start_, std::nullopt);
  if (!start || !spot_ || glm::distance(*start, *spot_) < 0.2F) {
    return;
  }
  const Vec2 along = flat(*spot_ - *start);
  Id line;
  session_.edit("Add flow line", [&](Transaction& edit) {
    line =
        createObject(edit, FlowLine::typeName,
                     {{"position", positionValue((*start + *spot_) / 2.0F)},
                      {"rotation", positionValue({0, wrapDegrees(yawOfDirection(along) - 90), 0})},
                      {"length", std::min(std::round(glm::length(along) * 100.0) / 100, 10000.0)}});
  });
  session_.select({line});
}

Overlay FlowTool::overlay(const Camera& camera) const {
  Overlay overlay = FloorTool::overlay(camera);
  if (start_ && spot_) {
    overlay.addLine(*start_, *spot_, pen(4));
  }
  return overlay;
}

std::optional<Vec3> FlowTool::findSpot(const Pointer& pointer) const {
  const auto end = start_ ? crossHeight(pointer.ray(), start_->y) : std::nullopt;
  return end ? pointer.snap.spot(*end) : FloorTool::findSpot(pointer);
}

}  // namespace throng::inline editor
