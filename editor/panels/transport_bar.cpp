#include "editor/panels/transport_bar.h"

#include "editor/style/widgets.h"

namespace throng {

TransportBar::TransportBar(Session& session, const QList<QAction*>& playActions,
                           const QList<QAction*>& viewActions)
    : session_(session), clock_(makeLabel({}, "heading")), details_(makeLabel({}, "muted")) {
  setIconSize({18, 18});
  clock_->setFixedWidth(84);
  clock_->setAlignment(Qt::AlignCenter);
  details_->setObjectName("details");
  details_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  details_->setMinimumWidth(1);
  details_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  details_->setFocusPolicy(Qt::NoFocus);
  addActions(playActions);
  addWidget(clock_);
  addWidget(details_);
  addActions(viewActions);
  connect(&session.preview(), &Preview::frameChanged, this, &TransportBar::showFrame);
  connect(&session.builds(), &BuildService::built, this, &TransportBar::showFrame);
  showFrame();
}

void TransportBar::showFrame() {
  const Frame& frame = session_.preview().frame();
  const auto tenths = static_cast<int>(frame.seconds * 10 + 1e-6);
  clock_->setText(QString::asprintf("%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10));

  const Compilation& build = *session_.builds().latest();
  QStringList details;
  if (countOf(build.problems, Severity::Error) > 0) {
    details << "The level has errors, so it cannot be played.";
  } else if (frame.pack && frame.pack->spawners.empty() && frame.pack->managers.empty()) {
    details << "Add a spawner to bring people in.";
  } else if (frame.pack) {
    const auto alive = std::ranges::count_if(frame.agents, &AgentView::isAlive);
    details << QString("%L1 %2").arg(alive).arg(alive == 1 ? "person" : "people");
    if (frame.hash) {
      details << QString("tick %1").arg(frame.tick)
              << QString::fromStdString("hash " + toHex(*frame.hash));
    }
  }
  details_->setText(details.join("   ·   "));
}

}  // namespace throng
