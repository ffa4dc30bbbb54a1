#include "editor/panels/view_bar.h"

#include <QBoxLayout>
#include <QStyledItemDelegate>

#include "editor/panels/prefab_card.h"
#include "editor/style/theme.h"
#include "editor/style/widgets.h"

namespace throng::inline editor {
namespace {

constexpr float notchesInAMetre = 10;

QComboBox* makeChoice(const QString& name) {
  auto* box = new QComboBox;
  box->setObjectName(name);
  box->setToolTip(name);
  box->setItemDelegate(new QStyledItemDelegate(box));
  box->setFocusPolicy(Qt::NoFocus);
  return box;
}

}  // namespace

ViewBar::ViewBar(Session& session, Viewport& viewport, const Actions& actions)
    : session_(session),
      viewport_(viewport),
      view_(makeChoice("View")),
      height_(makeLabel({}, "muted")) {
  setIconSize({16, 16});
  for (const QAction* view : actions.views) {
    view_->addItem(view->objectName().remove(" view"));
  }
  addWidget(view_);
  addSeparator();
  addActions(actions.gizmos);
  addSeparator();
  addAction(actions.snap);
  addSteps("Grid step", {0.05F, 0.1F, 0.25F, 0.5F, 1, 2, 5}, " m", viewport.snap().grid);
  addSteps("Angle step", {1, 5, 15, 30, 45, 90}, "°", viewport.snap().angle);
  addSeparator();
  addAction(actions.cut);
  ceiling_->setObjectName("ceiling");
  ceiling_->setFocusPolicy(Qt::NoFocus);
  ceiling_->setMinimumWidth(50);
  ceiling_->setMaximumWidth(160);
  height_->setContentsMargins(6, 0, 0, 0);
  ceilingParts_ = {addWidget(ceiling_), addWidget(height_)};
  addOpenPrefab(actions.closePrefab);

  connect(view_, &QComboBox::activated, this,
          [views = actions.views](int index) { views[index]->trigger(); });
  connect(ceiling_, &QSlider::valueChanged, this, [this](int notches) {
    viewport_.setCeiling(static_cast<float>(notches) / notchesInAMetre);
  });
  connect(&viewport, &Viewport::viewChanged, this, &ViewBar::showView);
  showView();
}

void ViewBar::addSteps(const char* name, std::initializer_list<float> steps, const char* unit,
                       float& step) {
  QComboBox* box = makeChoice(name);
  for (const float choice : steps) {
    box->addItem(QString::number(choice) + unit, choice);
  }
  box->setCurrentIndex(box->findData(step));
  connect(box, &QComboBox::activated, this, [box, &step] { step = box->currentData().toFloat(); });
  addWidget(box);
}

void ViewBar::addOpenPrefab(QAction* close) {
  QLabel* notice = makeLabel({}, "");
  notice->setObjectName("open prefab");
  notice->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  notice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  notice->setContentsMargins(6, 0, 6, 0);
  setTextColor(*notice, theme::selection);
  auto* done = new QToolButton;
  done->setDefaultAction(close);
  done->setFocusPolicy(Qt::NoFocus);
  auto* holder = new QWidget;
  holder->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  auto* row = new QHBoxLayout(holder);
  row->setContentsMargins({});
  row->addWidget(notice, 1);
  row->addWidget(done);
  QAction* part = addWidget(holder);
  part->setVisible(false);
  connect(&session_.document(), &Document::openCopyChanged, this, [this, notice, part] {
    const Id& open = session_.document().openCopy();
    part->setVisible(!open.empty());
    if (!open.empty()) {
      notice->setText("Editing " + describeCopies(session_.level(), open));
      session_.say("What you change in this copy, and whatever you add, now goes into its prefab.");
    }
  });
}

void ViewBar::showView() {
  view_->setCurrentIndex(static_cast<int>(viewport_.view()));
  const std::optional<float> ceiling = viewport_.camera().ceiling;
  for (QAction* part : ceilingParts_) {
    part->setVisible(ceiling.has_value());
  }
  if (ceiling) {
    Bounds bounds{Vec3(*ceiling), Vec3(*ceiling)};
    for (const GeometryInstance& instance : session_.geometryInstances()) {
      bounds.include(instance.bounds());
    }
    const QSignalBlocker quiet(ceiling_);
    ceiling_->setRange(qRound(bounds.low.y * notchesInAMetre),
                       qRound(bounds.high.y * notchesInAMetre));
    ceiling_->setValue(qRound(*ceiling * notchesInAMetre));
    height_->setText(QString::number(*ceiling, 'f', 1) + " m");
  }
}

}  // namespace throng::inline editor
