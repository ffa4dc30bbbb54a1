#include "editor/tools/link_tool.h"

#include "editor/tools/handles.h"
#include "model/edit/objects.h"

namespace throng::inline editor {

QString LinkTool::hint() const {
  return start_ ? "Click where it ends. That may be on another floor. Esc gives up."
                : "Click where people step off the navmesh, or drag from there to where they step "
                  "back on. Esc stops.";
}

void LinkTool::press(const Pointer& pointer) {
  const std::optional<Vec3> spot = requireSpot(pointer);
  start_ = start_ ? start_ : spot;
}

void LinkTool::release(const Pointer& /*pointer*/) {
  if (!start_ || !spot_ || glm::distance(*start_, *spot_) < 0.3F) {
    return;
  }
  const Value::Map ends = {{"name", "Link"},
                           {"position", positionValue(*std::exchange(start_, std::nullopt))},
                           {"end", positionValue(*spot_)}};
  Id link;
  session_.edit("Add link",
                [&](Transaction& edit) { link = createObject(edit, Link::typeName, ends); });
  session_.select({link});
}

Overlay LinkTool::overlay(const Camera& camera) const {
  Overlay overlay = FloorTool::overlay(camera);
  if (start_ && spot_ && *start_ != *spot_) {
    overlay.addRing(*start_, 0.35F, pen());
    overlay.addArrow(*start_, *spot_, pen(3));
    overlay.labels.push_back({(*start_ + *spot_) / 2.0F, inMetres(glm::distance(*start_, *spot_))});
  }
  return overlay;
}

}  // namespace throng::inline editor
