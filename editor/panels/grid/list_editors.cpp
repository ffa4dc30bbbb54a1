#include "editor/panels/grid/list_editors.h"

#include <QFormLayout>
#include <QPushButton>

#include "editor/panels/grid/choice_editors.h"
#include "editor/panels/grid/entry_summary.h"
#include "editor/style/icons.h"
#include "editor/style/widgets.h"
#include "model/document/shares.h"
#include "model/edit/objects.h"

namespace throng::inline editor {
namespace {

class ListEditor : public ValueEditor {
 public:
  explicit ListEditor(const Binding& binding)
      : ValueEditor(binding), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins({});
    column_->setSpacing(3);
    column_->addWidget(note_);
    column_->addLayout(makeAdder());
  }

  /// Lists that differ show no items, and can only be added to.
  void showValues(const Value::List& values) override {
    const Value common = commonValue(values);
    constexpr std::size_t longest = 100;
    const bool isTooLong = common.list().size() > longest;
    const Value::List& items = isTooLong ? Value::List() : common.list();
    note_->setText(isTooLong ? QString("%L1 items, too many to show.").arg(common.list().size())
                             : "The lists differ.");
    note_->setVisible(common.isNull() || isTooLong);
    while (rows_.size() < items.size()) {
      addRow();
    }
    const Ids& selection = binding_.session.selection();
    const std::vector<double> shares =
        sharesOf(binding_.session.level(), selection.empty() ? settingsId : selection.front(),
                 binding_.field, items);
    // A short list of cards starts open, and a long one folded. A new card is open.
    constexpr std::size_t mostOpen = 2;
    const bool isNewList = std::exchange(owners_, selection) != selection;
    const std::size_t oldSize = std::exchange(items_, items).size();
    // Rows are costly to make, so those that are not needed are kept for another list.
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      Row& row = rows_[index];
      if (index < items.size()) {
        if (isNewList || index >= oldSize) {
          row.isOpen = items.size() <= mostOpen || (!isNewList && items.size() == oldSize + 1);
        }
        showRow(index);
        row.share->setText(shares.empty() ? ""
                                          : QString::number(shares[index] * 100, 'f', 0) + "%");
        row.share->setVisible(!shares.empty());
      }
      row.widget->setVisible(index < items.size());
    }
  }

 private:
  struct Row {
    QWidget* widget;
    QLabel* share;
    QPushButton* fold = nullptr;    ///< Only a card has one.
    ValueEditor* editor = nullptr;  ///< A card's is made when it is first opened.
    bool isOpen = true;
  };

  ValueEditor* makeItemEditor(std::size_t index) const {
    return makeEditor(binding_.inside(binding_.field.item(), [index](Value& list) -> Value& {
      return list.editList().at(index);
    }));
  }

  void showRow(std::size_t index) {
    Row& row = rows_[index];
    if (row.fold != nullptr) {
      const QString summary =
          summarize(binding_.session.level(), binding_.field.item(), items_[index]);
      row.fold->setText(summary.isEmpty() ? "Empty" : QString(summary).replace("&", "&&"));
      row.fold->setToolTip(richTooltip({}, summary.toStdString()));
      row.fold->setIcon(icon(row.isOpen ? "unfolded" : "folded", theme::muted));
      if (row.isOpen && row.editor == nullptr) {
        row.editor = makeItemEditor(index);
        row.widget->layout()->addWidget(row.editor);
      }
      if (row.editor != nullptr) {
        row.editor->setVisible(row.isOpen);
      }
    }
    if (row.fold == nullptr || row.isOpen) {
      row.editor->showValues(Value::List(1, items_[index]));
    }
  }

  QLayout* makeAdder() {
    const Field& item = binding_.field.item();
    const Binding newItem =
        binding_.inside(item, [](Value& list) -> Value& { return list.editList().emplace_back(); });
    QWidget* adder = nullptr;
    if (Picker::suits(item)) {
      auto* picker = new Picker(newItem, false);
      picker->showValue({}, "Add…");
      adder = picker;
    } else {
      auto* button = new QPushButton("Add");
      button->setFocusPolicy(Qt::TabFocus);
      connect(button, &QPushButton::clicked, this,
              [newItem] { newItem.assign(newItem.field.defaultValue); });
      adder = button;
    }
    adder->setObjectName("add");
    adder->setProperty("role", "add");
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    row->addWidget(adder, 1);
    if (QToolButton* pick = makePickButton(newItem)) {
      row->addWidget(pick);
    }
    return row;
  }

