#include "editor/panels/character/skeleton_page.h"

#include "editor/style/theme.h"
#include "editor/style/widgets.h"
#include "model/character/roles.h"
#include "model/edit/character_edits.h"
#include "model/edit/objects.h"

namespace throng::inline editor {

SkeletonPage::SkeletonPage(Session& session, Turntable& turntable)
    : CharacterPage(session, turntable),
      verdict_(makeLabel({}, "muted")),
      picture_(new SkeletonPicture([this](Index bone) { bones_->selectBone(bone); })) {
  bones_->setObjectName("mapped bones");
  bones_->setSelectionMode(QAbstractItemView::SingleSelection);
  verdict_->setObjectName("skeleton verdict");
  verdict_->setTextFormat(Qt::PlainText);
  verdict_->setWordWrap(true);
  for (const auto& [box, names] :
       {std::pair(part_, mappedPartNames()), std::pair(joint_, jointNames())}) {
    for (const std::string& name : names) {
      box->addItem(QString::fromStdString(toWords(name)));
    }
  }
  connect(skeletons_, &QComboBox::activated, this, &SkeletonPage::refresh);
  connect(bones_, &QTreeWidget::itemSelectionChanged, this, &SkeletonPage::followSelection);
  connect(part_, &QComboBox::activated, this,
          [this](int part) { correct(BodyPartRoot{.part = static_cast<BodyPart>(part)}); });
  connect(joint_, &QComboBox::activated, this, [this](int joint) {
    correct(BodyPartRoot{.part = static_cast<BodyPart>(part_->currentIndex()),
                         .joint = static_cast<BoneRole>(joint)});
  });
  connect(forget_, &QPushButton::clicked, this, [this] { correct(std::nullopt); });

  auto* controls = new QWidget;
  controls->setFixedWidth(190);
  auto* grid = new QGridLayout(controls);
  grid->setContentsMargins({});
  grid->addWidget(skeletons_, 0, 0, 1, 2);
  grid->addWidget(verdict_, 1, 0, 1, 2);
  grid->addWidget(makeLabel("Part", "muted"), 2, 0);
  grid->addWidget(part_, 2, 1);
  grid->addWidget(makeLabel("Joint", "muted"), 3, 0);
  grid->addWidget(joint_, 3, 1);
  grid->addWidget(forget_, 4, 0, 1, 2);
  grid->setRowStretch(5, 1);
  grid->setColumnStretch(1, 1);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(10);
  row->addWidget(controls);
  row->addWidget(picture_, 1);
  row->addWidget(bones_, 1);
}

std::string SkeletonPage::shownClip() const {
  return skeletons_->currentIndex() > 0 ? skeletons_->currentText().toStdString() : std::string();
}

void SkeletonPage::refresh() {
  QStringList names("The model");
  for (const auto& [name, origin] : asset_->origins) {
    if (!origin.skeleton.empty()) {
      names << QString::fromStdString(name);
    }
  }
  fillBox(*skeletons_, names);
  shown_.bones = shownClip().empty() ? asset_->rig.bones : asset_->origins.at(shownClip()).skeleton;
  const std::string lack = whyNoHumanoid(shown_.bones);
  verdict_->setText(QString::fromStdString(lack.empty()
                                               ? "It is a humanoid. Click a bone to correct it."
                                               : "It is no humanoid: " + lack + "."));
  setTextColor(*verdict_, lack.empty() ? theme::muted : theme::warning);
  picture_->showBones(shown_.bones);
  bones_->showRig(shown_, nullptr);
  followSelection();
}

void SkeletonPage::followSelection() {
  const Index bone = bones_->selectedIndex();
  const bool isSelected = bone != noIndex && bone < std::ssize(shown_.bones);
  picture_->markBone(isSelected ? bone : noIndex);
  const Character character = properties();
  const auto clip = std::ranges::find(character.clips, shownClip(), &ClipSource::name);
  const auto& corrections = clip != character.clips.end() ? clip->bodyParts : character.bodyParts;
  part_->setEnabled(isSelected);
  joint_->setEnabled(isSelected);
  part_->setCurrentIndex(isSelected ? static_cast<int>(shown_.bones[bone].part) : -1);
  joint_->setCurrentIndex(isSelected ? static_cast<int>(shown_.bones[bone].role) : -1);
  forget_->setEnabled(isSelected && std::ranges::count(corrections, shown_.bones[bone].name,
                                                       &BodyPartRoot::bone) > 0);
}

void SkeletonPage::correct(const std::optional<BodyPartRoot>& root) {
  const std::string bone = bones_->selectedBones().at(0);
  editCharacter("Correct bone", [&](Transaction& edit, const Id& character) {
    correctBone(edit, character, shownClip(), bone, root);
  });
}

}  // namespace throng::inline editor
