#include "editor/app/welcome.h"

#include <QApplication>
#include <QBoxLayout>
#include <QEvent>
#include <QFileInfo>
#include <QPushButton>

#include "editor/style/icons.h"
#include "editor/style/widgets.h"
#include "model/document/samples.h"
#include "model/edit/objects.h"

namespace throng::inline editor {

Welcome::Welcome(LevelFiles& files, QWidget* window) : QFrame(window) {
  constexpr qsizetype mostRecent = 2;
  setObjectName("welcome");
  setProperty("role", "sheet");
  setAttribute(Qt::WA_NoMousePropagation);
  setAttribute(Qt::WA_DeleteOnClose);
  setCursor(Qt::ArrowCursor);

  auto* samples = new QVBoxLayout;
  samples->addWidget(makeLabel("Watch a sample", "muted"));
  for (const std::string& name : sampleNames()) {
    samples->addWidget(makeChoice(icon("crowd", theme::accent),
                                  QString::fromStdString(toWords(name)), summaryOfSample(name),
                                  [&files, name] { files.openSample(name); }));
  }
  auto* own = new QVBoxLayout;
  own->addWidget(makeLabel("Make your own", "muted"));
  own->addWidget(makeChoice(icon("new"), "New level", "Block one out, or drop a model in",
                            [&files] { files.createEmpty(); }));
  own->addWidget(makeChoice(icon("open"), "Open a level", "From a .throng file",
                            [&files] { files.askAndOpen(); }));
  for (const QString& path : LevelFiles::recent().mid(0, mostRecent)) {
    own->addWidget(makeChoice(icon("open"), QFileInfo(path).completeBaseName(), "Opened recently",
                              [&files, path] { files.openInstead(path); }));
  }
  QToolButton* closeButton = makeSmallButton("remove", "Close");
  connect(closeButton, &QToolButton::clicked, this, &QWidget::close);

  auto* layout = new QGridLayout(this);
  layout->setContentsMargins(22, 16, 22, 18);
  layout->setSpacing(12);
  layout->addWidget(makeLabel("Welcome to Throng", "banner"), 0, 0);
  layout->addWidget(closeButton, 0, 1, Qt::AlignRight | Qt::AlignTop);
  for (QVBoxLayout* column : {samples, own}) {
    column->setSpacing(6);
    column->addStretch();
    layout->addLayout(column, 1, column == own ? 1 : 0);
  }
  layout->addWidget(makeLabel("Ctrl+Shift+P finds any command or object.", "muted"), 2, 0, 1, 2);
  connect(&files, &LevelFiles::titleChanged, this, &QWidget::close);
  qApp->installEventFilter(this);
  show();
  raise();
  centre();
}

bool Welcome::eventFilter(QObject* watched, QEvent* event) {
  const auto* widget = qobject_cast<QWidget*>(watched);
  const bool isElsewhere = widget != nullptr && widget != this && !isAncestorOf(widget);
  if (event->type() == QEvent::Resize && widget == parentWidget()) {
    centre();
  } else if (event->type() == QEvent::Shortcut ||
             (event->type() == QEvent::MouseButtonPress && isElsewhere)) {
    close();
  }
  return false;
}

QWidget* Welcome::makeChoice(const QIcon& picture, const QString& title, const QString& details,
                             const std::function<void()>& run) {
  auto* button = new QPushButton;
  button->setObjectName(title);
  button->setAccessibleName(title);
  button->setFixedSize(290, 52);
  auto* image = new QLabel;
  image->setPixmap(picture.pixmap(22));
  auto* layout = new QGridLayout(button);
  layout->setContentsMargins(12, 7, 8, 7);
  layout->setHorizontalSpacing(12);
  layout->setVerticalSpacing(0);
  layout->setColumnStretch(1, 1);
  layout->addWidget(image, 0, 0, 2, 1);
  layout->addWidget(makeLabel(title, "heading"), 0, 1);
  layout->addWidget(makeLabel(details, "muted"), 1, 1);
  // Queued, because the action closes this panel.
  connect(button, &QPushButton::clicked, parentWidget(), run, Qt::QueuedConnection);
  return button;
}

void Welcome::centre() {
  adjustSize();
  move(parentWidget()->rect().center() - rect().center());
}

}  // namespace throng::inline editor