  void addRow() {
    const std::size_t index = rows_.size();
    Row& added = rows_.emplace_back(Row{new QWidget, makeLabel({}, "muted")});
    auto* line = new QHBoxLayout;
    line->setSpacing(1);
    auto* layout = new QVBoxLayout(added.widget);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addLayout(line);
    if (binding_.field.item().kind == FieldKind::Entry) {
      added.fold = new QPushButton;
      added.fold->setObjectName("fold");
      added.fold->setProperty("role", "fold");
      added.fold->setFocusPolicy(Qt::TabFocus);
      added.fold->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
      connect(added.fold, &QPushButton::clicked, this, [this, index] {
        rows_[index].isOpen = !rows_[index].isOpen;
        showRow(index);
      });
      line->addWidget(added.fold, 1);
    } else {
      added.editor = makeItemEditor(index);
      line->addWidget(added.editor, 1);
    }
    added.share->setObjectName("share");
    added.share->setToolTip("Its share of the draws");
    added.share->setAlignment(Qt::AlignCenter);
    added.share->setMinimumWidth(added.share->fontMetrics().horizontalAdvance("100%") + 2);
    line->addWidget(added.share);
    const auto addButton = [&](const char* iconName, const char* tooltip, auto change) {
      QToolButton* button = makeSmallButton(iconName, tooltip);
      line->addWidget(button);
      connect(button, &QToolButton::clicked, this, [this, index, change] {
        binding_.apply([&](Transaction& /*edit*/, Value& list) {
          change(list.editList(), list.editList().begin() + static_cast<std::ptrdiff_t>(index));
        });
      });
      return button;
    };
    addButton("up", "Move up", [](auto& /*items*/, auto item) {
      std::iter_swap(item, item - 1);
    })->setEnabled(index > 0);
    addButton("remove", "Remove", [](auto& items, auto item) { items.erase(item); });
    column_->insertWidget(column_->count() - 1, added.widget);
  }

  QVBoxLayout* column_;
  QLabel* note_ = makeLabel({}, "muted");
  std::vector<Row> rows_;
  Value::List items_;
  Ids owners_;  ///< The selection that they were shown for.
};

class EntryEditor : public ValueEditor {
 public:
  explicit EntryEditor(const Binding& binding) : ValueEditor(binding) {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    makeRow()->addWidget(card);
    auto* form = new QFormLayout(card);
    form->setContentsMargins(8, 5, 5, 5);
    form->setVerticalSpacing(3);
    for (const Field& field : binding.field.children) {
      Binding member = binding.inside(field, [&field](Value& entry) -> Value& {
        return entry.editMap().try_emplace(field.key, field.defaultValue).first->second;
      });
      if (field.kind == FieldKind::Output || field.kind == FieldKind::Input) {
        member.ports = [this, &field] { return portsFor(field); };
      }
      editors_.push_back(makeEditor(member));
      QLabel* label = makeLabel(QString::fromStdString(toWords(field.key)), "muted");
      label->setToolTip(richTooltip(field.key, field.tooltip));
      // A name needs the whole width of the card.
      if (field.kind == FieldKind::List || field.kind == FieldKind::Reference) {
        form->addRow(label);
        form->addRow(editors_.back());
      } else {
        form->addRow(label, editors_.back());
      }
    }
  }

  void showValues(const Value::List& values) override {
    const Value* target = values.front().find("target");
    target_ = target != nullptr ? target->text() : Id();
    for (std::size_t index = 0; index < editors_.size(); ++index) {
      const Field& field = binding_.field.children[index];
      editors_[index]->showValues(partsOf(values, [&](const Value& entry) {
        const Value* member = entry.find(field.key);
        return member != nullptr ? *member : field.defaultValue;
      }));
    }
  }

 private:
  Ports portsFor(const Field& field) const {
    const Ids& selection = binding_.session.selection();
    const bool isOutput = field.kind == FieldKind::Output;
    const RecordPtr node = binding_.session.level().object(
        isOutput && !selection.empty() ? selection.front() : target_);
    if (!node || node->type == nullptr) {
      return {};
    }
    return isOutput ? node->type->outputs : node->type->inputs;
  }

  std::vector<ValueEditor*> editors_;
  Id target_;  ///< The target node, if the entry is a wire.
};

}  // namespace

ValueEditor* makeListEditor(const Binding& binding) {
  return new ListEditor(binding);
}

ValueEditor* makeEntryEditor(const Binding& binding) {
  return new EntryEditor(binding);
}

}  // namespace throng::inline editor
