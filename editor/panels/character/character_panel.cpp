#include "editor/panels/character/character_panel.h"

#include <QBoxLayout>
#include <QStyledItemDelegate>

#include "editor/panels/character/looks_page.h"
#include "editor/panels/character/props_page.h"
#include "editor/panels/character/skeleton_page.h"
#include "editor/panels/character/trim_page.h"
#include "editor/style/widgets.h"
#include "model/character_set/studio.h"
#include "model/character_set/vocabulary.h"
#include "model/document/resolve.h"
#include "model/edit/animation_edits.h"
#include "model/mannequin/mannequin.h"
#include "simcore/anim/mask.h"

namespace throng::inline editor {
namespace {

enum Page { ClipsPage, CloseUpsPage, FirstEditingPage };

bool showsOnlyInCloseUp(const Session& session) {
  const Ids& ids = session.selection();
  return ids.size() == 1 && (session.level().hasRole(ids[0], role::overlay) ||
                             session.level().hasRole(ids[0], role::graph) ||
                             session.level().hasRole(ids[0], role::locomotion));
}

QVBoxLayout* column(std::initializer_list<QWidget*> widgets) {
  auto* layout = new QVBoxLayout;
  for (QWidget* widget : widgets) {
    layout->addWidget(widget);
  }
  return layout;
}

}  // namespace

CharacterPanel::CharacterPanel(Session& session) : session_(session) {
  connect(&session, &Session::selectionChanged, this, &CharacterPanel::followSelection);
  connect(&session.document(), &Document::changed, this, &CharacterPanel::refresh);
  connect(&session.builds(), &BuildService::built, this, &CharacterPanel::refresh);
}

bool CharacterPanel::suitsSelection(const Session& session) {
  const Ids& ids = session.selection();
  return ids.size() == 1 &&
         (session.level().hasRole(ids[0], role::character) ||
          session.level().hasRole(ids[0], role::mask) || showsOnlyInCloseUp(session));
}

void CharacterPanel::showEvent(QShowEvent* /*event*/) {
  if (turntable_ == nullptr) {
    build();
  }
  followSelection();
}

void CharacterPanel::build() {
  turntable_ = new Turntable;
  controls_ = new ClipControls(
      [this] { turntable_->showMix(controls_->mix(weights_), controls_->isPlaying()); });
  figure_ = new BodyFigure([this](BodyPart part) {
    session_.edit("Change mask",
                  [&](Transaction& edit) { toggleBodyPart(edit, selected(role::mask), part); });
  });
  character_ = new QComboBox;
  character_->setItemDelegate(new QStyledItemDelegate(character_));
  character_->setToolTip("The character to try it on");
  character_->setFixedWidth(controls_->width());
  bones_ = new BoneTree;
  maskTools_ = makeMaskTools();
  addSocket_ = makePageButton("Add a socket", "On the selected bone. Then drag it in the view.");
  connect(character_, &QComboBox::activated, this, &CharacterPanel::refresh);
  connect(bones_, &QTreeWidget::itemSelectionChanged, this, &CharacterPanel::followBoneSelection);
  connect(addSocket_, &QPushButton::clicked, this, [this] {
    session_.edit("Add socket", [&](Transaction& edit) {
      addSocket(edit, selected(role::character), bones_->selectedBones().front());
    });
  });

  pageBar_ = new QTabBar;
  pageBar_->setObjectName("character pages");
  pageBar_->setDrawBase(false);
  pageBar_->setExpanding(false);
  pageBar_->setFocusPolicy(Qt::TabFocus);
  for (const char* page : {"Clips", "Close-up", "Trim", "Skeleton", "Looks", "Props"}) {
    pageBar_->addTab(page);
  }
  connect(pageBar_, &QTabBar::currentChanged, this, &CharacterPanel::refresh);

  auto* heading = new QHBoxLayout;
  heading->addWidget(pageBar_);
  heading->addWidget(character_);
  heading->addStretch();
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(10, 0, 10, 4);
  layout->setSpacing(4);
  layout->addLayout(heading);
  layout->addLayout(pages_ = new QStackedLayout, 1);
  pages_->addWidget(new QWidget);
  editingPages_ = {new TrimPage(session_, *turntable_), new SkeletonPage(session_, *turntable_),
                   new LooksPage(session_, *turntable_), new PropsPage(session_, *turntable_)};
  for (CharacterPage* page : editingPages_) {
    pages_->addWidget(page);
  }
  auto* row = clipsRow_ = new QHBoxLayout(pages_->widget(0));
  row->setContentsMargins({});
  row->setSpacing(10);
  row->addWidget(controls_);
  row->addWidget(turntable_, 1);
  row->addWidget(figure_);
  row->addLayout(column({bones_, maskTools_, addSocket_}), 1);
}

QWidget* CharacterPanel::makeMaskTools() {
  start_ = makePageButton("Start here", "Takes in the selected bone, and every bone below it");
  start_->setCheckable(true);
  weight_ = new QSlider(Qt::Horizontal);
  weight_->setObjectName("bone weight");
  weight_->setToolTip("Sets the weight of the selected bones");
  weight_->setRange(0, 20);
  weight_->setPageStep(5);
  weight_->setTracking(false);
  QToolButton* revert =
      makeSmallButton("revert", "Forgets the weights that were set on the selected bones");
  const auto weigh = [this](std::optional<double> weight) {
    session_.edit("Weigh bones", [&](Transaction& edit) {
      setBoneWeights(edit, selected(role::mask), bones_->selectedBones(), weight);
    });
  };
  connect(weight_, &QSlider::valueChanged, this, [weigh](int value) { weigh(value / 20.0); });
  connect(revert, &QToolButton::clicked, this, [weigh] { weigh(std::nullopt); });
  connect(start_, &QPushButton::clicked, this, [this] {
    session_.edit("Change mask", [&](Transaction& edit) {
      toggleStartBone(edit, selected(role::mask), bones_->selectedBones().front());
    });
  });
  auto* tools = new QWidget;
  auto* row = new QHBoxLayout(tools);
  row->setContentsMargins({});
  for (QWidget* widget :
       std::initializer_list<QWidget*>{start_, makeLabel("Weight", "muted"), weight_, revert}) {
    row->addWidget(widget);
  }
  return tools;
}

Id CharacterPanel::selected(std::string_view role) const {
  const Ids& ids = session_.selection();
  return ids.size() == 1 && session_.level().hasRole(ids[0], role) ? ids[0] : Id();
}

Id CharacterPanel::chooseCharacter() {
  const Level& level = session_.level();
  const QVariant chosen = character_->currentData();
  character_->clear();
  for (const Id& id : charactersFor(
           level, session_.selection().empty() ? settingsId : session_.selection().front())) {
    character_->addItem(id.empty() ? "Mannequin" : QString::fromStdString(level.nameOf(id)),
                        QString::fromStdString(id));
  }
  character_->setCurrentIndex(std::max(0, character_->findData(chosen)));
  character_->setVisible(character_->count() > 1);
  return character_->currentData().toString().toStdString();
}

void CharacterPanel::followSelection() {
  if (pageBar_ != nullptr && showsOnlyInCloseUp(session_)) {
    pageBar_->setCurrentIndex(CloseUpsPage);
  } else if (pageBar_ != nullptr && !selected(role::mask).empty()) {
    pageBar_->setCurrentIndex(ClipsPage);
  }
  refresh();
}

void CharacterPanel::refreshCloseUp(const Id& character) {
  if (closeUp_ == nullptr) {
    pages_->addWidget(closeUp_ = new CloseUpPage);
  }
  const Ids& ids = session_.selection();
  closeUp_->showStudio(studioFor(session_.level(), ids.empty() ? Id() : ids.front(), character),
                       std::exchange(assetInStudio_, asset_) != asset_);
}

void CharacterPanel::refresh() {
  if (turntable_ == nullptr || !isVisible()) {
    return;
  }
  const auto& assets = session_.builds().latest()->characterSet->assets;
  const Id character = chooseCharacter();
  const auto found = assets.find(character);
  asset_ = found != assets.end() ? found->second : mannequin();
  const int page = pageBar_->currentIndex();
  if (page >= FirstEditingPage) {
    CharacterPage* shown = editingPages_.at(page - FirstEditingPage);
    shown->showCharacter(character, asset_);
    pages_->setCurrentWidget(shown);
  } else if (page == CloseUpsPage) {
    refreshCloseUp(character);
    pages_->setCurrentWidget(closeUp_);
  } else {
    refreshClips();
    pages_->setCurrentIndex(0);
  }
}

void CharacterPanel::refreshClips() {
  if (clipsRow_->indexOf(turntable_) < 0) {
    clipsRow_->insertWidget(1, turntable_, 1);
  }
  turntable_->setSocketMover([this](const std::string& socket, Vec3 position) {
    session_.edit("Move socket", [&](Transaction& edit) {
      moveSocket(edit, selected(role::character), socket, position);
    });
  });
  const Rig& rig = asset_->rig;
  const bool hasMask = !selected(role::mask).empty();
  const bool hasCharacter = !selected(role::character).empty();
  const AnimMask mask =
      hasMask ? resolve<AnimMask>(session_.level(), selected(role::mask)) : AnimMask();
  weights_ = hasMask ? weightsOf(mask, rig) : std::vector<float>();
  const auto own = hasCharacter
                       ? resolve<Character>(session_.level(), selected(role::character)).sockets
                       : std::vector<Socket>();
  std::vector<RigSocket> sockets;
  std::ranges::copy_if(rig.sockets, std::back_inserter(sockets), [&](const RigSocket& socket) {
    return std::ranges::count(own, socket.name, &Socket::name) > 0;
  });

  turntable_->showAsset(asset_, weights_, std::move(sockets));
  controls_->showRig(rig, hasMask);
  bones_->showRig(rig, hasMask ? &mask : nullptr);
  figure_->showParts(mask.bodyParts);
  figure_->setVisible(hasMask);
  maskTools_->setVisible(hasMask);
  addSocket_->setVisible(hasCharacter);
  followBoneSelection();
}

void CharacterPanel::followBoneSelection() {
  const Index bone = bones_->selectedIndex();
  turntable_->markBone(bone);
  maskTools_->setEnabled(bone != noIndex);
  addSocket_->setEnabled(bone != noIndex);
  if (bone != noIndex && bone < std::ssize(weights_)) {
    const QSignalBlocker quiet(weight_);
    weight_->setValue(static_cast<int>(std::lround(weights_[bone] * 20)));
    const auto targets = resolve<AnimMask>(session_.level(), selected(role::mask)).blendTargets;
    start_->setChecked(
        std::ranges::count(targets, asset_->rig.bones[bone].name, &BlendTarget::startBone) > 0);
  }
}

}  // namespace throng::inline editor
