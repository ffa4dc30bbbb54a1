#include "editor/panels/prefab_card.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <ranges>

#include "editor/style/widgets.h"
#include "model/document/editor_types.h"
#include "model/edit/objects.h"
#include "model/edit/prefab_edits.h"

namespace throng::inline editor {

PrefabCard::PrefabCard(Session& session, const QList<QAction*>& actions)
    : session_(session), text_(makeLabel({}, "card")) {
  text_->setObjectName("prefab");
  text_->setWordWrap(true);
  text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  auto* buttons = new QHBoxLayout;
  buttons->setSpacing(2);
  for (QAction* action : actions) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::NoFocus);
    buttons->addWidget(button);
  }
  buttons->addStretch();
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(2);
  layout->addWidget(text_);
  layout->addLayout(buttons);
  connect(&session, &Session::selectionChanged, this, &PrefabCard::refresh);
  connect(&session.document(), &Document::settled, this, [this] {
    descriptions_.clear();
    refresh();
  });
  connect(&session.document(), &Document::openCopyChanged, this, &PrefabCard::refresh,
          Qt::QueuedConnection);
  hide();
}

void PrefabCard::refresh() {
  const Level& level = session_.level();
  const Id& open = session_.document().openCopy();
  const Id id = session_.selection().empty() ? Id() : session_.selection().front();
  const bool isCopy = level.hasRole(id, role::prefab);
  const Id copy = isCopy || !level.object(id) ? id : level.object(id)->copy;
  setVisible(level.object(copy) != nullptr);
  if (!level.object(copy)) {
    return;
  }
  if (isWithin(level, id, open)) {
    text_->setText("A change reaches " + describe(open) + ".");
    return;
  }
  constexpr std::size_t mostListed = 20;
  const std::vector<Override> overrides = listOverrides(level, id);
  const std::size_t count = overrides.size();
  QStringList lines;
  for (const auto& [member, key] : overrides | std::views::take(mostListed)) {
    lines << QString::fromStdString(level.ownNameOf(member) + ": " + toWords(key)).toHtmlEscaped();
  }
  text_->setToolTip(lines.empty() ? QString() : "<p>" + lines.join("<br>") + "</p>");
  text_->setText(
      (isCopy ? "The level has " + describe(copy) + ".\n"
              : "A change is for " + QString::fromStdString(level.nameOf(copy)) + " alone.\n") +
      (count == 0   ? QString("It has no overrides.")
       : count == 1 ? "It overrides " + QString::fromStdString(toWords(overrides.front().key)) + "."
                    : QString("It has %1 overrides.").arg(count)));
}

const QString& PrefabCard::describe(const Id& copy) {
  const auto [entry, isNew] = descriptions_.try_emplace(pathOfPrefab(session_.level(), copy));
  if (isNew) {
    entry->second = describeCopies(session_.level(), copy);
  }
  return entry->second;
}

QString describeCopies(const Level& level, const Id& copy) {
  const QString path = pathOfPrefab(level, copy);
  const std::size_t count = copiesOf(level, path).size();
  return QString::number(count) + (count == 1 ? " copy of " : " copies of ") +
         QFileInfo(path).completeBaseName();
}

}  // namespace throng::inline editor
