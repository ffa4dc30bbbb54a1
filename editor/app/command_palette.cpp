#include "editor/app/command_palette.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenuBar>

#include "editor/style/type_look.h"
#include "editor/style/widgets.h"
#include "model/edit/objects.h"

namespace throng::inline editor {

CommandPalette::CommandPalette(Session& session, QMainWindow* window)
    : QFrame(window),
      session_(session),
      window_(window),
      search_(makeSearchBox("A command, an object, or a person's name or number")) {
  setObjectName("palette");
  setProperty("role", "sheet");
  list_->setHeaderHidden(true);
  list_->setRootIsDecorated(false);
  list_->setUniformRowHeights(true);
  list_->setColumnCount(3);
  list_->header()->setStretchLastSection(false);
  list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
  list_->setColumnWidth(1, 150);
  list_->setFocusProxy(search_);
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(search_);
  layout->addWidget(list_);
  search_->installEventFilter(this);
  connect(search_, &QLineEdit::textChanged, this, &CommandPalette::showMatches);
  connect(search_, &QLineEdit::returnPressed, this, [this] { run(list_->currentItem()); });
  connect(list_, &QTreeWidget::itemClicked, this, &CommandPalette::run);
  hide();
}

void CommandPalette::open() {
  entries_.clear();
  addCommands(window_->menuBar()->actions(), {});
  for (const auto& [id, record] : session_.level().objects) {
    entries_.push_back({QString::fromStdString(session_.level().nameOf(id)),
                        QString::fromStdString(toWords(record->typeName)),
                        {},
                        lookOf(record->typeName).icon(),
                        [this, object = Ids{id}] {
                          session_.select(object);
                          session_.reveal(object);
                        }});
  }
  addPeople();
  search_->clear();
  showMatches();
  setGeometry((window_->width() - 560) / 2, 84, 560, 340);
  show();
  raise();
  search_->setFocus();
}

bool CommandPalette::eventFilter(QObject* /*watched*/, QEvent* event) {
  const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
  const int key = isKey ? static_cast<QKeyEvent*>(event)->key() : 0;
  if (event->type() == QEvent::ShortcutOverride) {
    event->setAccepted(key == Qt::Key_Escape);
  } else if (event->type() == QEvent::FocusOut || key == Qt::Key_Escape) {
    hide();
  } else if (key == Qt::Key_Down || key == Qt::Key_Up) {
    const int row = list_->currentIndex().row() + (key == Qt::Key_Down ? 1 : -1);
    list_->setCurrentItem(
        list_->topLevelItem(std::max(0, std::min(row, list_->topLevelItemCount() - 1))));
    return true;
  }
  return key == Qt::Key_Escape;
}

void CommandPalette::addCommands(const QList<QAction*>& actions, const QString& place) {
  for (QAction* action : actions) {
    const QString name = action->text().remove('&');
    if (action->menu() != nullptr) {
      Q_EMIT action->menu()->aboutToShow();
      addCommands(action->menu()->actions(), place.isEmpty() ? name : place + " › " + name);
    } else if (action->isEnabled() && !action->isSeparator()) {
      entries_.push_back({name, place, action->shortcut().toString(QKeySequence::NativeText),
                          action->icon(), [action] { action->trigger(); }});
    }
  }
}

void CommandPalette::addPeople() {
  const Frame& frame = session_.preview().frame();
  const QIcon picture = lookOf(Archetype::typeName).icon();
  for (const AgentView& agent : frame.agents) {
    const auto show = [this, number = agent.number] {
      if (const AgentView* found = session_.preview().frame().find(number)) {
        const AgentView now = *found;
        session_.selectAgent(now);
        Q_EMIT session_.placeRequested(now.position);
      } else {
        session_.say("That person has left.");
      }
    };
    const std::string kind = titleOf(frame.pack->archetypes[agent.archetype]);
    const QString number = QString::number(agent.number);
    const std::string name =
        agent.person != noIndex
            ? session_.level().nameOf(frame.pack->persons[agent.person].id) + ", person "
            : "Person ";
    entries_.push_back({QString::fromStdString(name) + number, QString::fromStdString(kind),
                        "In the run", picture, show, number});
  }
}

void CommandPalette::showMatches() {
  constexpr std::size_t mostRows = 150;
  const QString text = search_->text().trimmed();
  const QStringList words = text.split(' ', Qt::SkipEmptyParts);
  std::vector<std::pair<int, std::size_t>> matches;  // Rank (lower is better) and entry index.
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    const QString& name = entries_[index].name;
    const QString all = name + " " + entries_[index].place;
    if (std::ranges::all_of(
            words, [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); })) {
      const bool isExact = name.compare(text, Qt::CaseInsensitive) == 0 ||
                           (!text.isEmpty() && entries_[index].number == text);
      matches.emplace_back(isExact ? 0 : name.startsWith(text, Qt::CaseInsensitive) ? 1 : 2, index);
    }
  }
  std::ranges::sort(matches);
  list_->clear();
  QPixmap blank(16, 16);
  blank.fill(Qt::transparent);
  for (const auto& [rank, index] : matches | std::views::take(mostRows)) {
    const Entry& entry = entries_[index];
    auto* item = new QTreeWidgetItem(list_, {entry.name, entry.place, entry.keys});
    item->setIcon(0, entry.icon.isNull() ? QIcon(blank) : entry.icon);
    item->setData(0, Qt::UserRole, qulonglong{index});
    item->setForeground(1, theme::muted);
    item->setForeground(2, theme::muted);
  }
  list_->setCurrentItem(list_->topLevelItem(0));
}

void CommandPalette::run(const QTreeWidgetItem* item) {
  if (item != nullptr) {
    const auto command = entries_[item->data(0, Qt::UserRole).toULongLong()].run;
    window_->centralWidget()->setFocus();
    hide();
    command();
  }
}

}  // namespace throng::inline editor
