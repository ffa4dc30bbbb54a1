#pragma once

#include <cassert>
#include <string>
#include <vector>

#include "simcore/base/plain.h"
#include "simcore/crowd/tables/id_list.h"
#include "simcore/nav/nav_graph.h"

namespace throng {

/// One named member of a row of state. A row is made of four-byte words.
struct RowField {
  enum class Kind {
    Bits,      ///< Any value will do.
    Number,    ///< A float from `low` to `high`.
    Integer,   ///< A whole number from `low` to `high`.
    Time,      ///< Like an integer, but in ticks, so it is scaled when the tick rate changes.
    Deadline,  ///< A time, or `never`.
    Object,    ///< An index into `list`, or `noIndex`.
    Polygon,   ///< An index into the navmesh's polygons, or `noIndex`. A new bake clears it.
    Edge,      ///< The same, for the navmesh's edges.
  };

  std::string name;
  Kind kind = Kind::Bits;
  std::uint32_t firstWord = 0;
  std::uint32_t words = 1;
  double low = 0;
  double high = 0;
  IdList list{};
};

/// Gives each member of a struct its name in a save, and says which values it can have. A restore
/// checks every saved word against this, and translates those that are indices. The calls take the
/// members of one sample row:
///
///   void describeTimer(RowLayout& row, const Timer& timer) {
///     row.object("node", timer.node, IdList::Nodes);
///     row.deadline("due", timer.due);
///   }
///
/// A member that a save lacks keeps its default, so adding one needs no migration.
class RowLayout {
 public:
  /// Two counts or times below this can be added. At 60 ticks a second, it is the 207th day.
  static constexpr Tick mostTicks = never / 2 - 1;

  template <class Row, class Describe>
  static RowLayout of(Describe describe) {
    static_assert(std::is_trivially_copyable_v<Row> && sizeof(Row) % 4 == 0);
    const Row sample{};
    RowLayout layout(&sample, sizeof sample);
    describe(layout, sample);
    layout.sample_ = nullptr;
    assert(layout.isComplete());
    return layout;
  }

  void bits(const char* name, const auto& member) { add(name, member, RowField::Kind::Bits); }
  void flag(const char* name, const Bool& member) { integer(name, member, 0, 1); }
  template <class Enum>
  void choice(const char* name, const Enum& member, Enum last) {
    integer(name, member, 0, static_cast<int>(last));
  }
  void integer(const char* name, const auto& member, int low, int high = mostTicks) {
    add(name, member, RowField::Kind::Integer, low, high);
  }
  void time(const char* name, const Tick& member, Tick least = -mostTicks) {
    add(name, member, RowField::Kind::Time, least, mostTicks);
  }
  void deadline(const char* name, const Tick& member) {
    add(name, member, RowField::Kind::Deadline, -mostTicks, mostTicks);
  }

  // These take a float, or a vector or array of floats.
  void number(const char* name, const auto& member, double low, double high) {
    add(name, member, RowField::Kind::Number, low, high);
  }
  /// For directions and weights, which rounding takes a little past 1.
  void unit(const char* name, const auto& member) { number(name, member, -1.1, 1.1); }
  /// For speeds, rates and sizes.
  void rate(const char* name, const auto& member) { number(name, member, -1e5, 1e5); }
  /// For places, distances and seconds.
  void amount(const char* name, const auto& member) { number(name, member, -1e8, 1e8); }

  void object(const char* name, const auto& member, IdList list) {
    add(name, member, RowField::Kind::Object).list = list;
  }
  void edge(const char* name, const auto& member) { add(name, member, RowField::Kind::Edge); }
  void navPoint(const char* name, const NavPoint& point);

  /// Describes a member that is a struct. Its fields are named `name.field`.
  template <class Member, class Describe>
  void nested(const std::string& name, const Member& member, Describe describe) {
    const std::size_t outer = prefix_.size();
    prefix_.append(name).append(".");
    describe(*this, member);
    prefix_.resize(outer);
  }

  /// Marks a member that is not saved, because its system works it out again after a restore.
  void derived(const auto& member) { derivedWords_ += sizeof member / 4; }

  const std::vector<RowField>& fields() const { return fields_; }
  std::size_t rowBytes() const { return rowBytes_; }
  /// Whether every word of the row has been described.
  bool isComplete() const;

 private:
  RowLayout(const void* sample, std::size_t size);

  RowField& add(const char* name, const auto& member, RowField::Kind kind, double low = 0,
                double high = 0) {
    static_assert(sizeof member % 4 == 0);
    return addAt(name, &member, sizeof member, {.kind = kind, .low = low, .high = high});
  }
  RowField& addAt(const char* name, const void* member, std::size_t size, RowField field);

  const std::uint8_t* sample_;
  std::size_t rowBytes_;
  std::string prefix_;
  std::vector<RowField> fields_;
  std::size_t derivedWords_ = 0;
};

}  // namespace throng
