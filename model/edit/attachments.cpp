#include "model/edit/attachments.h"

#include "model/document/editor_types.h"
#include "model/document/prefab_expansion.h"
#include "model/document/resolve.h"
#include "model/edit/transforms.h"

namespace throng::inline model {

Ids withFollowers(const Level& level, Ids ids) {
  std::multimap<std::string_view, const Id*> attached;
  const Ids followers = level.objects.attachedIds();
  for (const Id& id : followers) {
    attached.emplace(level.object(id)->own("attachedTo").text(), &id);
  }
  std::set<Id> seen(ids.begin(), ids.end());
  const auto add = [&](const Id& id) {
    if (seen.insert(id).second) {
      ids.push_back(id);
    }
  };
  // The list grows as it is read.
  for (std::size_t next = 0; next < ids.size();) {
    const Id id = ids[next++];  // NOLINT(performance-unnecessary-copy-initialization)
    if (level.hasRole(id, role::prefab)) {
      std::ranges::for_each(membersOf(level, id), add);
    } else if (level.hasRole(id, role::destination)) {
      std::ranges::for_each(queueOf(level, id), add);
    }
    for (auto [entry, end] = attached.equal_range(id); entry != end; ++entry) {
      add(*entry->second);
    }
  }
  std::erase_if(ids, [&](const Id& id) {
    return !level.object(id) || seen.contains(level.object(id)->copy);
  });
  return ids;
}

Status attach(Transaction& edit, const Ids& ids, const Id& holder) {
  const Level& level = edit.level();
  if (!level.hasRole(holder, role::placed)) {
    return Error{level.nameOf(holder) + " has no position, so nothing can be attached to it."};
  }
  Ids free;
  std::ranges::copy_if(ids, std::back_inserter(free), [&](const Id& id) {
    return isMovable(level, id) &&
           std::ranges::none_of(withFollowers(level, {id}), [&](const Id& other) {
             return other == holder || isWithin(level, holder, other);
           });
  });
  if (free.empty()) {
    return Error{"Only something that has a position can be attached, and not to what it carries."};
  }
  for (const Id& id : free) {
    edit.set(id, "attachedTo", holder);
  }
  return {};
}

void moveFollowers(Transaction& edit, const Ids& ids) {
  const Level& start = edit.original();
  for (const Id& id : ids) {
    const RigidTransform change =
        RigidTransform(edit.level(), id).after(RigidTransform(start, id).inverse());
    for (const Id& follower : withFollowers(start, {id})) {
      auto record = std::make_shared<Record>(*start.object(follower));
      if (std::ranges::count(ids, follower) == 0 && !record->own("isLocked").flag()) {
        change.applyTo(*record);
        edit.put(follower, std::move(record));
      }
    }
  }
}

}  // namespace throng::inline model
