#include <QFileInfo>
#include <ranges>

#include "model/document/editor_types.h"
#include "model/document/prefab_expansion.h"
#include "model/validate/fixes.h"
#include "model/validate/spelling.h"
#include "model/validate/validators.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

void checkOverrides(ValidationContext& context, const Id& copy, const Level& content) {
  const Value::Map& overrides = context.level.object(copy)->own("overrides").map();
  for (const auto& [path, changes] : overrides) {
    const bool isNested = content.hasRole(path.substr(0, path.find('/')), role::prefab);
    const std::string key = "overrides." + path;
    if (!changes.isMap()) {
      context.error("wrong-type", copy, ": " + key + " must be written as {\"key\": value}").key =
          key;
    } else if (!isMemberOf(content, path) && !isNested) {
      const auto members = content.objects | std::views::keys;
      Value::Map rest = overrides;
      rest.erase(path);
      context
          .warn("unknown-member", copy,
                "overrides " + inQuotes(path) + ", which its prefab does not have" +
                    suggestSpelling(path, {members.begin(), members.end()}),
                context.level.object(copy)->copy.empty()
                    ? settingFix("Remove the override", copy, "overrides", rest)
                    : Fix())
          .key = key;
    }
  }
}

void checkCopy(ValidationContext& context, const Id& copy) {
  const Level& level = context.level;
  const QString path = pathOfPrefab(level, copy);
  if (level.object(copy)->own("file").text().empty()) {
    context.warn("no-file", copy, "names no file");
  } else if (isInsideItself(level, copy)) {
    context
        .error("prefab-holds-itself", copy,
               "puts " + inQuotes(QFileInfo(path).fileName().toStdString()) + " inside itself")
        .key = "file";
  } else if (const Result<Level>& content = prefabFilesOf(level).at(path)->content; !content) {
    const std::string& reason = content.error().message;
    context.error("bad-file", copy, ": " + reason.substr(0, reason.find_last_not_of('.') + 1)).key =
        "file";
  } else {
    checkOverrides(context, copy, *content);
    for (const auto& [id, source] : content->objects) {
      const Id member = Id(copy).append("/").append(id);
      if (level.object(member) && level.object(member)->copy != copy && isMemberOf(*content, id)) {
        context.error(
            "id-taken", copy,
            "cannot have its member " + inQuotes(member) + ", because another object has that id");
      }
    }
  }
}

}  // namespace

void checkPrefabs(ValidationContext& context) {
  for (const Id& copy : context.level.withRole(role::prefab)) {
    checkCopy(context, copy);
  }
}

}  // namespace throng::inline model
