#include "editor/panels/character/bone_tree.h"

#include <QHeaderView>

#include "editor/panels/character/skeleton_picture.h"
#include "editor/style/theme.h"
#include "model/character/anatomy.h"
#include "simcore/anim/mask.h"

namespace throng::inline editor {
namespace {

QString noteOn(Index bone, const Rig& rig, const AnimMask& mask) {
  const auto names = [&](const auto& entries, auto name) {
    return std::ranges::any_of(
        entries, [&](const auto& entry) { return rig.findBone(entry.*name) == bone; });
  };
  if (names(mask.boneWeights, &BoneWeight::bone)) {
    return "set  ·  ";
  }
  return names(mask.blendTargets, &BlendTarget::startBone) ? "start  ·  " : "";
}

}  // namespace

BoneTree::BoneTree() {
  setObjectName("bones");
  setColumnCount(2);
  setHeaderHidden(true);
  setUniformRowHeights(true);
  setIndentation(9);
  setMinimumWidth(240);
  setSelectionMode(ExtendedSelection);
  header()->setStretchLastSection(false);
  header()->setSectionResizeMode(0, QHeaderView::Stretch);
  header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
  header()->resizeSection(1, 92);
}

void BoneTree::showRig(const Rig& rig, const AnimMask* mask) {
  const auto textOf = [](const QTreeWidgetItem* item) { return item->text(0).toStdString(); };
  if (!std::ranges::equal(items_, rig.bones, {}, textOf, &Bone::name)) {
    items_.clear();
    clear();
    for (const Bone& bone : rig.bones) {
      items_.push_back(
          new QTreeWidgetItem(bone.parent == noIndex ? invisibleRootItem() : items_[bone.parent],
                              {QString::fromStdString(bone.name)}));
      items_.back()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    for (Index bone = 0; bone < std::ssize(items_); ++bone) {
      const auto isInBranch = [&](const Bone& other) {
        return other.part != BodyPart::Ignore &&
               isWithinBranch(rig.bones, static_cast<Index>(&other - rig.bones.data()), bone);
      };
      // Branches of IK controls stay folded.
      items_[bone]->setExpanded(rig.bones[bone].part != BodyPart::Ignore ||
                                std::ranges::any_of(rig.bones, isInBranch));
    }
  }
  const std::vector<float> weights = weightsOf(mask != nullptr ? *mask : AnimMask(), rig);
  for (Index bone = 0; bone < std::ssize(items_); ++bone) {
    items_[bone]->setText(1, mask != nullptr
                                 ? noteOn(bone, rig, *mask) + QString::number(weights[bone], 'f', 2)
                                 : mappingOf(rig.bones[bone]));
    items_[bone]->setForeground(1, mask == nullptr     ? colorOf(rig.bones[bone].part)
                                   : weights[bone] > 0 ? theme::selection
                                                       : theme::muted);
  }
}

std::vector<std::string> BoneTree::selectedBones() const {
  std::vector<std::string> names;
  for (const QTreeWidgetItem* item : selectedItems()) {
    names.push_back(item->text(0).toStdString());
  }
  return names;
}

Index BoneTree::selectedIndex() const {
  const auto found = std::ranges::find_if(items_, &QTreeWidgetItem::isSelected);
  return found != items_.end() ? static_cast<Index>(found - items_.begin()) : noIndex;
}

}  // namespace throng::inline editor
