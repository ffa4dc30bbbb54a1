#pragma once

#include <QTreeWidget>

#include "simcore/anim/rig.h"
#include "simcore/types/objects/anim_mask.h"

namespace throng::inline editor {

/// Lists a rig's bones, each with its weight in a mask, or with its body part if there is no mask.
class BoneTree : public QTreeWidget {
 public:
  BoneTree();

  /// Keeps the selection if the bones have not changed.
  void showRig(const Rig& rig, const AnimMask* mask);
  std::vector<std::string> selectedBones() const;
  /// Returns the index of the first selected bone, or `noIndex`.
  Index selectedIndex() const;
  /// With `noIndex`, nothing is selected.
  void selectBone(Index bone) { setCurrentItem(bone != noIndex ? items_[bone] : nullptr); }

 private:
  std::vector<QTreeWidgetItem*> items_;
};

}  // namespace throng::inline editor
