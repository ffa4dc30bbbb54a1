#include "editor/panels/character/trim_page.h"

#include <QFileInfo>

#include "editor/panels/grid/plain_editors.h"
#include "editor/style/icons.h"
#include "editor/style/widgets.h"
#include "model/character/anatomy.h"
#include "model/character/clip_maker.h"
#include "model/character/loops.h"
#include "model/character/mirroring.h"
#include "model/document/built_in_files.h"
#include "model/edit/character_edits.h"
#include "model/edit/objects.h"
#include "simcore/anim/locomotion.h"

namespace throng::inline editor {
namespace {

std::size_t spansOf(const SampledMotion& take, const Rig& rig) {
  return take.keys.size() / rig.bones.size() - 1;
}

Interval secondsOf(LoopFrames frames, const SampledMotion& take, const Rig& rig) {
  const float step = take.duration / static_cast<float>(spansOf(take, rig));
  return {step * static_cast<float>(frames.first), step * static_cast<float>(frames.last)};
}

/// Poses a frame of a take, with its pelvis over the origin.
void poseFrame(const Rig& rig, const SampledMotion& take, float seconds,
               std::span<BoneMatrix> matrices) {
  const std::size_t frame = std::lround(std::clamp(seconds / take.duration, 0.0F, 1.0F) *
                                        static_cast<float>(spansOf(take, rig)));
  const Joint* joints = &take.keys[frame * rig.bones.size()];
  const Vec3 travel = atHeight(flat(joints[landmarksOf(rig.bones).pelvis].position), 0);
  for (std::size_t bone = 0; bone < matrices.size(); ++bone) {
    matrices[bone] =
        matrixOf(rig.bones[bone], {joints[bone].rotation * glm::conjugate(rig.bones[bone].axes),
                                   joints[bone].position - travel});
  }
}

}  // namespace

TrimPage::TrimPage(Session& session, Turntable& turntable)
    : CharacterPage(session, turntable),
      facts_(makeLabel({}, "muted")),
      play_(makeSmallButton("play", "Play or pause")),
      strip_(new TakeStrip(
          [this](float seconds) {
            setPlaying(false);
            showPose(seconds);
          },
          [this] { takeStripsEdit(); })) {
  layOut();
  clock_.setInterval(30);
  connect(&clock_, &QTimer::timeout, this, [this] {
    const Interval used = strip_->take().used;
    const float later = strip_->playhead() + static_cast<float>(sinceAdvance_.restart()) / 1000;
    strip_->setPlayhead(used.low +
                        wrapped(later - used.low, std::max(used.high - used.low, 0.01F)));
    showPose(strip_->playhead());
  });
  connect(play_, &QToolButton::clicked, this, [this] { setPlaying(!clock_.isActive()); });
  connect(clips_, &QComboBox::activated, this, &TrimPage::refresh);
  connect(mirror_, &QCheckBox::clicked, this, [this](bool isOn) {
    changeEntry("Mirror clip", [&](ClipSource& clip) { clip.mirror = isOn; });
  });
  connect(stride_, &QCheckBox::clicked, this, [this](bool isOn) {
    changeEntry("Cut clip", [&](ClipSource& clip) { clip.cutToLoop = isOn; });
  });
  connect(name_, &QLineEdit::editingFinished, this, [this] {
    if (const std::string name = name_->text().trimmed().toStdString();
        !name.empty() && name != entry().name) {
      wanted_ = name;
      changeEntry("Rename clip", [&](ClipSource& clip) {
        // A take is found by its clip's name, unless it is named itself.
        clip.take = clip.take.empty() && (clip.file.empty() || clip.file == mannequinFile)
                        ? clip.name
                        : clip.take;
        clip.name = name;
      });
    }
  });
}

void TrimPage::layOut() {
  QPushButton* add = makePageButton("Add from a file…", "A model or a BVH file, of any humanoid");
  QPushButton* loop = makePageButton(
      "Find a loop", "Trims the take to its best stride, or to the two frames most alike");
  QPushButton* mark =
      makePageButton("Add marker", "At the playhead. The script and the game get an event there.");
  connect(add, &QPushButton::clicked, this, &TrimPage::addFromFile);
  connect(loop, &QPushButton::clicked, this, &TrimPage::findLoop);
  connect(mark, &QPushButton::clicked, this, &TrimPage::addMarker);
  connect(markerName_, &QLineEdit::returnPressed, this, &TrimPage::addMarker);
  name_->setObjectName("clip name");
  name_->setToolTip("What the level calls it. Call it walk, run or idle for people to use it so.");
  mirror_->setObjectName("mirror clip");
  stride_->setToolTip(
      "Cuts a walk or a run to its best stride between the ends, which is shown in blue");
  markerName_->setObjectName("marker name");
  markerName_->setPlaceholderText("A marker's name");
  facts_->setWordWrap(true);

  auto* controls = new QWidget;
  controls->setFixedWidth(230);
  auto* grid = new QGridLayout(controls);
  grid->setContentsMargins({});
  grid->addWidget(makeLabel("Clip", "muted"), 0, 0);
  grid->addWidget(clips_, 0, 1, 1, 2);
  grid->addWidget(add, 1, 1, 1, 2);
  grid->addWidget(makeLabel("Name", "muted"), 2, 0);
  grid->addWidget(name_, 2, 1, 1, 2);
  grid->addWidget(mirror_, 3, 0, 1, 2);
  grid->addWidget(loop, 3, 2);
  grid->addWidget(stride_, 4, 0, 1, 3);
  grid->addWidget(markerName_, 5, 0, 1, 2);
  grid->addWidget(mark, 5, 2);
  grid->addWidget(facts_, 6, 0, 1, 3);
  grid->setRowStretch(7, 1);
  auto* timeline = new QHBoxLayout;
  timeline->addWidget(play_);
  timeline->addWidget(strip_, 1);
  view_ = new QVBoxLayout;
  view_->addLayout(timeline);
  view_->setSpacing(0);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(10);
  row->addWidget(controls);
  row->addLayout(view_, 1);
}

ClipSource TrimPage::entry() const {
  const std::string name = clips_->currentText().toStdString();
  ClipSource found{.name = name,
                   .file = std::string(asset_->lentClips.contains(name) ? mannequinFile : "")};
  for (const ClipSource& clip : properties().clips) {
    found = clip.name == name ? clip : found;
  }
  return found;
}

void TrimPage::refresh() {
  const Rig& rig = asset_->rig;
  // The level's own clips come first.
  QStringList names;
  for (const auto& [name, origin] : asset_->origins) {
    names << QString::fromStdString(name);
  }
  for (const Clip& clip : rig.clips) {
    names << QString::fromStdString(clip.name);
  }
  names.removeAll("");
  names.removeDuplicates();
  fillBox(*clips_, names);
  if (asset_->origins.contains(wanted_)) {
    clips_->setCurrentText(QString::fromStdString(std::exchange(wanted_, {})));
  }
  const ClipSource source = entry();
  clip_ = rig.findClip(source.name);
  const auto origin = asset_->origins.find(source.name);
  const bool hasTake = origin != asset_->origins.end() && !origin->second.take.keys.empty();
  take_ = hasTake            ? origin->second.take
          : clip_ != noIndex ? motionOf(rig, rig.clips[clip_])
                             : SampledMotion();
  name_->setText(QString::fromStdString(wanted_.empty() ? source.name : wanted_));
  mirror_->setChecked(source.mirror);
  stride_->setChecked(source.cutToLoop);
  strip_->setEnabled(!take_.keys.empty());
  facts_->setText(
      clip_ == noIndex
          ? (names.isEmpty() ? "It has no clips." : "It could not be built. See Problems.")
          : QString::asprintf("%.2f s, at %.2f m/s", rig.clips[clip_].duration,
                              rig.clips[clip_].speed()));
  if (!take_.keys.empty()) {
    showTake(source,
             hasTake ? secondsOf(origin->second.used, take_, rig) : Interval{0, take_.duration});
  }
  showPose(strip_->playhead());
}

void TrimPage::showTake(const ClipSource& source, Interval used) {
  const Rig& rig = asset_->rig;
  take_ = source.mirror ? mirrored(rig.bones, take_) : take_;
  TakeStrip::Take shown{take_.duration,
                        {std::min(source.start, take_.duration),
                         source.end > 0 ? std::min(source.end, take_.duration) : take_.duration},
                        used};
  for (const ClipMarker& marker : source.markers) {
    shown.markers.push_back({marker.name, shown.used.low + marker.time});
  }
  for (const ClipMarker& marker :
       clip_ != noIndex ? rig.clips[clip_].markers : std::vector<ClipMarker>()) {
    if (marker.isFootstep() && std::ranges::none_of(source.markers, &ClipMarker::isFootstep)) {
      shown.found.push_back({marker.name, shown.used.low + marker.time});
    }
  }
  strip_->showTake(std::move(shown));
  strip_->setPlayhead(std::min(strip_->playhead(), take_.duration));
}

void TrimPage::changeEntry(const std::string& label,
                           const std::function<void(ClipSource&)>& change) {
  ClipSource clip = entry();
  const std::string name = clip.name;
  if (!name.empty()) {
    change(clip);
    editCharacter(label, [&](Transaction& edit, const Id& character) {
      setClip(edit, character, name, clip);
    });
  }
}

void TrimPage::addFromFile() {
  const QString path = askForModel(window(), folder());
  if (path.isEmpty()) {
    return;
  }
  const std::string stem = QFileInfo(path).completeBaseName().toStdString();
  const std::vector<ClipSource> clips = properties().clips;
  wanted_ = stem;
  for (int copy = 2; std::ranges::count(clips, wanted_, &ClipSource::name) > 0; ++copy) {
    wanted_ = stem + " " + std::to_string(copy);
  }
  const ClipSource clip{.name = wanted_, .file = fileValue(session_.level(), path).text()};
  editCharacter("Add clip", [&](Transaction& edit, const Id& character) {
    setClip(edit, character, clip.name, clip);
  });
}

void TrimPage::takeStripsEdit() {
  const TakeStrip::Take take = strip_->take();
  changeEntry("Edit clip", [&](ClipSource& clip) {
    // Markers stay on their frames as the in point moves.
    const float first =
        std::abs(clip.start - take.trim.low) > 0.001F ? take.trim.low : take.used.low;
    clip.start = take.trim.low;
    clip.end = take.trim.high < take.duration ? take.trim.high : 0;
    clip.markers = take.markers;
    for (ClipMarker& marker : clip.markers) {
      marker.time = std::clamp(marker.time - first, 0.0F, take.trim.high - first);
    }
  });
}

void TrimPage::findLoop() {
  if (!take_.keys.empty()) {
    TakeStrip::Take take = strip_->take();
    take.trim = secondsOf(model::findLoop(asset_->rig.bones, take_), take_, asset_->rig);
    strip_->showTake(std::move(take));
    takeStripsEdit();
    setPlaying(true);
  }
}

void TrimPage::addMarker() {
  const Interval used = strip_->take().used;
  const QString name = markerName_->text().trimmed();
  changeEntry("Add marker", [&](ClipSource& clip) {
    clip.markers.push_back({name.isEmpty() ? "marker" : name.toStdString(),
                            std::clamp(strip_->playhead(), used.low, used.high) - used.low});
  });
}

void TrimPage::setPlaying(bool isPlaying) {
  sinceAdvance_.start();
  isPlaying ? clock_.start() : clock_.stop();
  play_->setIcon(icon(isPlaying ? "pause" : "play"));
}

void TrimPage::showPose(float seconds) {
  const Rig& rig = asset_->rig;
  InstanceBatches figure{.batches = {{asset_->skin, 0, {{.outfit = plainOutfit()}}}},
                         .matrices = std::vector<BoneMatrix>(rig.bones.size(), BoneMatrix(1))};
  if (clock_.isActive() && clip_ != noIndex) {
    Mix mix;
    mix.add({{ClipTime{clip_, seconds - strip_->take().used.low, 1}}});
    PoseBlender().pose(rig, mix, figure.matrices);
  } else if (!take_.keys.empty()) {
    poseFrame(rig, take_, seconds, figure.matrices);
  }
  turntable_.setPlaying(clock_.isActive());
  turntable_.showFigures(asset_, std::move(figure), {});
}

void TrimPage::hideEvent(QHideEvent* /*event*/) {
  clock_.stop();
}

void TrimPage::showEvent(QShowEvent* /*event*/) {
  setPlaying(true);
}

}  // namespace throng::inline editor
