#include "editor/panels/character/bone_tree.h"

#include <QHeaderView>

#include "editor/style/theme.h"
#include "model/edit/objects.h"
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
    expandAll();
  }
  const std::vector<float> weights = weightsOf(mask != nullptr ? *mask : AnimMask(), rig);
  for (Index bone = 0; bone < std::ssize(items_); ++bone) {
    const std::string part =
        toWords(bodyPartNames()[static_cast<std::size_t>(rig.bones[bone].part)]);
    items_[bone]->setText(1, mask != nullptr
                                 ? noteOn(bone, rig, *mask) + QString::number(weights[bone], 'f', 2)
                                 : QString::fromStdString(part));
    items_[bone]->setForeground(1, weights[bone] > 0 ? theme::selection : theme::muted);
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
