#include "editor/app/empty_nodes_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

#include "editor/style/widgets.h"
#include "model/edit/node_anchors.h"
#include "simcore/types/objects/destination.h"
#include "simcore/types/objects/marker.h"

namespace throng::inline editor {
namespace {

class EmptyNodesDialog : public QDialog {
 public:
  EmptyNodesDialog(QWidget* window, const std::vector<std::string>& nodes) : QDialog(window) {
    setWindowTitle("Empty nodes");
    auto* filter = new QLineEdit;
    filter->setPlaceholderText("Filter by name");
    filter->setClearButtonEnabled(true);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    for (const std::string& node : nodes) {
      list_->addItem(QString::fromStdString(node));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    addChoice(*buttons, "Make destinations", Destination::typeName);
    addChoice(*buttons, "Make markers", Marker::typeName);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(filter, &QLineEdit::textChanged, this, &EmptyNodesDialog::showMatches);
    showMatches({});

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(
        "Each selected node gets an object, which follows it when the file changes.", "muted"));
    layout->addWidget(filter);
    layout->addWidget(list_, 1);
    layout->addWidget(buttons);
  }

  std::string_view typeName() const { return typeName_; }

  std::vector<std::string> chosenNodes() const {
    std::vector<std::string> nodes;
    for (int row = 0; row < list_->count(); ++row) {
      if (list_->item(row)->isSelected()) {
        nodes.push_back(list_->item(row)->text().toStdString());
      }
    }
    return nodes;
  }

 private:
  void addChoice(QDialogButtonBox& buttons, const QString& label, std::string_view typeName) {
    QPushButton* button = buttons.addButton(label, QDialogButtonBox::AcceptRole);
    button->setObjectName(label);
    connect(list_, &QListWidget::itemSelectionChanged, button,
            [this, button] { button->setEnabled(list_->selectionModel()->hasSelection()); });
    connect(button, &QPushButton::clicked, this, [this, typeName] {
      typeName_ = typeName;
      accept();
    });
  }

  void showMatches(const QString& text) {
    for (int row = 0; row < list_->count(); ++row) {
      QListWidgetItem* item = list_->item(row);
      item->setHidden(!item->text().contains(text, Qt::CaseInsensitive));
      item->setSelected(!item->isHidden());
    }
  }

  QListWidget* list_ = new QListWidget;
  std::string_view typeName_;
};

}  // namespace

void askAboutEmptyNodes(QWidget* window, Session& session, const Id& mesh, const Shape& shape) {
  EmptyNodesDialog dialog(window, freeNodesOf(session.level(), mesh, shape));
  if (dialog.exec() != QDialog::Accepted || !session.level().object(mesh)) {
    return;
  }
  Ids made;
  session.edit("Make objects from nodes", [&](Transaction& edit) {
    made = createAtNodes(edit, mesh, shape, dialog.chosenNodes(), dialog.typeName());
  });
  session.select(made);
}

}  // namespace throng::inline editor
