#include "editor/panels/grid/property_grid.h"

#include "editor/style/theme.h"
#include "editor/style/widgets.h"
#include "model/document/resolve.h"
#include "model/edit/objects.h"
#include "simcore/fields/check.h"

namespace throng {
namespace {

/// What is wrong with a value or with anything in it, as a sentence, or no text.
std::string findFault(const Record& record, const Field& field, const Value& value) {
  std::string fault;
  visitMembers(
      *record.type->fields, {{field.key, value}},
      [&](const Field* part, const Value& inner, const std::string& /*path*/) {
        if (const auto misfit = part != nullptr ? findMisfit(*part, inner) : std::nullopt) {
          fault = toWords(part->key.empty() ? field.key : part->key) + " " + misfit->message + ".";
        }
      });
  return fault;
}

}  // namespace

PropertyGrid::PropertyGrid(Session& session, Ids ids)
    : session_(session), ids_(std::move(ids)), layout_(new QGridLayout(this)) {
  layout_->setContentsMargins(12, 4, 4, 12);
  layout_->setHorizontalSpacing(4);
  layout_->setVerticalSpacing(4);
  layout_->setColumnStretch(1, 1);
  layout_->setColumnMinimumWidth(0, 132);
  layout_->setColumnMinimumWidth(2, 21);

  const ObjectType* type = session.level().record(ids_.front())->type;
  std::string group;
  for (const Field& field :
       type != nullptr ? std::span(type->fields->children) : std::span<const Field>()) {
    if (!isShared(field)) {
      continue;
    }
    if (std::exchange(group, field.group) != field.group) {
      layout_->addWidget(makeLabel(QString::fromStdString(group), "group"), layout_->rowCount(), 0,
                         1, 2);
    }
    addRow(field);
  }
  layout_->setRowStretch(layout_->rowCount(), 1);
  refresh();
}

void PropertyGrid::refresh() {
  if (!hasAllRecords()) {
    return;
  }
  const Level& level = session_.level();
  for (const Row& row : rows_) {
    Value::List values;
    bool isSet = false;
    for (const Id& id : ids_) {
      values.push_back(effectiveValue(level, id, row.field->key));
      isSet |= level.record(id)->values.contains(row.field->key);
    }
    row.editor->showValues(values);
    row.revert->setVisible(isSet && row.field->key != "name");
    QPalette colors = row.label->palette();
    colors.setColor(QPalette::WindowText, isSet ? theme::text : theme::muted);
    row.label->setPalette(colors);
  }
}

bool PropertyGrid::isShared(const Field& field) const {
  return std::ranges::all_of(ids_, [&](const Id& id) {
    const Field* other = session_.level().record(id)->field(field.key);
    return other != nullptr && other->kind == field.kind;
  });
}

bool PropertyGrid::hasAllRecords() const {
  return std::ranges::all_of(ids_,
                             [&](const Id& id) { return session_.level().record(id) != nullptr; });
}

void PropertyGrid::addRow(const Field& field) {
  const Row row{&field, makeLabel(QString::fromStdString(toWords(field.key)), ""),
                makeEditor({session_, field,
                            [this, &field](const Mutation& mutation) { change(field, mutation); }}),
                makeSmallButton("revert", "Back to the default or inherited value")};
  row.label->setToolTip(richTooltip(field.key, field.tooltip));
  row.label->setWordWrap(true);
  row.revert->setObjectName(QString::fromStdString("revert " + field.key));
  connect(row.revert, &QToolButton::clicked, this, [this, &field] { revert(field); });

  // Lists and rows of numbers need the whole width, so they go under their label.
  const bool isWide = field.kind == FieldKind::List || field.kind == FieldKind::Vector ||
                      field.kind == FieldKind::Interval || field.kind == FieldKind::File;
  const int line = layout_->rowCount();
  row.label->setMinimumHeight(21);
  layout_->addWidget(row.label, line, 0, 1, isWide ? 2 : 1);
  layout_->addWidget(row.revert, line, 2);
  layout_->addWidget(row.editor, isWide ? line + 1 : line, isWide ? 0 : 1, 1, isWide ? 2 : 1);
  rows_.push_back(row);
}

void PropertyGrid::change(const Field& field, const Mutation& mutation) {
  if (!hasAllRecords() || session_.document().isEditing()) {
    return;
  }
  Transaction edit(session_.document(), "Change " + toWords(field.key));
  for (const Id& id : ids_) {
    const Value before = effectiveValue(edit.level(), id, field.key);
    Value value = before;
    mutation(edit, value);
    const RecordPtr record = edit.level().record(id);
    if (const std::string fault = findFault(*record, field, value); !fault.empty()) {
      session_.say(fault);
      return;
    }
    if (value != before || record->values.contains(field.key)) {
      edit.set(id, field.key, std::move(value));
    }
  }
  edit.commit();
}

void PropertyGrid::revert(const Field& field) {
  session_.edit("Reset " + toWords(field.key), [&](Transaction& edit) {
    for (const Id& id : ids_) {
      edit.unset(id, field.key);
    }
  });
}

}  // namespace throng
