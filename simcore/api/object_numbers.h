#pragma once

#include "simcore/api/boundary.h"
#include "simcore/base/axes.h"
#include "simcore/pack/pack.h"

namespace throng::api {

/// The numbers by which a host knows a pack's objects. Those of an exported pack are in order of
/// id, and stay the same when a game edits the level. New objects get the next that are free.
class ObjectNumbers {
 public:
  /// Maps indices in one of the pack's arrays to numbers.
  struct Numbering {
    std::vector<ThrongObject> objects;

    ThrongObject operator[](Index index) const { return index == noIndex ? 0 : objects[index]; }
  };

  struct Parameters {
    std::vector<const char*> names;
    std::vector<const char*> values;
  };

  explicit ObjectNumbers(const PackPtr& first) { follow(first); }

  /// Takes on another pack. If it is an edit of the same one, its objects keep their numbers.
  void follow(const PackPtr& next);

  const PackPtr& pack() const { return pack_; }
  ThrongObject objectOf(std::string_view id) const;
  /// Finds an object by id, or else by a name that only one has. `type` may be null.
  ThrongObject find(const char* type, std::string_view name) const;
  const std::string& idAt(ThrongObject object) const;
  const ObjectHeader& objectAt(ThrongObject object) const;
  /// Returns an object's index in one of the pack's arrays. Throws if the array does not hold it.
  Index indexIn(const Numbering& numbering, ThrongObject object, std::string_view role) const;

  Numbering archetypes, destinations, links, persons, vehicles, behaviors, masks, overlays, nodes;
  std::vector<Parameters> parameters;  ///< One for each `CustomBehavior`.

 private:
  PackPtr pack_;
  std::vector<std::string> addedIds_;
};

/// Describes an object, without any world's offset. The texts are the pack's.
ThrongObjectInfo infoOf(const Pack& pack, const Axes& axes, const ObjectHeader& object);

}  // namespace throng::api
