#include "editor/panels/bottom_panel.h"

#include <QMainWindow>
#include <QTabBar>

#include "editor/panels/character/character_panel.h"
#include "editor/panels/history_list.h"
#include "editor/panels/problem_list.h"
#include "editor/panels/run/check_panel.h"
#include "editor/panels/run/event_panel.h"
#include "editor/panels/run/finding_list.h"
#include "editor/panels/run/plot_panel.h"
#include "editor/panels/script/script_panel.h"

namespace throng::inline editor {

BottomPanel::BottomPanel(Session& session, EventBoard& events) {
  setDocumentMode(true);
  // The pages differ in height, and at the bottom the tabs stay under the mouse.
  setTabPosition(South);
  tabBar()->setDrawBase(false);
  tabBar()->setFocusPolicy(Qt::NoFocus);
  auto* problems = new ProblemList(session);
  addTab(problems, "Problems");
  addTab(new ScriptPanel(session), "Script");
  addTab(new CharacterPanel(session), "Character");
  addTab(new HistoryList(session.document()), "History");
  auto* findings = new FindingList(session);
  addTab(findings, "Findings");
  addTab(new PlotPanel(session), "Plots");
  addTab(new CheckPanel(session), "Checks");
  addTab(new EventPanel(session, events), "Events");
  connect(&events, &EventBoard::grew, this, [this] {
    if (currentIndex() == ProblemsTab) {
      setCurrentIndex(EventsTab);
    }
  });
  connect(findings, &FindingList::countChanged, this, [this](int count) {
    setTabText(FindingsTab, count > 0 ? QString("Findings  %L1").arg(count) : "Findings");
  });
  connect(problems, &ProblemList::countChanged, this, [this](int count) {
    setTabText(ProblemsTab, count > 0 ? QString("Problems  %L1").arg(count) : "Problems");
  });
  connect(this, &QTabWidget::currentChanged, this, &BottomPanel::followTab);
  connect(&session, &Session::selectionChanged, this, [this, &session] {
    const bool suits = CharacterPanel::suitsSelection(session);
    if (const int before = currentIndex(); suits && before != CharacterTab) {
      setCurrentIndex(CharacterTab);
      interrupted_ = before;
    } else if (const Ids& ids = session.selection();
               !suits && interrupted_ && !isViewportUnderMouse() &&
               !(ids.size() == 1 && session.level().hasRole(ids[0], role::archetype))) {
      setCurrentIndex(*interrupted_);
    }
  });
  followTab();
}

void BottomPanel::followTab() {
  if (isVisible()) {
    heightOf(shown_) = height();
  }
  shown_ = currentIndex();
  interrupted_.reset();
  // A tab widget is otherwise as large as its largest page needs.
  for (int tab = 0; tab < count(); ++tab) {
    const auto policy = tab == shown_ ? QSizePolicy::Preferred : QSizePolicy::Ignored;
    widget(tab)->setSizePolicy(policy, policy);
  }
  updateGeometry();
  Q_EMIT heightWanted(heightOf(shown_));
}

int& BottomPanel::heightOf(int tab) {
  const auto own = heights_.find(tab);
  return own != heights_.end() ? own->second : listHeight_;
}

bool BottomPanel::isViewportUnderMouse() const {
  const auto* main = qobject_cast<QMainWindow*>(window());
  return main != nullptr && main->centralWidget()->underMouse();
}

}  // namespace throng::inline editor
