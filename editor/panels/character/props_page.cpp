#include "editor/panels/character/props_page.h"

#include <QFileInfo>
#include <QMenu>

#include "editor/panels/grid/plain_editors.h"
#include "editor/style/widgets.h"
#include "model/character_set/vocabulary.h"
#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "simcore/anim/fitting.h"
#include "simcore/anim/locomotion.h"
#include "simcore/types/objects/archetype.h"

namespace throng::inline editor {

PropsPage::PropsPage(Session& session, Turntable& turntable)
    : CharacterPage(session, turntable), hint_(makeLabel({}, "muted")) {
  layOut();
  add_->setMenu(makePropMenu());
  for (const QComboBox* box : {archetypeBox_, props_, pose_}) {
    connect(box, &QComboBox::activated, this, &PropsPage::refresh);
  }
  sinceShown_.start();
  clock_.setInterval(40);
  connect(&clock_, &QTimer::timeout, this, &PropsPage::showProp);
  connect(hang_, &QPushButton::clicked, this, &PropsPage::hang);
  connect(socket_, &QComboBox::activated, this, &PropsPage::moveToSocket);
  connect(remove_, &QPushButton::clicked, this, [this] {
    if (const auto place = chosen()) {
      session_.edit("Remove prop",
                    [&](Transaction& edit) { removeProp(edit, archetype_, *place); });
    }
  });
  connect(&turntable_, &Turntable::socketDragged, this, [this] {
    if (isVisible()) {
      showProp();
    }
  });
}

void PropsPage::layOut() {
  hint_->setWordWrap(true);
  auto* fit = new QGridLayout(fit_);
  fit->setContentsMargins({});
  fit->addWidget(makeLabel("Socket", "muted"), 0, 0);
  fit->addWidget(socket_, 0, 1, 1, 3);
  addFitRow(*fit, "Position", position_, 100, 0.01);
  addFitRow(*fit, "Rotation", rotation_, 3600, 15);
  addFitRow(*fit, "Size", size_, 10000, 0.05);
  size_[0]->setMinimum(0.001);
  fit->addWidget(remove_, fit->rowCount() - 1, 2, 1, 2);
  fit->addWidget(hang_, fit->rowCount(), 1, 1, 3);

  auto* controls = new QWidget;
  controls->setFixedWidth(320);
  auto* grid = new QGridLayout(controls);
  grid->setContentsMargins({});
  grid->addWidget(archetypeBox_, 0, 0);
  grid->addWidget(add_, 0, 1);
  grid->addWidget(props_, 1, 0);
  grid->addWidget(pose_, 1, 1);
  grid->addWidget(fit_, 2, 0, 1, 2);
  grid->addWidget(hint_, 3, 0, 1, 2);
  grid->setRowStretch(4, 1);
  grid->setColumnStretch(0, 1);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(10);
  row->addWidget(controls);
  row->addLayout(view_ = new QVBoxLayout, 1);
}

void PropsPage::addFitRow(QGridLayout& grid, const char* name, std::span<QDoubleSpinBox*> boxes,
                          double most, double step) {
  const int row = grid.rowCount();
  grid.addWidget(makeLabel(name, "muted"), row, 0);
  for (int axis = 0; axis < std::ssize(boxes); ++axis) {
    QDoubleSpinBox* box = boxes[axis] = new QDoubleSpinBox;
    box->setObjectName(QString("prop %1 %2").arg(name).arg(axis).toLower());
    box->setToolTip("Type a number, or step it with the wheel or the arrow keys");
    box->setPrefix(boxes.size() > 1 ? QString("%1 ").arg("XYZ"[axis]) : QString());
    box->setRange(-most, most);
    box->setDecimals(step < 1 ? 3 : 0);
    box->setSingleStep(step);
    box->setKeyboardTracking(false);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid.addWidget(box, row, axis + 1);
    grid.setColumnStretch(axis + 1, 1);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, box, axis](double given) {
      const auto value = static_cast<float>(given);
      writeFit([&](AttachmentChoice& prop) {
        if (box == size_[0]) {
          prop.scale3D = prop.scale3D / prop.scale3D.x * value;
        } else {
          (box == position_[axis] ? prop.position : prop.rotation)[axis] = value;
        }
      });
    });
  }
}

QMenu* PropsPage::makePropMenu() {
  auto* menu = new QMenu(this);
  menu->addAction("From a file…", this, [this] {
    if (const QString path = askForModel(window(), folder()); !path.isEmpty()) {
      add(fileValue(session_.level(), path).text(), "rightHand");
    }
  });
  menu->addSeparator();
  for (const auto& [mesh, socket] : {std::pair("hat", "head"), std::pair("bag", "leftHand"),
                                     std::pair("umbrella", "rightHand")}) {
    menu->addAction(QString::fromStdString(toWords(mesh)), this,
                    [this, prop = mesh, place = socket] { add(prop, place); });
  }
  return menu;
}

