#include "editor/panels/character/close_up_page.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QStyledItemDelegate>

#include "editor/style/icons.h"
#include "editor/style/widgets.h"
#include "model/character_set/studio.h"

namespace throng::inline editor {
namespace {

constexpr int sliderSteps = 1000;

struct Switch {
  PostProcessStep step;
  const char* name;
  const char* tooltip;
};

constexpr auto switches = std::to_array<Switch>({
    {PostProcessStep::LocomotionMode, "Locomotion mode",
     "States or motion matching. Off is the speed blend."},
    {PostProcessStep::Overlays, "Overlays", "The body style and the held pose"},
    {PostProcessStep::Inertialization, "Inertialisation",
     "Smooths a change of overlay, or of matched frame"},
    {PostProcessStep::Lean, "Lean", "Into turns"},
    {PostProcessStep::Aim, "Aim and look", "The spine and the head follow a target"},
    {PostProcessStep::RootOffset, "Root offset", "The hips trail while it turns on the spot"},
    {PostProcessStep::FootLock, "Foot lock", "A planted foot does not slide"},
    {PostProcessStep::FootPlacement, "Foot placement", "On stairs and slopes"},
    {PostProcessStep::HandIk, "Hand IK", "The palms stay on an overlay's grips"},
    {PostProcessStep::Reach, "Reach", "To a destination's handle"},
    {PostProcessStep::Cover, "Cover", "The crouch to a behaviour's cover height"},
});

/// A section of the studio run, which starts at the first frame for which `hasBegun` is true.
struct Chapter {
  const char* name;
  double middle;  ///< Seconds from the chapter's start to its middle.
  bool (*hasBegun)(const AgentView& person, const Id& destination);
};

constexpr auto chapters = std::to_array<Chapter>({
    {"Stairs", 0.7, [](const AgentView& person, const Id&) { return person.position.y > 0.1F; }},
    {"Slope", 0.5,
     [](const AgentView& person, const Id& at) {
       return at == studio::door && person.position.y < 0.7F;
     }},
    {"Reach", 1.5,
     [](const AgentView& person, const Id& at) {
       return at == studio::door && person.activity == Activity::Using;
     }},
    {"Cover", 2,
     [](const AgentView& person, const Id& at) {
       return at == studio::cover && person.activity != Activity::Walking;
     }},
    {"Aim", 3,
     [](const AgentView& person, const Id& at) {
       return at == studio::range && person.activity != Activity::Walking;
     }},
});

}  // namespace

CloseUpPage::CloseUpPage() : play_(makeSmallButton("play", "Play or pause")) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(10);
  row->addWidget(makeTransport());
  row->addWidget(view_, 1);
  row->addWidget(makeSwitches());
  clock_.setInterval(16);
  connect(&clock_, &QTimer::timeout, this, [this] {
    const double played =
        static_cast<double>(sinceAdvance_.restart()) / 1000 * pace_->currentData().toDouble();
    goTo(seconds_ + played < view_->length() ? seconds_ + played : 0);
  });
  connect(&builds_, &BuildService::built, this, [this] { view_->showStudio(builds_.latest()); });
}

QWidget* CloseUpPage::makeTransport() {
  chapters_->setObjectName("chapter");
  chapters_->setPlaceholderText("Go to…");
  for (const Chapter& chapter : chapters) {
    chapters_->addItem(chapter.name);
  }
  pace_->addItem("Real time", 1.0);
  pace_->addItem("Slow motion", 0.25);
  time_->setObjectName("studio time");
  time_->setRange(0, sliderSteps);
  play_->setObjectName("studio play");
  connect(chapters_, &QComboBox::activated, this, &CloseUpPage::goToChapter);
  connect(play_, &QToolButton::clicked, this, [this] { setPlaying(!clock_.isActive()); });
  connect(time_, &QSlider::actionTriggered, this, [this] {
    seconds_ = view_->length() * time_->sliderPosition() / sliderSteps;
    setPlaying(false);
  });
  auto* transport = new QWidget;
  auto* grid = new QGridLayout(transport);
  grid->setContentsMargins({});
  for (QComboBox* box : {chapters_, pace_}) {
    box->setItemDelegate(new QStyledItemDelegate(box));
    grid->addWidget(box, box == pace_ ? 1 : 0, 0, 1, 2);
  }
  grid->addWidget(play_, 2, 0);
  grid->addWidget(time_, 2, 1);
  grid->setRowStretch(3, 1);
  transport->setFixedWidth(160);
  return transport;
}

QWidget* CloseUpPage::makeSwitches() {
  constexpr int rows = 6;
  auto* panel = new QWidget;
  auto* grid = new QGridLayout(panel);
  grid->setContentsMargins({});
  const auto add = [grid](const char* name, const char* tooltip) {
    auto* box = new QCheckBox(name);
    box->setObjectName(name);
    box->setToolTip(tooltip);
    box->setFocusPolicy(Qt::TabFocus);
    grid->addWidget(box, grid->count() % rows, grid->count() / rows);
    return box;
  };
  for (const Switch& own : switches) {
    QCheckBox* box = add(own.name, own.tooltip);
    box->setChecked(true);
    connect(box, &QCheckBox::toggled, this,
            [this, &own] { view_->setSkipped(skipped_ ^= static_cast<std::uint32_t>(own.step)); });
  }
  connect(add("First person", "Through its eyes. Drag to look about."), &QCheckBox::toggled, view_,
          &StudioView::setFirstPerson);
  grid->setRowStretch(rows, 1);
  return panel;
}

void CloseUpPage::showStudio(Level studio, bool isStale) {
  const auto isSame = [](const auto& a, const auto& b) {
    return a.first == b.first && *a.second == *b.second;
  };
  if (isStale || !studio_ || !std::ranges::equal(studio.objects, studio_->objects, isSame)) {
    // The baker identifies a character by its record pointer, so reuse unchanged records.
    for (const auto& [id, record] : studio.objects) {
      const RecordPtr before = studio_ ? studio_->object(id) : nullptr;
      studio.put(id, before && *before == *record ? before : record);
    }
    studio_ = std::make_shared<Level>(std::move(studio));
    builds_.build(studio_);
  }
}

void CloseUpPage::showEvent(QShowEvent* /*event*/) {
  setPlaying(true);
}

void CloseUpPage::hideEvent(QHideEvent* /*event*/) {
  clock_.stop();
}

void CloseUpPage::setPlaying(bool isPlaying) {
  sinceAdvance_.start();
  isPlaying ? clock_.start() : clock_.stop();
  play_->setIcon(icon(isPlaying ? "pause" : "play"));
  goTo(seconds_);
}

void CloseUpPage::goTo(double seconds) {
  seconds_ = seconds;
  time_->setValue(
      static_cast<int>(std::lround(sliderSteps * seconds / std::max(view_->length(), 1.0))));
  view_->showMoment(seconds, clock_.isActive());
}

void CloseUpPage::goToChapter(int chapter) {
  const auto found = std::ranges::find_if(view_->frames(), [&](const Frame& frame) {
    return std::ranges::any_of(frame.agents, [&](const AgentView& person) {
      return person.destination != noIndex &&
             chapters.at(chapter).hasBegun(person, frame.pack->destinations[person.destination].id);
    });
  });
  chapters_->setCurrentIndex(-1);
  if (found != view_->frames().end()) {
    // While playing, go to just before the chapter. While paused, go to its middle.
    goTo(std::max(0.0, found->seconds + (clock_.isActive() ? -0.7 : chapters.at(chapter).middle)));
  }
}

}  // namespace throng::inline editor
