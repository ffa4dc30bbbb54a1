#pragma once

#include "model/compile/compiler.h"

namespace throng::test {

/// Fails the whole test program on text that is not JSON.
Value json(const std::string& text);

/// A level that a test puts together from scraps of JSON.
class TestLevel {
 public:
  /// `objects` is what goes between the braces of a level's "objects".
  explicit TestLevel(const std::string& objects = {});

  /// A floor 60 m by 40 m at height 0, an archetype "person", and a list of it, "people".
  static TestLevel plaza(const std::string& objects = {});

  static TestLevel sample(const std::string& name);

  TestLevel& add(const std::string& objects);
  /// `properties` is what goes between an object's braces. The settings have the id "".
  TestLevel& set(const Id& id, const std::string& properties);
  /// Takes out an object, and every reference to it.
  TestLevel& remove(const Id& id);
  TestLevel& addBlock(Vec3 low, Vec3 high);
  /// A chain of queue points "ID1", "ID2" and on, for the destination ID.
  TestLevel& addQueue(const Id& destination, int points, Vec3 first, Vec3 step);

  Compilation compile() const;
  /// Fails the whole test program when the level has errors.
  PackPtr pack() const;

  Level level;
};

}  // namespace throng::test