void PropsPage::chooseArchetype() {
  const Level& level = session_.level();
  const Ids& selection = session_.selection();
  const int row = archetypeBox_->currentIndex();
  archetype_ = row >= 0 && row < std::ssize(archetypes_) ? archetypes_[row] : Id();
  archetypes_ = selection.size() == 1 && level.hasRole(selection[0], role::archetype)
                    ? selection
                    : level.withRole(role::archetype);
  std::erase_if(archetypes_,
                [&](const Id& id) { return charactersFor(level, id) != Ids{character_}; });
  archetypeBox_->clear();
  for (const Id& id : archetypes_) {
    archetypeBox_->addItem(QString::fromStdString(level.nameOf(id)));
  }
  const auto found = std::ranges::find(archetypes_, archetype_);
  archetypeBox_->setCurrentIndex(
      found != archetypes_.end() ? static_cast<int>(found - archetypes_.begin()) : 0);
  archetype_ = archetypes_.empty() ? Id() : archetypes_[archetypeBox_->currentIndex()];
}

void PropsPage::listProps() {
  const std::optional<PropPlace> before = wanted_ ? std::exchange(wanted_, std::nullopt) : chosen();
  sets_ = archetype_.empty() ? std::vector<AttachmentSet>()
                             : resolve<Archetype>(session_.level(), archetype_).attachments;
  places_.clear();
  props_->clear();
  for (std::size_t set = 0; set < sets_.size(); ++set) {
    for (std::size_t choice = 0; choice < sets_[set].list.size(); ++choice) {
      if (const std::string& mesh = sets_[set].list[choice].staticMesh; !mesh.empty()) {
        places_.push_back({set, choice});
        props_->addItem(QFileInfo(QString::fromStdString(mesh)).fileName());
        props_->setCurrentIndex(places_.back() == before ? props_->count() - 1
                                                         : props_->currentIndex());
      }
    }
  }
}

std::optional<PropPlace> PropsPage::chosen() const {
  const int row = props_->currentIndex();
  return row >= 0 && row < std::ssize(places_) ? std::optional(places_[row]) : std::nullopt;
}

void PropsPage::refresh() {
  turntable_.setSocketMover(
      [this](const std::string& /*socket*/, Vec3 position) { takeDrag(position); });
  chooseArchetype();
  listProps();
  const auto namesOf = [&](FieldKind kind) {
    QStringList names;
    for (const std::string& name :
         namesOffered(*session_.builds().latest()->characterSet, {character_}, kind)) {
      names << QString::fromStdString(name);
    }
    return names;
  };
  fillBox(*socket_, namesOf(FieldKind::Socket));
  fillBox(*pose_, namesOf(FieldKind::Clip), "idle");
  const auto place = chosen();
  add_->setEnabled(!archetype_.empty());
  fit_->setEnabled(place.has_value());
  hint_->setText(
      archetype_.empty() ? "Props belong to an archetype. Give this character to one first." : "");
  const Index clip = asset_->rig.findClip(pose_->currentText().toStdString());
  // The figure keeps still for fitting, unless it has been asked to walk.
  clip != noIndex && asset_->rig.clips[clip].travels() ? clock_.start() : clock_.stop();
  if (place) {
    const AttachmentChoice& prop = sets_[place->set].list[place->choice];
    double total = 0;
    for (const AttachmentChoice& choice : sets_[place->set].list) {
      total += choice.chance;
    }
    hint_->setText(QString::asprintf("%.0f%% of them have it. Drag the dot to move it.",
                                     total > 0 ? 100 * prop.chance / total : 0));
    hang_->setEnabled(sets_[place->set].socketName == "leftHand" ||
                      sets_[place->set].socketName == "rightHand");
    socket_->setCurrentText(QString::fromStdString(sets_[place->set].socketName));
    for (const auto& [boxes, values] :
         {std::pair(std::span<QDoubleSpinBox*>(position_), prop.position),
          std::pair(std::span<QDoubleSpinBox*>(rotation_), prop.rotation),
          std::pair(std::span<QDoubleSpinBox*>(size_), prop.scale3D)}) {
      for (int axis = 0; axis < std::ssize(boxes); ++axis) {
        const QSignalBlocker quiet(boxes[axis]);
        boxes[axis]->setValue(values[axis]);
      }
    }
  }
  showProp();
}

void PropsPage::add(const std::string& mesh, const std::string& socket) {
  const Rig& rig = asset_->rig;
  session_.edit("Add prop", [&](Transaction& edit) {
    wanted_ = addProp(edit, archetype_, rig.findSocket(socket) ? socket : rig.bones.front().name,
                      Value::Map{{"staticMesh", mesh}});
  });
}

