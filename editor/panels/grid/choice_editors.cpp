#include "editor/panels/grid/choice_editors.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

#include "editor/style/natural_order.h"
#include "editor/style/type_look.h"
#include "editor/style/widgets.h"
#include "model/character_set/vocabulary.h"
#include "model/document/level_types.h"
#include "model/edit/objects.h"

namespace throng::inline editor {
namespace {

/// An item with this data role holds a type name. Choosing it creates an object of that type.
constexpr int newObjectRole = Qt::UserRole + 1;

class ChoiceEditor : public ValueEditor {
 public:
  explicit ChoiceEditor(const Binding& binding)
      : ValueEditor(binding), picker_(new Picker(binding, !binding.field.key.empty())) {
    QHBoxLayout* row = makeRow();
    row->addWidget(picker_);
    if (QToolButton* pick = binding.field.key.empty() ? nullptr : makePickButton(binding)) {
      row->addWidget(pick);
    }
    row->addWidget(goTo_);
    goTo_->setVisible(binding.field.kind == FieldKind::Reference);
    connect(goTo_, &QToolButton::clicked, this, [this] { binding_.session.select({target_}); });
  }

  void showValues(const Value::List& values) override {
    const Value common = commonValue(values);
    picker_->showValue(common, mixedText);
    target_ = common.text();
    goTo_->setEnabled(binding_.session.level().object(target_) != nullptr);
  }

 private:
  Picker* picker_;
  QToolButton* goTo_ = makeSmallButton("go", "Select it");
  Id target_;
};

}  // namespace

Picker::Picker(Binding binding, bool isOptional)
    : binding_(std::move(binding)), isOptional_(isOptional) {
  setItemDelegate(new QStyledItemDelegate(this));
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  setFocusPolicy(Qt::TabFocus);
  setMaxVisibleItems(20);
  connect(this, &QComboBox::activated, this, &Picker::take);
}

bool Picker::suits(const Field& field) {
  return field.kind == FieldKind::Choice || isPartOfCharacter(field.kind) ||
         field.kind == FieldKind::Reference;
}

void Picker::showValue(const Value& value, const QString& textForNull) {
  const bool isFirstPort = binding_.ports && value == Value("");
  value_ = isFirstPort ? std::string(findPort(binding_.ports(), "")) : value;
  textForNull_ = textForNull;
  clear();
  if (value.isNull()) {
    addItem(textForNull);
  } else {
    addValue(value_.text());
  }
}

void Picker::showPopup() {
  const Field& field = binding_.field;
  showValue(value_, textForNull_);
  if (!value_.isNull()) {
    clear();
  }
  for (const std::string& choice : field.choices) {
    addValue(choice);
  }
  for (const std::string_view port : binding_.ports ? binding_.ports() : Ports()) {
    addValue(std::string(port));
  }
  if (Session& session = binding_.session;
      isPartOfCharacter(field.kind) && !session.selection().empty()) {
    const Ids characters = charactersFor(session.level(), session.selection().front());
    for (const std::string& name :
         namesOffered(*session.builds().latest()->characterSet, characters, field.kind)) {
      addValue(name);
    }
  } else if (field.kind == FieldKind::Reference) {
    addObjects();
  }
  if (!value_.isNull()) {
    const QString current = QString::fromStdString(value_.text());
    if (findData(current) < 0) {
      addValue(value_.text());
    }
    setCurrentIndex(findData(current));
  }
  view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 400));
  QComboBox::showPopup();
}

void Picker::wheelEvent(QWheelEvent* event) {
  event->ignore();
}

void Picker::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
    showPopup();
  } else {
    QComboBox::keyPressEvent(event);
  }
}

void Picker::addValue(const std::string& value) {
  const Level& level = binding_.session.level();
  const QString text = QString::fromStdString(value);
  if (binding_.field.kind != FieldKind::Reference || value.empty()) {
    addItem(value.empty() ? "None" : text, text);
  } else if (const RecordPtr record = level.object(value)) {
    addItem(lookOf(record->typeName).icon(), QString::fromStdString(level.nameOf(value)), text);
  } else {
    addItem(icon("error", theme::error), text + " (missing)", text);
  }
}

void Picker::addObjects() {
  const Level& level = binding_.session.level();
  if (isOptional_) {
    addValue({});
  }
  Ids ids = level.withRole(binding_.field.target);
  std::ranges::stable_sort(ids, isNaturallyBefore,
                           [&](const Id& id) { return QString::fromStdString(level.nameOf(id)); });
  std::ranges::stable_partition(ids,
                                [&](const Id& id) { return !level.hasRole(id, role::geometry); });
  for (const Id& id : ids) {
    addValue(id);
  }
  for (const ObjectType& type : levelTypes()) {
    if (type.hasRole(binding_.field.target) && !hasPlace(type) && !type.hasRole(role::spawner)) {
      addItem(icon("add"), "New " + QString::fromStdString(toWords(type.name)).toLower());
      setItemData(count() - 1, QString::fromStdString(std::string(type.name)), newObjectRole);
    }
  }
}

void Picker::take(int index) {
  const std::string newType = itemData(index, newObjectRole).toString().toStdString();
  std::string picked = itemData(index).toString().toStdString();
  const bool isChoice = itemData(index).isValid() || !newType.empty();
  showValue(value_, textForNull_);
  if (!isChoice) {
    return;
  }
  binding_.apply([&](Transaction& edit, Value& value) {
    if (!newType.empty() && picked.empty()) {
      picked = createObject(edit, newType);
    }
    value = picked;
  });
}

QToolButton* makePickButton(const Binding& binding) {
  const std::string& role = binding.field.target;
  if (std::ranges::none_of(levelTypes(), [&](const ObjectType& type) {
        return type.hasRole(role) && hasPlace(type);
      })) {
    return nullptr;
  }
  QToolButton* button = makeSmallButton("pick", "Pick it in the viewport");
  QObject::connect(button, &QToolButton::clicked, button, [binding] {
    Q_EMIT binding.session.pickRequested(
        {binding.field.target, [binding](const Id& id) { binding.assign(id); }});
  });
  return button;
}

ValueEditor* makeChoiceEditor(const Binding& binding) {
  return new ChoiceEditor(binding);
}

}  // namespace throng::inline editor
