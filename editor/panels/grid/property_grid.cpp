#include "editor/panels/grid/property_grid.h"

#include "editor/style/icons.h"
#include "editor/style/theme.h"
#include "editor/style/widgets.h"
#include "model/document/editor_types.h"
#include "model/document/resolve.h"
#include "model/edit/attachments.h"
#include "model/edit/objects.h"
#include "model/edit/prefab_edits.h"
#include "simcore/types/behaviors/play_animation.h"
#include "simcore/types/fields/check.h"

namespace throng::inline editor {
namespace {

/// Returns a sentence about the error in a value or any of its members, or an empty string.
std::string findFault(const Record& record, const Field& field, const Value& value) {
  std::string fault;
  visitMembers(
      *record.type->fields, {{field.key, value}},
      [&](const Field* part, const Value& inner, const std::string& /*path*/) {
        if (const auto mismatch = part != nullptr ? findMismatch(*part, inner) : std::nullopt) {
          fault =
              toWords(part->key.empty() ? field.key : part->key) + " " + mismatch->message + ".";
        }
      });
  return fault;
}

/// Whether a change to an object is an override of its prefab.
bool isOverriding(Session& session, const Id& id) {
  const Level& level = session.level();
  return !level.record(id)->copy.empty() && !isWithin(level, id, session.document().openCopy());
}

/// Returns the copy or the ancestor that gives an object a value, or an empty id.
Id giverOf(const Level& level, const Id& id, const Field& field) {
  const Record& record = *level.record(id);
  return record.values.contains(field.key) ? record.copy : inheritedFrom(level, id, field);
}

void moveFollowersIfPlaced(Transaction& edit, const Ids& ids, const Field& field) {
  if (field.key == "position" || field.key == "rotation") {
    moveFollowers(edit, ids);
  }
}

/// Applies the side effects of changing a property.
void followUp(Session& session, Transaction& edit, const Id& id, const Field& field) {
  const RecordPtr record = edit.level().record(id);
  if (field.kind == FieldKind::File && record->hasRole(role::library) &&
      pathOfLibrary(edit.level(), id) != pathOfLibrary(edit.original(), id)) {
    reloadLibrary(edit, id);
  }
  if (field.kind == FieldKind::File && record->hasRole(role::prefab)) {
    redirectLostCopies(edit, id);
  }
  if (record->typeName == PlayAnimation::typeName && field.key == "animationMask" &&
      !record->own(field.key).text().empty() && !record->values.contains("idleBehavior")) {
    edit.set(id, "idleBehavior", false);
    session.say("It now plays on the move. Tick Idle behaviour for people to stand still for it.");
  }
}

}  // namespace

PropertyGrid::Fields PropertyGrid::fieldsOf(const Level& level, const Ids& ids) {
  std::set<const ObjectType*> types;
  for (const Id& id : ids) {
    types.insert(level.record(id)->type);
  }
  Fields fields;
  if (types.contains(nullptr)) {
    return fields;
  }
  for (const Field& field : level.record(ids.front())->type->fields->children) {
    if (!holdsOverrides(field) && std::ranges::all_of(types, [&](const ObjectType* type) {
          const Field* other = type->fields->child(field.key);
          return other != nullptr && other->kind == field.kind;
        })) {
      fields.push_back(&field);
    }
  }
  return fields;
}

PropertyGrid::PropertyGrid(Session& session, const Fields& fields)
    : session_(session), layout_(new QGridLayout(this)) {
  layout_->setContentsMargins(12, 4, 4, 12);
  layout_->setHorizontalSpacing(4);
  layout_->setVerticalSpacing(4);
  layout_->setColumnStretch(1, 1);
  layout_->setColumnMinimumWidth(0, 132);
  layout_->setColumnMinimumWidth(2, 21);
  std::string group;
  for (const Field* field : fields) {
    if (std::exchange(group, field->group) != field->group) {
      addGroup(group);
    }
    addRow(*field);
  }
  layout_->setRowStretch(layout_->rowCount(), 1);
  connect(&session.document(), &Document::aboutToReplace, this, [this] { scrub_.reset(); });
}

void PropertyGrid::showRecords(Ids ids) {
  ids_ = std::move(ids);
  for (Row& row : rows_) {
    row.wasSet = false;
  }
  refresh();
}

void PropertyGrid::refresh() {
  if (!hasAllRecords()) {
    return;
  }
  for (Row& row : rows_) {
    Value::List values;
    for (const Id& id : ids_) {
      values.push_back(effectiveValue(session_.level(), id, row.field->key));
    }
    row.editor->showValues(values);
    showOrigin(row);
    row.wasSet |= row.origin != Origin::Default;
  }
  showRows();
}

void PropertyGrid::filter(const QString& text) {
  filter_ = text.trimmed();
  showRows();
}

void PropertyGrid::showRows() {
  std::vector<int> matches(groups_.size());
  std::vector<int> foldable(groups_.size());
  for (Row& row : rows_) {
    const Field& field = *row.field;
    const bool isMatch =
        filter_.isEmpty() ||
        QString::fromStdString(field.key + "\n" + field.group + "\n" + field.tooltip + "\n")
            .append(row.label->text())
            .contains(filter_, Qt::CaseInsensitive);
    const QToolButton* more = groups_[row.group].more;
    const bool folds = field.isRare && !row.wasSet && filter_.isEmpty() && more != nullptr;
    matches[row.group] += isMatch ? 1 : 0;
    foldable[row.group] += folds ? 1 : 0;
    const bool isShown = isMatch && (!folds || more->isChecked());
    if (std::exchange(row.isShown, isShown) != isShown) {
      row.label->setVisible(isShown);
      row.editor->setVisible(isShown);
    }
    row.revert->setVisible(isShown && row.origin == Origin::Own && field.key != "name");
    row.inherited->setVisible(isShown && row.origin == Origin::Inherited);
  }
  for (std::size_t index = 1; index < groups_.size(); ++index) {
    const auto& [heading, more] = groups_[index];
    heading->setVisible(matches[index] > 0);
    more->setVisible(foldable[index] > 0);
    more->setText(more->isChecked() ? "Fewer" : QString("%1 more").arg(foldable[index]));
  }
}

bool PropertyGrid::hasAllRecords() const {
  return !ids_.empty() && std::ranges::all_of(ids_, [&](const Id& id) {
    return session_.level().record(id) != nullptr;
  });
}

void PropertyGrid::addGroup(const std::string& name) {
  const Group group{makeLabel(QString::fromStdString(name), "group"), new QToolButton};
  group.more->setObjectName("more");
  group.more->setProperty("role", "more");
  group.more->setCheckable(true);
  group.more->setFocusPolicy(Qt::NoFocus);
  group.more->setToolTip("Properties that are rarely changed");
  connect(group.more, &QToolButton::toggled, this, &PropertyGrid::showRows);
  const int line = layout_->rowCount();
  layout_->addWidget(group.heading, line, 0, 1, 2);
  layout_->addWidget(group.more, line, 1, Qt::AlignRight | Qt::AlignBottom);
  groups_.push_back(group);
}

void PropertyGrid::addRow(const Field& field) {
  const Binding binding{session_, field,
                        [this, &field](const Mutation& mutation) { change(field, mutation); },
                        [this, &field](Scrub stage) { scrub(field, stage); }};
  const Row row{&field,
                groups_.size() - 1,
                makeLabel(QString::fromStdString(toWords(field.key)), ""),
                makeEditor(binding),
                makeSmallButton("revert", "Back to the default or inherited value"),
                makeSmallButton("inherited", {})};
  row.label->setToolTip(richTooltip(field.key, field.tooltip));
  row.label->setWordWrap(true);
  setTextColor(*row.label, theme::muted);
  row.revert->setObjectName(QString::fromStdString("revert " + field.key));
  row.inherited->setObjectName(QString::fromStdString("inherited " + field.key));
  row.inherited->setIcon(icon("inherited", theme::accent));
  connect(row.revert, &QToolButton::clicked, this, [this, &field] { revert(field); });
  connect(row.inherited, &QToolButton::clicked, this,
          [this, &field] { session_.select({giverOf(session_.level(), ids_.front(), field)}); });

  // Lists, names and rows of numbers need the whole width, so they go under their label.
  const bool isWide = field.defaultValue.isList() || field.kind == FieldKind::File ||
                      field.kind == FieldKind::Reference;
  const int line = layout_->rowCount();
  row.label->setMinimumHeight(21);
  layout_->addWidget(row.label, line, 0, 1, isWide ? 2 : 1);
  layout_->addWidget(row.revert, line, 2);
  layout_->addWidget(row.inherited, line, 2);
  layout_->addWidget(row.editor, isWide ? line + 1 : line, isWide ? 0 : 1, 1, isWide ? 2 : 1);
  rows_.push_back(row);
}

void PropertyGrid::showOrigin(Row& row) {
  const Level& level = session_.level();
  const bool isSet = std::ranges::any_of(ids_, [&](const Id& id) {
    return overridesOf(level, id).contains(row.field->key) ||
           (!isOverriding(session_, id) && level.record(id)->values.contains(row.field->key));
  });
  const Id giver = isSet ? Id() : giverOf(level, ids_.front(), *row.field);
  const Origin origin = isSet ? Origin::Own : giver.empty() ? Origin::Default : Origin::Inherited;
  if (origin == Origin::Inherited) {
    row.inherited->setToolTip(richTooltip("Inherited from", level.nameOf(giver)));
  }
  if (std::exchange(row.origin, origin) != origin) {
    setTextColor(*row.label, isSet ? theme::text : giver.empty() ? theme::muted : theme::accent);
  }
}

void PropertyGrid::change(const Field& field, const Mutation& mutation) {
  if (scrub_) {
    mutate(*scrub_, field, mutation);
    scrub_->show();
  } else if (hasAllRecords() && !session_.document().isEditing()) {
    Transaction edit(session_.document(), "Change " + toWords(field.key));
    if (mutate(edit, field, mutation)) {
      edit.commit();
    }
  }
}

bool PropertyGrid::mutate(Transaction& edit, const Field& field, const Mutation& mutation) {
  for (const Id& id : ids_) {
    const Value before = effectiveValue(edit.original(), id, field.key);
    Value value = before;
    mutation(edit, value);
    const RecordPtr record = edit.original().record(id);
    if (const std::string fault = findFault(*record, field, value); !fault.empty()) {
      session_.say(fault);
      return false;
    }
    if (value != before || record->values.contains(field.key)) {
      edit.set(id, field.key, std::move(value));
    } else {
      edit.unset(id, field.key);
    }
    followUp(session_, edit, id, field);
  }
  moveFollowersIfPlaced(edit, ids_, field);
  return true;
}

void PropertyGrid::scrub(const Field& field, Scrub stage) {
  if (stage == Scrub::Keep && scrub_) {
    scrub_->commit();
  }
  scrub_.reset();
  if (stage == Scrub::Start && hasAllRecords() && !session_.document().isEditing()) {
    scrub_.emplace(session_.document(), "Change " + toWords(field.key));
  }
}

void PropertyGrid::revert(const Field& field) {
  session_.edit("Reset " + toWords(field.key), [&](Transaction& edit) {
    for (const Id& id : ids_) {
      if (overridesOf(edit.level(), id).contains(field.key)) {
        revertOverride(edit, id, field.key);
      } else if (!isOverriding(session_, id)) {
        edit.unset(id, field.key);
        followUp(session_, edit, id, field);
      }
    }
    moveFollowersIfPlaced(edit, ids_, field);
  });
}

}  // namespace throng::inline editor
