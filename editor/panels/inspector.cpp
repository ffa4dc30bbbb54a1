#include "editor/panels/inspector.h"

#include <QApplication>
#include <QScrollArea>

#include "editor/panels/prefab_card.h"
#include "editor/panels/run/agent_page.h"
#include "editor/style/type_look.h"
#include "editor/style/widgets.h"
#include "model/document/resolve.h"
#include "model/edit/objects.h"

namespace throng::inline editor {

Inspector::Inspector(Session& session, const QList<QAction*>& followActions,
                     const QList<QAction*>& prefabActions)
    : session_(session),
      heading_(makeLabel({}, "heading")),
      summary_(makeLabel({}, "muted")),
      account_(makeLabel({}, "card")),
      search_(makeSearchBox("Search properties")) {
  summary_->setWordWrap(true);
  setMinimumWidth(310);

  auto* header = new QGridLayout;
  header->setContentsMargins(12, 2, 12, 4);
  header->setSpacing(6);
  header->setColumnStretch(1, 1);
  header->addWidget(icon_, 0, 0);
  header->addWidget(heading_, 0, 1);
  header->addWidget(summary_, 1, 0, 1, 2);
  header->addWidget(new PrefabCard(session, prefabActions), 2, 0, 1, 2);
  header->addWidget(search_, 3, 0, 1, 2);
  account_->setObjectName("visits");
  account_->setWordWrap(true);
  account_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  pages_->addWidget(new AgentPage(session, followActions));
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addLayout(header);
  layout->addLayout(pages_, 1);
  // The account changes in length as the level plays. Here that moves no property.
  auto* footer = new QHBoxLayout;
  footer->setContentsMargins(12, 0, 12, 6);
  footer->addWidget(account_);
  layout->addLayout(footer);

  connect(&session, &Session::selectionChanged, this, &Inspector::showSelection);
  connect(&session.document(), &Document::replaced, this, &Inspector::showSelection);
  connect(&session.document(), &Document::changed, this, [this] { grid_->refresh(); });
  connect(&session.document(), &Document::openCopyChanged, this, [this] { grid_->refresh(); });
  connect(&session.document(), &Document::replaced, this, &Inspector::prepareGrids,
          Qt::QueuedConnection);
  connect(&session.preview(), &Preview::frameRequestChanged, this, &Inspector::showSubject);
  connect(&session.preview(), &Preview::frameChanged, this, &Inspector::showAccount);
  connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
    for (const auto& [fields, page] : grids_) {
      page.first->filter(text);
    }
  });
  showSelection();
  showAccount();
}

void Inspector::showSelection() {
  const Ids ids = session_.selection().empty() ? Ids{settingsId} : session_.selection();
  if (grid_ != nullptr) {
    // Commit any text being typed to the previous selection.
    if (QWidget* focus = QApplication::focusWidget(); grid_->isAncestorOf(focus)) {
      focus->clearFocus();
    }
    grid_->showRecords({});
  }
  describeSelection(ids);
  const auto [grid, page] = gridFor(ids);
  if (std::exchange(grid_, grid) != grid) {
    search_->clear();
  }
  grid_->showRecords(ids);
  pages_->setCurrentIndex(page);
}

void Inspector::showSubject() {
  const std::uint32_t number = session_.preview().frameRequest().subject.number;
  showAccount();
  if (std::exchange(subject_, number) == number) {
    return;
  }
  search_->setVisible(number == 0);
  if (number != 0) {
    icon_->setPixmap(lookOf(Archetype::typeName).icon().pixmap(20));
    heading_->setText(QString("Person %1").arg(number));
    pages_->setCurrentIndex(0);
  } else {
    showSelection();
  }
}

void Inspector::showAccount() {
  const Preview& preview = session_.preview();
  const bool isShown = !preview.frameRequest().destination.empty() && preview.frame().pack;
  if (isShown) {
    const Forecast& forecast = session_.builds().latest()->forecast;
    const auto load = forecast.find(preview.frameRequest().destination);
    const bool hasPopulation =
        effectiveValue(session_.level(), preview.frameRequest().destination, "population")
            .number() > 0;
    account_->setText(
        QString::fromStdString(load != forecast.end() ? "It " + describeLoad(load->second) + ".\n"
                               : hasPopulation        ? "It has people of its own.\n"
                                                      : "It expects nobody.\n") +
        (preview.frame().account.empty() ? "\n\n" : linesOf(preview.frame().account)));
  }
  account_->setVisible(isShown);
  if (const AgentView* agent = preview.frame().find(preview.frameRequest().subject.number)) {
    summary_->setText(
        QString::fromStdString(titleOf(preview.frame().pack->archetypes[agent->archetype])));
  }
}

void Inspector::prepareGrids() {
  std::set<const ObjectType*> seen;
  for (const auto& [id, record] : session_.level().objects) {
    if (seen.insert(record->type).second &&
        !grids_.contains(PropertyGrid::fieldsOf(session_.level(), {id}))) {
      const auto [grid, page] = gridFor({id});
      grid->showRecords({id});
      grid->showRecords({});
      pages_->widget(page)->resize(pages_->geometry().size());
      pages_->widget(page)->grab();
      QTimer::singleShot(0, this, &Inspector::prepareGrids);
      return;
    }
  }
}

std::pair<PropertyGrid*, int> Inspector::gridFor(const Ids& ids) {
  const PropertyGrid::Fields fields = PropertyGrid::fieldsOf(session_.level(), ids);
  auto& [grid, page] = grids_[fields];
  if (grid == nullptr) {
    grid = new PropertyGrid(session_, fields);
    grid->filter(search_->text());
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidget(grid);
    page = pages_->addWidget(scroller);
  }
  return {grid, page};
}

void Inspector::describeSelection(const Ids& ids) {
  const Level& level = session_.level();
  const RecordPtr first = level.record(ids.front());
  const bool isOneType = std::ranges::all_of(
      ids, [&](const Id& id) { return level.record(id)->typeName == first->typeName; });
  const QString typeName = QString::fromStdString(toWords(first->typeName));
  icon_->setPixmap((isOneType ? lookOf(first->typeName).icon() : icon("select")).pixmap(20));
  if (ids.size() > 1) {
    heading_->setText(
        QString("%1 %2s").arg(ids.size()).arg(isOneType ? typeName.toLower() : "object"));
    summary_->setText("A change applies to all of them.");
    return;
  }
  heading_->setText(ids.front() == settingsId ? "Level settings" : typeName);
  if (!first->library.empty()) {
    summary_->setText("From " + QString::fromStdString(level.nameOf(first->library)) +
                      ". A change reaches every level that includes it.");
    return;
  }
  summary_->setText(first->type != nullptr
                        ? QString::fromStdString(std::string(first->type->summary))
                        : "This type is not known. The object is kept as it is.");
}

}  // namespace throng::inline editor
