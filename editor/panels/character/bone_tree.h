#pragma once

#include <QTreeWidget>

#include "simcore/anim/rig.h"
#include "simcore/types/anim_mask.h"

namespace throng {

/// A rig's bones, each with its weight in a mask, or with none its body part.
class BoneTree : public QTreeWidget {
 public:
  BoneTree();

  /// The selection stays while the bones are the same.
  void showRig(const Rig& rig, const AnimMask* mask);
  std::vector<std::string> selectedBones() const;
  /// Of the first that is selected, or `noIndex`.
  Index selectedIndex() const;

 private:
  std::vector<QTreeWidgetItem*> items_;
};

}  // namespace throng
