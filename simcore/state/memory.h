#pragma once

#include <algorithm>
#include <vector>

#include "simcore/base/plain.h"

namespace throng {

/// One thing that an agent keeps in mind.
struct Memory {
  enum class Kind : std::int32_t {
    Spent,     ///< A behaviour that it will never repeat.
    Tag,       ///< An interaction tag, by its number in the layout.
    Shunned,   ///< A destination whose queue it gave up on.
    Met,       ///< An agent, by number, whom it has encountered and not yet parted from.
    Outbreak,  ///< One that it has caught.
    Inside,    ///< A volume that it is in.
  };

  Kind kind{};
  std::uint32_t key = 0;
  Tick until = never;
};

using Memories = std::vector<Memory>;

inline bool remembers(const Memories& memories, Memory::Kind kind, std::uint32_t key, Tick now) {
  return std::ranges::any_of(memories, [&](const Memory& memory) {
    return memory.kind == kind && memory.key == key && now < memory.until;
  });
}

inline void forget(Memories& memories, Memory::Kind kind, std::uint32_t key) {
  std::erase_if(memories,
                [&](const Memory& memory) { return memory.kind == kind && memory.key == key; });
}

inline void remember(Memories& memories, Memory::Kind kind, std::uint32_t key, Tick until = never) {
  forget(memories, kind, key);
  memories.push_back({kind, key, until});
}

}  // namespace throng