void PropsPage::moveToSocket() {
  const std::string socket = socket_->currentText().toStdString();
  if (const auto place = chosen(); place && socket != sets_[place->set].socketName) {
    session_.edit("Move prop", [&, archetype = archetype_](Transaction& edit) {
      Value prop = removeProp(edit, archetype, *place);
      // The fit and the hold were for the old socket.
      for (const char* key : {"position", "overlay", "hands"}) {
        prop.editMap().erase(key);
      }
      wanted_ = addProp(edit, archetype, socket, std::move(prop));
    });
  }
}

void PropsPage::writeFit(const std::function<void(AttachmentChoice&)>& change) {
  if (const auto place = chosen()) {
    AttachmentChoice prop = sets_[place->set].list[place->choice];
    change(prop);
    session_.edit("Fit prop",
                  [&](Transaction& edit) { setPropFit(edit, archetype_, *place, prop); });
  }
}

void PropsPage::takeDrag(Vec3 alongBone) {
  const auto place = chosen();
  if (const auto socket =
          place ? asset_->rig.findSocket(sets_[place->set].socketName) : std::nullopt) {
    const Bone& bone = asset_->rig.bones[socket->bone];
    writeFit([&](AttachmentChoice& prop) {
      prop.position =
          relativeTo(socket->place, {.position = bone.position + bone.axes * alongBone}).position;
    });
  }
}

void PropsPage::hang() {
  const auto place = chosen();
  const auto& skins = session_.builds().latest()->characterSet->props;
  if (const auto skin =
          place ? skins.find(sets_[place->set].list[place->choice].staticMesh) : skins.end();
      place && skin != skins.end()) {
    session_.edit("Hang prop", [&](Transaction& edit) {
      hangProp(edit, archetype_, *place, boundsOf(skin->second->levels[0]));
    });
  }
}

/// The prop's overlay is shown as a masked layer, which is near to how a close-up lays it.
Mix PropsPage::mixFor(const AttachmentChoice* prop, std::vector<float>& mask) const {
  const Rig& rig = asset_->rig;
  Mix mix;
  if (const Index clip = rig.findClip(pose_->currentText().toStdString()); clip != noIndex) {
    const float length = rig.clips[clip].duration;
    mix.add({{ClipTime{clip,
                       clock_.isActive()
                           ? wrapped(static_cast<float>(sinceShown_.elapsed()) / 1000, length)
                           : length / 2,
                       1}}});
  }
  if (prop != nullptr && session_.level().hasRole(prop->overlay.id, role::overlay)) {
    const OverlayBinding overlay =
        bindingOf(resolve<PoseOverlay>(session_.level(), prop->overlay.id), rig);
    for (const Bone& bone : rig.bones) {
      mask.push_back(overlay.curveOf(bone.part).weight * (1 - overlay.curveOf(bone.part).additive));
    }
    mix.add({{ClipTime{overlay.pose, 0, 1}}, overlay.pose != noIndex ? 1.0F : 0.0F, 10, mask});
  }
  return mix;
}

void PropsPage::hideEvent(QHideEvent* /*event*/) {
  clock_.stop();
}

void PropsPage::showProp() {
  const Rig& rig = asset_->rig;
  InstanceBatches figures{.batches = {{asset_->skin, 0, {{.outfit = plainOutfit()}}}},
                          .matrices = std::vector<BoneMatrix>(rig.bones.size())};
  const auto place = chosen();
  std::vector<float> mask;
  PoseBlender().pose(rig, mixFor(place ? &sets_[place->set].list[place->choice] : nullptr, mask),
                     figures.matrices);
  turntable_.setPlaying(clock_.isActive());
  std::vector<RigSocket> handles;
  if (const auto socket = place ? rig.findSocket(sets_[place->set].socketName) : std::nullopt) {
    const AttachmentSet& set = sets_[place->set];
    WornProp prop = fitProp(rig, {}, *socket, set, set.list[place->choice]);
    prop.socket = turntable_.draggedSocket().value_or(prop.socket);
    handles.emplace_back(prop.socket).name.clear();
    const auto& skins = session_.builds().latest()->characterSet->props;
    if (const auto skin = skins.find(prop.choice->staticMesh); skin != skins.end()) {
      figures.figuresOf(skin->second, 0)
          .push_back({.firstBone = static_cast<float>(rig.bones.size())});
      figures.matrices.push_back(matrixOn(prop.socket, figures.matrices[socket->bone], prop.scale));
    }
  }
  turntable_.showFigures(asset_, std::move(figures), std::move(handles));
}

}  // namespace throng::inline editor
