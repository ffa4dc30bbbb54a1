#include "editor/panels/run/agent_page.h"

#include <QBoxLayout>

#include "editor/style/theme.h"
#include "editor/style/widgets.h"

namespace throng::inline editor {

AgentPage::AgentPage(Session& session, const QList<QAction*>& followActions)
    : session_(session), account_(makeLabel({}, "")), story_(makeLabel({}, "")) {
  auto* page = new QWidget;
  auto* buttons = new QHBoxLayout;
  for (QAction* chase : followActions) {
    auto* button = new QToolButton;
    button->setDefaultAction(chase);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    buttons->addWidget(button);
  }
  buttons->addStretch();
  account_->setObjectName("account");
  account_->setMinimumHeight(5 * fontMetrics().lineSpacing());
  story_->setObjectName("story");
  story_->setTextFormat(Qt::RichText);
  for (QLabel* label : {account_, story_}) {
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
  }
  auto* layout = new QVBoxLayout(page);
  layout->setContentsMargins(12, 0, 12, 12);
  layout->addLayout(buttons);
  layout->addWidget(makeLabel("Now", "group"));
  layout->addWidget(account_);
  layout->addWidget(makeLabel("History", "group"));
  layout->addWidget(story_, 1);
  setWidget(page);
  setWidgetResizable(true);
  setFocusPolicy(Qt::NoFocus);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  connect(&session.preview(), &Preview::frameChanged, this, &AgentPage::refresh);
}

void AgentPage::showEvent(QShowEvent* event) {
  QScrollArea::showEvent(event);
  refresh();
}

void AgentPage::refresh() {
  constexpr std::size_t mostLines = 60;
  if (!isVisible()) {
    return;
  }
  const Frame& frame = session_.preview().frame();
  const bool isHere = frame.find(session_.preview().frameRequest().subject.number) != nullptr;
  account_->setText(isHere ? linesOf(frame.account) : "Not in the level at this moment.");
  QString rows;
  for (const auto& [time, text] : frame.story | std::views::reverse | std::views::take(mostLines)) {
    rows += QString("<tr><td style='color: %1'>%2&nbsp;&nbsp;</td><td>%3</td></tr>")
                .arg(theme::muted.name(), QString::fromStdString(formatClock(time)),
                     QString::fromStdString(text).toHtmlEscaped());
  }
  story_->setText("<table cellpadding=2>" + rows + "</table>");
}

QString linesOf(const Sentences& sentences) {
  QStringList lines;
  std::ranges::transform(sentences, std::back_inserter(lines), QString::fromStdString);
  return lines.join('\n');
}

}  // namespace throng::inline editor
