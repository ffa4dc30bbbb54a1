#pragma once

#include "editor/tools/move_gesture.h"

namespace throng {

/// Click or draw a box to select, and drag to move.
class SelectTool : public Tool {
 public:
  explicit SelectTool(Session& session) : session_(session) {}

  QString hint() const override;
  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  void release(const Pointer& pointer) override;
  bool cancel() override;
  QRectF marquee() const override { return marquee_.value_or(QRectF()); }

 private:
  struct Press {
    QPointF pixel;
    Id id;         ///< What was under the cursor, if anything.
    Vec3 grabbed;  ///< The point of it that follows the cursor.
    bool isAdding;
  };

  void startDrag(const Press& press, const Camera& camera);
  void click(const Press& press);

  Session& session_;
  std::optional<Press> press_;
  std::optional<QRectF> marquee_;
  std::optional<MoveGesture> move_;
};

}  // namespace throng
