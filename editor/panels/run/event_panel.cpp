#include "editor/panels/run/event_panel.h"

#include <QComboBox>

#include "editor/style/icons.h"
#include "editor/style/type_look.h"
#include "editor/style/widgets.h"

namespace throng::inline editor {
namespace {

constexpr int columns = 7;

}  // namespace

EventPanel::EventPanel(Session& session, EventBoard& board) : session_(session), board_(board) {
  setObjectName("Events");
  setWidgetResizable(true);
  setFocusPolicy(Qt::NoFocus);
  // The change may come from one of the widgets that a rebuild deletes.
  connect(&board, &EventBoard::changed, this, &EventPanel::rebuild, Qt::QueuedConnection);
  rebuild();
}

void EventPanel::rebuild() {
  auto* page = new QWidget;
  auto* grid = new QGridLayout(page);
  grid->setContentsMargins(10, 6, 10, 6);
  grid->setVerticalSpacing(2);
  grid->setColumnStretch(columns - 1, 1);
  addHeading(*grid);
  for (std::size_t index = 0; index < board_.entries().size(); ++index) {
    addRow(*grid, index);
  }
  grid->setRowStretch(grid->rowCount(), 1);
  setWidget(page);
}

void EventPanel::addHeading(QGridLayout& grid) {
  auto* forget = new QToolButton;
  forget->setObjectName("forget inputs");
  forget->setText("Forget the recorded inputs");
  forget->setToolTip("Firings and walks happen again each time the preview passes them.");
  forget->setIcon(icon("undo"));
  forget->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  forget->setFocusPolicy(Qt::NoFocus);
  Preview& preview = session_.preview();
  connect(forget, &QToolButton::clicked, &preview, &Preview::clearInputs);
  const auto follow = [&preview, forget] {
    forget->setEnabled(!preview.scenario().inputs.empty() || preview.scenario().replay);
  };
  connect(&preview, &Preview::frameChanged, forget, follow);
  follow();

  QLabel* hint =
      makeLabel(board_.entries().empty()
                    ? "The level has no stimuli or game events. Try Weapon or Bell in the library."
                    : "A key fires at the cursor, or on the player during a walk.",
                "muted");
  hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  auto* heading = new QHBoxLayout;
  heading->addWidget(hint, 1);
  heading->addWidget(forget);
  grid.addLayout(heading, 0, 0, 1, columns);
}

void EventPanel::addRow(QGridLayout& grid, std::size_t index) {
  const EventBoard::Entry entry = board_.entries()[index];
  const int row = static_cast<int>(index) + 1;
  auto* keys = new QComboBox;
  keys->setObjectName("key of " + entry.title);
  keys->setFocusPolicy(Qt::NoFocus);
  keys->addItem("No key");
  for (int key = 0; key < EventBoard::keyCount; ++key) {
    keys->addItem(EventBoard::nameOfKey(key));
  }
  keys->setCurrentIndex(entry.key + 1);
  connect(keys, &QComboBox::activated, this,
          [this, index](int item) { board_.setKey(index, item - 1); });
  grid.addWidget(keys, row, 0);
  QLabel* title = makeLabel(entry.title, "");
  title->setTextFormat(Qt::PlainText);
  title->setMinimumWidth(130);
  grid.addWidget(title, row, 1);
  grid.addWidget(makeLabel(entry.isStimulus ? "Stimulus" : "Game event", "muted"), row, 2);

  const auto addButton = [&](const QString& text, int column, const std::function<void()>& run) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setIcon(
        column == 5 ? icon("pause")
                    : lookOf(entry.isStimulus ? Stimulus::typeName : OnGameEvent::typeName).icon());
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setObjectName(text + ": " + entry.title);
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::clicked, this, run);
    grid.addWidget(button, row, column);
    return button;
  };
  if (!entry.isStimulus) {
    addButton("Fire", 3, [this, entry] { board_.fireEvent(entry); });
    return;
  }
  addButton("At a spot", 3, [this, entry] {
    Q_EMIT session_.spotRequested(
        {"Click the floor to raise " + entry.title + " there. Esc gives up.",
         [this, entry](Vec3 spot) { board_.fireAt(entry, spot); }});
  });
  addButton("On the player", 4, [this, entry] { board_.fireOnPlayer(entry); });
  QToolButton* stop = addButton("Stop", 5, [this, entry] { board_.stop(entry); });
  QLabel* state = makeLabel({}, "");
  setTextColor(*state, theme::success);
  grid.addWidget(state, row, 6);
  const auto follow = [this, entry, stop, state] {
    stop->setEnabled(board_.isOn(entry));
    state->setText(stop->isEnabled() ? "On" : "");
  };
  connect(&session_.preview(), &Preview::frameChanged, stop, follow);
  follow();
}

}  // namespace throng::inline editor
