#include "simcore/anim/clips.h"

#include <algorithm>
#include <array>

namespace throng {

std::span<const Clip> mannequinClips() {
  static constexpr auto clips = std::to_array<Clip>({
      {"idle", 4},
      {"walk", 1.1F},
      {"jog", 0.76F},
      {"run", 0.66F},
      {"wave", 2},
      {"talk", 4},
      {"clap", 2},
      {"cheer", 2},
      {"point", 2},
      {"interact", 2},
      {"sit", 4},
      {"cower", 2},
      {"death", 2},
  });
  return clips;
}

Index findMannequinClip(std::string_view name) {
  const auto clips = mannequinClips();
  const auto found = std::ranges::find(clips, name, &Clip::name);
  return found != clips.end() ? static_cast<Index>(found - clips.begin()) : noIndex;
}

}  // namespace throng
