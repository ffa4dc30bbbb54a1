#pragma once

#include <optional>

#include "editor/session/session.h"
#include "editor/tools/handles.h"

namespace throng::inline editor {

/// Click or draw a box to select. Drag the selection, its gizmo or its handles to change it.
class SelectTool : public Tool {
 public:
  SelectTool(Session& session, Gizmo gizmo, GizmoAxes axes)
      : session_(session), gizmo_(gizmo), axes_(axes) {}

  QString hint() const override;
  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  void release(const Pointer& pointer) override;
  bool cancel() override;
  Overlay overlay(const Camera& camera) const override;
  QRectF marquee() const override { return marquee_.value_or(QRectF()); }

 private:
  struct Press {
    DragStart grab;
    Id id;         ///< The object under the cursor, if any.
    Vec3 grabbed;  ///< The point on the object that follows the cursor.
    Qt::KeyboardModifiers modifiers;
    std::optional<Handle> handle;
    std::optional<AgentView> agent;  ///< The agent in front of that object, if any.
    Ids merged;                      ///< The objects of the merged pin under the cursor, if any.
  };

  /// A drag, as one undo step. Destroying it before its commit reverts the changes.
  struct Gesture {
    Gesture(Session& session, Handle dragged)
        : handle(std::move(dragged)),
          edit(session.document(), handle.name),
          transformer(edit, session.selection(), session.geometryInstances()) {}

    Handle handle;
    Transaction edit;
    Transformer transformer;
    OverlayLabel readout{};
  };

  Handles handles(const Camera& camera) const;
  void startDrag(const Press& press);
  void click(const Press& press);

  Session& session_;
  Gizmo gizmo_;
  GizmoAxes axes_;
  std::optional<QPointF> hover_;
  std::optional<Press> press_;
  std::optional<QRectF> marquee_;
  std::optional<Gesture> gesture_;
};

/// Returns the nearest agent under the cursor that is closer than `reach`.
std::optional<AgentView> agentAlong(const Pointer& pointer, const Frame& frame, float reach);

}  // namespace throng::inline editor
