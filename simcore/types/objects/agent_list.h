#pragma once

#include <algorithm>
#include <ranges>

#include "simcore/types/object.h"

namespace throng {

struct AgentListEntry {
  Reference archetype;
  float frequency = 1;
  std::vector<Reference> groupMembers;

  /// Returns the leader's archetype, and then the companions'.
  auto archetypes() const {
    return std::views::iota(std::size_t{0}, groupMembers.size() + 1) |
           std::views::transform([this](std::size_t at) {
             return at == 0 ? archetype.index : groupMembers[at - 1].index;
           }) |
           std::views::filter([](Index index) { return index != noIndex; });
  }
  int headcount() const {
    const auto isSet = [](const Reference& member) { return member.index != noIndex; };
    return (isSet(archetype) ? 1 : 0) +
           static_cast<int>(std::ranges::count_if(groupMembers, isSet));
  }

  static void describe(auto& fields) {
    using A = AgentListEntry;
    fields.add("archetype", &A::archetype, "The kind of agent.")
        .refersTo(role::archetype)
        .isIdentity();
    fields.add("frequency", &A::frequency, "Its weight in the draw.").range(0, 1e6);
    fields.add("groupMembers", &A::groupMembers, "Companions who appear and walk with it.")
        .refersTo(role::archetype);
  }
};

struct AgentList : Object {
  static constexpr std::string_view typeName = "AgentList";
  static constexpr std::string_view summary = "A weighted mix of archetypes.";
  static constexpr std::array roles = {role::agentList};

  std::vector<AgentListEntry> entries;

  static void describe(auto& fields) {
    Object::describe(fields);
    fields.group("Mix");
    fields.add("entries", &AgentList::entries, "One of these is drawn for each new agent.");
  }
};

}  // namespace throng
