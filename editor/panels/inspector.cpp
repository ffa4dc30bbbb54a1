#include "editor/panels/inspector.h"

#include "editor/style/type_look.h"
#include "editor/style/widgets.h"
#include "model/edit/objects.h"

namespace throng {

Inspector::Inspector(Session& session)
    : session_(session), heading_(makeLabel({}, "heading")), summary_(makeLabel({}, "muted")) {
  summary_->setWordWrap(true);
  scroller_->setWidgetResizable(true);
  scroller_->setFocusPolicy(Qt::NoFocus);
  scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setMinimumWidth(310);

  auto* header = new QGridLayout;
  header->setContentsMargins(12, 2, 12, 4);
  header->setSpacing(6);
  header->setColumnStretch(1, 1);
  header->addWidget(icon_, 0, 0);
  header->addWidget(heading_, 0, 1);
  header->addWidget(summary_, 1, 0, 1, 2);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addLayout(header);
  layout->addWidget(scroller_, 1);

  connect(&session, &Session::selectionChanged, this, &Inspector::rebuild);
  connect(&session.document(), &Document::replaced, this, &Inspector::rebuild);
  connect(&session.document(), &Document::changed, this, [this] { grid_->refresh(); });
  rebuild();
}

void Inspector::rebuild() {
  // A button in the old grid may be what changed the selection.
  if (QWidget* old = scroller_->takeWidget()) {
    old->deleteLater();
  }
  const Ids ids = session_.selection().empty() ? Ids{settingsId} : session_.selection();
  describeSelection(ids);
  grid_ = new PropertyGrid(session_, ids);
  scroller_->setWidget(grid_);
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
  summary_->setText(first->type != nullptr
                        ? QString::fromStdString(std::string(first->type->summary))
                        : "This type is not known. The object is kept as it is.");
}

}  // namespace throng
