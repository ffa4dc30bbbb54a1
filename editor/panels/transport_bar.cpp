#include "editor/panels/transport_bar.h"

#include <QComboBox>
#include <QMenu>
#include <QStyledItemDelegate>

#include "editor/style/icons.h"
#include "editor/style/widgets.h"
#include "model/document/resolve.h"

namespace throng::inline editor {
namespace {

constexpr const char* separator = "  ·  ";

QString describeRun(const Scenario& scenario, const Frame& frame) {
  if (!scenario.replay) {
    return QString("seed %1").arg(scenario.seed.value_or(frame.pack->settings.seed));
  }
  const auto clock = [&](Tick tick) {
    return QString::fromStdString(
        formatClock(static_cast<double>(tick) / frame.pack->settings.tickRate));
  };
  if (frame.partedAt) {
    return "not the game's run from " + clock(*frame.partedAt);
  }
  if (!frame.hasGivenCharacters()) {
    return "people are hidden while the game's pack has other characters";
  }
  const QString end = clock(scenario.replay->endIn(*frame.pack));
  return scenario.replay->canBeCompared()
             ? "game's run to " + end
             : "the game's inputs, to " + end + " (from 0.1, so not compared)";
}

}  // namespace

TransportBar::TransportBar(Session& session, const QList<QAction*>& playActions,
                           const QList<QAction*>& speeds, const QList<QAction*>& viewActions)
    : session_(session), clock_(makeLabel({}, "heading")), details_(makeLabel({}, "muted")) {
  setIconSize({18, 18});
  clock_->setFixedWidth(70);
  clock_->setAlignment(Qt::AlignCenter);
  details_->setObjectName("details");
  details_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  details_->setMinimumWidth(1);
  details_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  details_->setFocusPolicy(Qt::NoFocus);
  addActions(playActions);
  auto* speed = new QComboBox;
  speed->setObjectName("speed");
  speed->setToolTip("Speed");
  speed->setFocusPolicy(Qt::NoFocus);
  speed->setItemDelegate(new QStyledItemDelegate(speed));
  for (QAction* action : speeds) {
    const int index = speed->count();
    speed->addItem(action->text());
    speed->setCurrentIndex(action->isChecked() ? index : speed->currentIndex());
    connect(action, &QAction::triggered, speed, [speed, index] { speed->setCurrentIndex(index); });
  }
  connect(speed, &QComboBox::activated, this, [speeds](int index) { speeds[index]->trigger(); });
  addWidget(speed);
  addWidget(clock_);
  addHourButton();
  addWidget(details_);
  addActions(viewActions);
  for (QToolButton* button : findChildren<QToolButton*>()) {
    button->setPopupMode(QToolButton::InstantPopup);
  }
  connect(&session.preview(), &Preview::frameChanged, this, &TransportBar::showFrame);
  connect(&session.builds(), &BuildService::built, this, &TransportBar::showFrame);
  showFrame();
}

void TransportBar::addHourButton() {
  auto* menu = new QMenu(hour_);
  for (int hour = 0; hour < 24; ++hour) {
    const std::string time = formatHour(hour);
    QAction* action =
        menu->addAction(QString::fromStdString("Start at " + time), this, [this, hour, time] {
          session_.edit("Set the starting hour",
                        [hour](Transaction& edit) { edit.set(settingsId, "startHour", hour); });
          session_.preview().seek(0);
          session_.say("The level now starts at " + time +
                       ", in checks and games too. Ctrl+Z undoes that.");
        });
    action->setObjectName(action->text());
    action->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, action, [this, action, hour] {
      action->setChecked(effectiveValue(session_.level(), settingsId, "startHour").number() ==
                         hour);
    });
  }
  hour_->setObjectName("hour");
  hour_->setMenu(menu);
  hour_->setIcon(icon("clock", theme::muted));
  hour_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  hour_->setToolTip("The time of day. Click to start the level at another hour.");
  hour_->setFocusPolicy(Qt::NoFocus);
  addWidget(hour_);
}

void TransportBar::showFrame() {
  const Frame& frame = session_.preview().frame();
  hour_->setText(
      QString::fromStdString(formatHour(frame.pack ? frame.hour : Settings().startHour)));
  const auto tenths = static_cast<int>(frame.seconds * 10 + 1e-6);
  clock_->setText(QString::asprintf("%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10));

  const Compilation& build = *session_.builds().latest();
  QStringList details;
  if (countOf(build.problems, Severity::Error) > 0) {
    details << "The level has errors, so it cannot be played.";
  } else if (frame.pack && frame.pack->spawners.empty() && frame.pack->managers.empty() &&
             frame.agents.empty() && frame.pack->persons.empty() &&
             std::ranges::none_of(frame.pack->destinations, &Destination::population)) {
    details << "Populate, draw an area or add a spawner to bring people in.";
  } else if (frame.pack) {
    const auto alive = std::ranges::count_if(frame.agents, &AgentView::isAlive);
    details << QString("%L1 %2").arg(alive).arg(alive == 1 ? "person" : "people");
    details << describeRun(session_.preview().scenario(), frame);
    // Half a number would mislead, so the tick is shown whole or not at all.
    const QString tick = QString("tick %1").arg(frame.tick);
    if (frame.hash && fontMetrics().horizontalAdvance(details.join(separator) + separator + tick) <=
                          details_->width()) {
      details << tick;
    }
    details_->setToolTip(frame.hash
                             ? QString::fromStdString("The state's hash is " + toHex(*frame.hash))
                             : QString());
  }
  details_->setText(details.join(separator));
}

}  // namespace throng::inline editor
