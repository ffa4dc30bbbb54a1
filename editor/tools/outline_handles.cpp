#include "editor/tools/handles.h"
#include "model/document/resolve.h"
#include "simcore/base/outline.h"

namespace throng::inline editor {
namespace {

/// `outline` already has the corner that is dragged.
Handle cornerHandle(const char* name, Outline outline, std::size_t index,
                    const glm::mat4& transform, float pixels) {
  const Vec3 start = transformPoint(transform, atHeight(outline[index], 0));
  Handle handle{name};
  handle.look.addSquare(start, pixels, Rgba(1));
  handle.drag = [=](Transformer& transformer, const DragStart& /*grab*/, const Pointer& pointer) {
    const auto spot = crossHeight(pointer.ray(), start.y);
    if (!spot) {
      return QString();
    }
    const Vec2 moved = flat(transformPoint(glm::inverse(transform), pointer.snap.spot(*spot)));
    const auto isOn = [&](std::size_t other) {
      return glm::distance(moved, outline[other % outline.size()]) <
             8 * pointer.camera.metresPerPixel(*spot);
    };
    const bool isRemoved =
        outline.size() > 3 && (isOn(index + 1) || isOn(index + outline.size() - 1));
    Value::List corners;
    for (std::size_t at = 0; at < outline.size(); ++at) {
      const Vec2 corner = at == index ? moved : outline[at];
      if (at != index || !isRemoved) {
        corners.emplace_back(Value::List{widen(corner.x), widen(corner.y)});
      }
    }
    transformer.resize("points", corners);
    return QString(isRemoved ? "Remove" : "");
  };
  return handle;
}

}  // namespace

Handles outlineHandles(const Level& level, const Id& id, const Camera& camera) {
  const Value points = effectiveValue(level, id, "points");
  if (!isOutline(level.object(id)->field("points")) || points.list().size() < 3) {
    return {};
  }
  Outline outline;
  for (const Value& corner : points.list()) {
    outline.emplace_back(corner.list().front().number(), corner.list().back().number());
  }
  const Vec3 foot = footingOf(level, {id}).low;
  const glm::mat4 transform =
      transformOf(foot, {0, effectiveValue(level, id, "rotation").vector().y, 0});
  Handles handles;
  for (std::size_t index = 0; index < outline.size(); ++index) {
    handles.push_back(cornerHandle("Move corner", outline, index, transform, 9));
    const Vec2 next = outline[(index + 1) % outline.size()];
    if (glm::distance(outline[index], next) > 50 * camera.metresPerPixel(foot)) {
      Outline longer = outline;
      longer.insert(longer.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                    (outline[index] + next) / 2.0F);
      handles.push_back(cornerHandle("Add corner", longer, index + 1, transform, 5));
    }
  }
  return handles;
}

}  // namespace throng::inline editor
